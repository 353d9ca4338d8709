import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { acceptTyping, setValue, type ValueKind } from '../../robots/form/valueEdits.ts';
import type { Line } from '../../robots/line.ts';
import { typeText } from '../../store/text.ts';
import styles from './Form.module.css';

interface ValueInputProps extends ComponentProps<'input'> {
  readonly line: Line;
  readonly kind: ValueKind;
}

/** Edits a line's value in place. It holds no state: what it shows is what the text says. */
export function ValueInput({ line, kind, ...rest }: ValueInputProps): ReactNode {
  function onChange({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const typed = input.value;
    const afterCaret = typed.length - (input.selectionEnd ?? typed.length);
    const value = acceptTyping(line.value, typed, kind);
    flushSync(() => typeText(setValue(line, value)));
    if (value === typed) return;
    // Changing a field's value sends its caret to the end.
    input.value = value;
    const caret = Math.max(0, value.length - afterCaret);
    input.setSelectionRange(caret, caret);
  }
  return (
    <input
      data-part="value"
      value={line.value}
      onChange={onChange}
      spellCheck={false}
      autoCapitalize="off"
      autoComplete="off"
      autoCorrect="off"
      className={styles.value}
      {...rest}
    />
  );
}
