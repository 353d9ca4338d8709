import { type RefObject, useLayoutEffect, useState } from 'react';
import type { FormRows } from '../../generate/form/rows.ts';
import { enterRow, formOf } from '../../store/file/formView.ts';
import { useSlice, useWorkbench } from '../kit/state.tsx';

interface ActiveRow {
  /** The row that the user is on, or is being taken to; -1 for none. */
  readonly index: number;
  /** A row's key is its index plus this, which changes so that the active row keeps its key. */
  readonly shift: number;
  readonly enter: (index: number) => void;
}

/** Keeps the focus on its row as rows come and go, and takes it where an action asks. */
export function useActiveRow(rows: FormRows, list: RefObject<HTMLElement | null>): ActiveRow {
  const bench = useWorkbench();
  const active = useSlice(formOf, (form) => form.active);
  const request = useSlice(formOf, (form) => form.request);
  const [lastShift, setLastShift] = useState(0);
  const found = rows.ids.indexOf(active?.id ?? -1);
  const shift = active && found >= 0 ? active.key - found : lastShift;
  if (shift !== lastShift) setLastShift(shift);

  const wanted = rows.indexOf(request?.line ?? null);
  const stays = active ? Math.max(0, Math.min(active.key - shift, rows.ids.length - 1)) : -1;
  // A group's crawlers stand below its head.
  const index = wanted < 0 ? stays : wanted + Number(request?.part === 'add');

  // A new rule has become a line of the file, or a deleted row has left its place to the next.
  useLayoutEffect(() => {
    if (active && found < 0) formOf(bench).setState({ active: { id: rows.ids[stays]!, key: stays + shift } });
  }, [bench, active, found, rows, stays, shift]);

  // Another tab has deleted the row, and typing must not go on in its neighbour.
  useLayoutEffect(() => {
    if (!active && list.current?.contains(document.activeElement)) list.current.closest('section')?.focus();
  }, [active, list]);

  useLayoutEffect(() => {
    if (!request) return;
    const row = list.current?.querySelector(`[data-index="${index}"]`);
    const control =
      row?.querySelector<HTMLElement>(`[data-part="${request.part}"]`) ??
      row?.querySelector<HTMLElement>('input, button');
    (control ?? list.current?.closest('section'))?.focus();
    if (control) enterRow(bench, rows.ids[index]!, index + shift);
    // A new delay or sitemap comes with a suggestion, which typing should replace.
    if (control instanceof HTMLInputElement && request.part === 'value' && control.inputMode !== '')
      control.select();
    formOf(bench).setState({ request: null });
  }, [bench, request, index, shift, rows, list]);

  return { index, shift, enter: (entered) => enterRow(bench, rows.ids[entered]!, entered + shift) };
}
