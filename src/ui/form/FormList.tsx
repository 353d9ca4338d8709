import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  type MouseEvent,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { layoutAt } from '../../editing/layout.ts';
import { type FormRow, formRows, showsLine } from '../../generate/form/rows.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { closeNewRule, formOf } from '../../store/file/form.ts';
import { viewOf } from '../../store/page/view.ts';
import { selectionOf, selectLine } from '../../store/site/selection.ts';
import { useAppSlice, useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import styles from './Form.module.css';
import { FormRowView } from './FormRowView.tsx';

const ROW_HEIGHT = 60;

/** Nothing can be edited behind a dialog, so there the form may follow a moment later, and leave the page free. */
function useShownFile(): RobotsFile {
  const file = useWorkspace((workspace) => workspace.file);
  const isCovered = useAppSlice(viewOf, ({ dialog }) => dialog !== null);
  const deferred = useDeferredValue(isCovered ? file : null);
  return isCovered ? (deferred ?? file) : file;
}

export function FormList(): ReactNode {
  const bench = useWorkbench();
  const file = useShownFile();
  const newRuleIn = useSlice(formOf, (form) => form.newRuleIn);
  const rows = useMemo(() => {
    const group = newRuleIn === null ? undefined : layoutAt(file, newRuleIn);
    return group ? formRows(file).withNewRule(group) : formRows(file);
  }, [file, newRuleIn]);
  const selectedLine = useSlice(selectionOf, (selection) => selection.line);
  const request = useSlice(formOf, (focus) => focus.request);
  const scroller = useRef<HTMLDivElement>(null);
  // The row with the focus stays mounted however far it is scrolled away.
  const [focused, setFocused] = useState(0);
  const wanted = request?.line ? rows.indexOf(request.line) : -1;
  const kept = Math.min(wanted >= 0 ? wanted : focused, rows.length - 1);

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    // A hidden pane measures nothing, which must not be taken for a row's height.
    measureElement: (element) => element.getBoundingClientRect().height || ROW_HEIGHT,
    overscan: 6,
    paddingEnd: 12,
    useFlushSync: false,
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), kept])].sort((a, b) => a - b),
  });

  useLayoutEffect(() => {
    if (!request) return;
    const row = scroller.current?.querySelector(`[data-index="${kept}"]`);
    const control =
      row?.querySelector<HTMLElement>(`[data-part="${request.part}"]`) ??
      row?.querySelector<HTMLElement>('input, button');
    (control ?? scroller.current?.closest('section'))?.focus();
    // A new delay or sitemap comes with a suggestion, which typing should replace.
    if (control instanceof HTMLInputElement && rows.at(kept).kind !== 'rule') control.select();
    formOf(bench).setState({ request: null });
  }, [bench, request, kept, rows]);

  useEffect(
    () =>
      selectionOf(bench).subscribe(({ line, selectedIn }) => {
        if (selectedIn === 'form') return;
        closeNewRule(bench);
        const index = formRows(bench.workspace.getState().file).indexOf(line);
        if (index >= 0) virtualizer.scrollToIndex(index);
      }),
    [bench, virtualizer],
  );

  function onEnter(row: FormRow, index: number): void {
    setFocused(index);
    if ('line' in row) selectLine(bench, row.line.number, 'form');
  }

  // Leaving a path field may write several rules. The click that left it would then land on another row's control.
  const rowsAtPress = useRef(0);
  const clickGuard = {
    onPointerDownCapture: () => {
      rowsAtPress.current = rows.length;
    },
    onClickCapture(event: MouseEvent): void {
      if (event.detail > 0 && rowsAtPress.current !== rows.length) event.stopPropagation();
    },
  };

  return (
    <div ref={scroller} className={styles.scroller} {...clickGuard}>
      <div className={styles.list} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const row = rows.at(index);
          const enter = { onFocus: () => onEnter(row, index), onPointerDown: () => onEnter(row, index) };
          return (
            <div
              key={index}
              ref={virtualizer.measureElement}
              data-index={index}
              className={styles.slot}
              style={{ top: start }}
              {...enter}
            >
              <FormRowView row={row} file={file} selected={showsLine(row, selectedLine)} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
