import { type ComponentProps, type KeyboardEvent, useRef, useState } from 'react';
import {
  isPlainPath,
  type RuleSlot,
  readPathField,
  writePath,
  writeTargets,
} from '../../generate/form/pathField.ts';
import { acceptTyping } from '../../generate/form/valueEdits.ts';
import { smallestEdit } from '../../robots/edits/textEdit.ts';
import type { Line } from '../../robots/line.ts';
import type { TypedTargets } from '../../robots/typed/targets.ts';
import {
  applyFormEdit,
  closeNewRule,
  type RowPart,
  startNewRule,
  typeFormEdit,
} from '../../store/file/form.ts';
import { ownOrigins } from '../../workspace/ownSite.ts';
import { useWorkbench } from '../kit/state.tsx';
import { keepingCaret } from './ValueInput.tsx';

/** Text in the field that is not a plain path, and so is not in the file yet. */
export interface Unwritten {
  readonly reading: TypedTargets;
  readonly wasRefused: boolean;
}

/** What the field shows in place of the rule's value, for as long as the rule stays as it was. */
interface Typed {
  readonly text: string;
  readonly line: number | undefined;
  readonly value: string;
  /** Null when the text is the value and a final space, which is a slip until something follows it. */
  readonly unwritten: Unwritten | null;
}

interface PathField {
  readonly input: ComponentProps<'input'>;
  readonly draft: Unwritten | null;
}

/**
 * A plain path goes into the file key by key. Anything else waits in the field until Enter, a paste or leaving it,
 * and is then written as the rules that it stands for, or refused with the reason.
 */
export function usePathField(
  rule: Line | null,
  slot: () => RuleSlot,
  onOtherKey: (event: KeyboardEvent) => void,
): PathField {
  const bench = useWorkbench();
  const value = rule?.value ?? '';
  const [last, setLast] = useState<Typed | null>(null);
  const typed = last && last.line === rule?.number && last.value === value ? last : null;
  const draft = typed?.unwritten ?? null;
  /** The rule's value when the field took the focus, and the last that was typed since. */
  const visit = useRef({ from: value, to: value });

  const read = (text: string): TypedTargets => readPathField(text, ownOrigins(bench.workspace.getState()));

  /** On the way to `/#/cart` the file was given `/`, which must not stay. Returns the rule's value. */
  function takeBackTyping(): string {
    const { from, to } = visit.current;
    return rule && to === value && typeFormEdit(bench, slot().group, writePath(slot(), from)) ? from : value;
  }

  /** Returns whether the text was written. */
  function finish(text: string, part?: RowPart): boolean {
    const reading = read(text);
    const isWhole = reading.rejected.length === 0 && reading.targets.length > 0;
    if (isWhole && applyFormEdit(bench, () => writeTargets(slot(), reading.targets), part)) {
      setLast(null);
      return true;
    }
    // A field would drop the line ends of a pasted list.
    const oneLine = text.trim().replace(/[\r\n]+/g, ', ');
    const unwritten = { reading, wasRefused: true };
    setLast({ text: oneLine, line: rule?.number, value: takeBackTyping(), unwritten });
    return false;
  }

  function onChange(input: HTMLInputElement): void {
    const text = input.value;
    if (!isPlainPath(text)) {
      const unwritten = { reading: read(text), wasRefused: false };
      const isPaste = smallestEdit(typed?.text ?? value, text).insert.length > 1;
      if (isPaste && unwritten.reading.rejected.length === 0) finish(text, 'value');
      else setLast({ text, line: rule?.number, value, unwritten });
      return;
    }
    const accepted = acceptTyping(value, text.trimStart(), 'url');
    const edit = writePath(slot(), accepted);
    keepingCaret(input, () => {
      setLast(null);
      if ((!rule && accepted === '') || !typeFormEdit(bench, slot().group, edit)) return;
      if (!rule) closeNewRule(bench);
      visit.current.to = accepted;
      if (accepted !== '' && text.endsWith(' '))
        setLast({ text: `${accepted} `, line: edit.line ?? undefined, value: accepted, unwritten: null });
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isEnter = event.key === 'Enter' && !event.nativeEvent.isComposing;
    const isSave = event.key === 's' && (event.ctrlKey || event.metaKey);
    if (typed && draft && (isEnter || isSave)) {
      if (finish(typed.text, 'value') && isEnter) startNewRule(bench, slot().group.first.number);
    } else if (draft && event.key === 'Escape') {
      takeBackTyping();
      setLast(null);
    } else if (rule && isEnter) startNewRule(bench, slot().group.first.number);
    else if (!event.nativeEvent.isComposing) onOtherKey(event);
  }

  return {
    draft,
    input: {
      value: typed?.text ?? value,
      'aria-invalid': draft?.wasRefused,
      onChange: ({ currentTarget }) => onChange(currentTarget),
      onKeyDown,
      onFocus() {
        visit.current = { from: value, to: value };
      },
      onBlur() {
        if (typed && draft) finish(typed.text);
        else setLast(null);
      },
      onPaste(event) {
        const pasted = event.clipboardData.getData('text/plain').trim();
        if (!/[\r\n]/.test(pasted)) return;
        event.preventDefault();
        // A path that was there and is not selected stays, as the first of the list.
        const { value: old, selectionStart, selectionEnd } = event.currentTarget;
        const kept = old.slice(0, selectionStart ?? 0) + old.slice(selectionEnd ?? 0);
        finish(kept === '/' && visit.current.from !== '/' ? pasted : `${kept}\n${pasted}`, 'value');
      },
    },
  };
}
