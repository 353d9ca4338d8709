import { type ComponentProps, type KeyboardEvent, useRef, useState } from 'react';
import {
  isPlainPath,
  type PathReading,
  type RuleSlot,
  readPathField,
  writePath,
  writeTargets,
} from '../../generate/form/pathField.ts';
import { startOf } from '../../generate/form/rows.ts';
import { deleteRule } from '../../generate/form/ruleEdits.ts';
import { acceptTyping } from '../../generate/form/valueEdits.ts';
import { smallestEdit } from '../../robots/edits/textEdit.ts';
import type { Line } from '../../robots/line.ts';
import { applyFormEdit, startNewRule, typeFormEdit } from '../../store/file/form.ts';
import { closeNewRule, formOf, type RowPart, setRefused } from '../../store/file/formView.ts';
import { selectLine } from '../../store/site/selection.ts';
import { ownOrigins } from '../../workspace/ownSite.ts';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { keepingCaret } from './ValueInput.tsx';

/** Text in the field that is not a plain path, and so is not in the file yet. */
export interface Unwritten {
  readonly reading: PathReading;
  readonly wasRefused: boolean;
}

/** What the field shows in place of the rule's value, for as long as the rule stays as it was. */
interface Typed {
  readonly text: string;
  readonly value: string;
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
  const place = rule?.number ?? 'newRule';
  const [last, setLast] = useState<Typed | null>(null);
  const refused = useSlice(formOf, (form) => form.refused.get(place));
  const shown = refused ?? (last?.value === value ? last.text : value);
  /** The rule's value when the field took the focus, null for a new rule, and the last that was typed since. */
  const visit = useRef<{ from: string | null; to: string }>({ from: value, to: value });

  function read(text: string): PathReading {
    const workspace = bench.workspace.getState();
    return readPathField(text, ownOrigins(workspace), workspace.file);
  }

  // Other text that differs from the value is that with a final space, which is a slip until something follows it.
  const isUnwritten = refused !== undefined || (shown !== value && !isPlainPath(shown));
  const draft = isUnwritten ? { reading: read(shown), wasRefused: refused !== undefined } : null;

  function forget(): void {
    setLast(null);
    setRefused(bench, place, null);
  }

  /** On the way to `/#/cart` the file was given `/`, which must not stay. Returns where the row is now. */
  function takeBackTyping(): number | 'newRule' {
    const { from, to } = visit.current;
    const { file, group } = slot();
    if (!rule || to !== value) return place;
    const removal = from === null && deleteRule(file, group, rule);
    if (!typeFormEdit(bench, group, removal || writePath(slot(), from ?? '')) || !removal) return place;
    formOf(bench).setState({ newRuleIn: startOf(group) });
    return 'newRule';
  }

  /** Returns whether the text was written. Only Enter vouches for a host. */
  function finish(text: string, part?: RowPart, isVouchedFor = false): boolean {
    const { targets, rejected, unknownHost } = read(text);
    const isWhole = rejected.length === 0 && targets.length > 0 && (isVouchedFor || unknownHost === null);
    forget();
    if (isWhole && applyFormEdit(bench, () => writeTargets(slot(), targets), part)) {
      visit.current = { from: '', to: '' };
      return true;
    }
    // A field would drop the line ends of a pasted list.
    setRefused(bench, takeBackTyping(), text.trim().replace(/[\r\n]+/g, ', '));
    return false;
  }

  function onChange(input: HTMLInputElement): void {
    const text = input.value;
    if (!isPlainPath(text)) {
      if (smallestEdit(shown, text).insert.length > 1 && read(text).rejected.length === 0) {
        finish(text, 'value');
        return;
      }
      forget();
      return setLast({ text, value });
    }
    const accepted = acceptTyping(value, text.trimStart(), 'url');
    const edit = writePath(slot(), accepted);
    keepingCaret(input, () => {
      forget();
      if ((!rule && accepted === '') || !typeFormEdit(bench, slot().group, edit)) return;
      if (!rule) {
        closeNewRule(bench);
        formOf(bench).setState({ revealed: edit.line });
        selectLine(bench, edit.line!, 'form');
      }
      visit.current = { from: rule ? visit.current.from : null, to: accepted };
      if (accepted !== '' && text.endsWith(' ')) setLast({ text: `${accepted} `, value: accepted });
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isEnter = event.key === 'Enter' && !event.nativeEvent.isComposing;
    const isSave = event.key === 's' && (event.ctrlKey || event.metaKey);
    if (draft && (isEnter || isSave)) {
      const isWritten = finish(shown, 'value', isEnter);
      if (isWritten && isEnter) startNewRule(bench, startOf(slot().group));
    } else if (draft && event.key === 'Escape') {
      forget();
      takeBackTyping();
    } else if (rule && isEnter) startNewRule(bench, startOf(slot().group));
    else if (!event.nativeEvent.isComposing) onOtherKey(event);
  }

  return {
    draft,
    input: {
      value: shown,
      'aria-invalid': draft?.wasRefused,
      onChange: ({ currentTarget }) => onChange(currentTarget),
      onKeyDown,
      onFocus() {
        visit.current = { from: value, to: value };
      },
      onBlur() {
        if (draft && !draft.wasRefused) finish(shown);
        else if (value === '' && visit.current.from === null) takeBackTyping();
        setLast(null);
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
