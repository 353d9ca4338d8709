import { type ClipboardEvent, type ComponentProps, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { acceptTyping, setValue, type ValueKind } from '../../generate/form/valueEdits.ts';
import type { Line } from '../../robots/line.ts';
import { typeText } from '../../store/file/text.ts';
import { useWorkbench } from '../kit/state.tsx';
import styles from './Form.module.css';

interface ValueInputProps extends ComponentProps<'input'> {
  readonly line: Line;
  readonly kind: ValueKind;
  /** Gets what was typed first, and returns whether it has dealt with it. */
  readonly divert?: (typed: string) => boolean;
}

export const VALUE_INPUT = {
  'data-part': 'value',
  spellCheck: false,
  autoCapitalize: 'off',
  autoComplete: 'off',
  autoCorrect: 'off',
  className: styles.value,
} as const;

/** A text that does not fit is cut before this many last letters, as its style also says. */
const TAIL = 14;

/** Holds a field, and draws its text while it lacks the focus. */
export function CutInMiddle({
  text,
  children,
}: {
  readonly text: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.path}>
      {children}
      <code aria-hidden data-start={text.slice(0, -TAIL)} data-end={text.slice(-TAIL)} />
    </span>
  );
}

/** Runs a change that may rewrite what a field shows. That would send its caret to the end. */
export function keepingCaret(input: HTMLInputElement, change: () => void): void {
  const typed = input.value;
  const afterCaret = typed.length - (input.selectionEnd ?? typed.length);
  flushSync(change);
  const caret = Math.max(0, input.value.length - afterCaret);
  if (input.value !== typed) input.setSelectionRange(caret, caret);
}

/** Edits a line's value in place: what it shows is what the text says. */
export function ValueInput({ line, kind, divert, ...rest }: ValueInputProps): ReactNode {
  const bench = useWorkbench();
  // A space at the end is a slip until something follows it. Written as `%20`, it would break the address.
  const [waitingSpace, setWaitingSpace] = useState('');

  function accept(input: HTMLInputElement): void {
    const typed = input.value;
    if (divert?.(typed)) return setWaitingSpace('');
    const value = acceptTyping(line.value, typed, kind);
    const space = kind !== 'plain' && value !== '' && typed.endsWith(' ') ? ' ' : '';
    keepingCaret(input, () => {
      setWaitingSpace(space);
      typeText(bench, setValue(bench.workspace.getState().file, line, value));
      if (value + space !== typed) input.value = value + space;
    });
  }

  /** A browser would join pasted lines into one. */
  function onPaste(event: ClipboardEvent<HTMLInputElement>): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData.getData('text/plain').trim();
    const parts = [value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0), pasted];
    if (/[\r\n]/.test(pasted) && divert?.(parts.join('\n'))) event.preventDefault();
  }

  return (
    <input
      {...VALUE_INPUT}
      value={line.value + waitingSpace}
      onChange={(event) => accept(event.currentTarget)}
      onPaste={onPaste}
      onBlur={() => setWaitingSpace('')}
      {...rest}
    />
  );
}
