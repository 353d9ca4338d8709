import { defaultRangeExtractor, useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import {
  type MouseEvent,
  type ReactNode,
  useCallback,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import { appliesTo } from '../../crawlers/appliesTo.ts';
import { formRows, groupsFollowed, showsLine } from '../../generate/form/rows.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { formOf } from '../../store/file/formView.ts';
import { viewOf } from '../../store/page/view.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { useAppSlice, useSlice, useWorkspace } from '../kit/state.tsx';
import styles from './Form.module.css';
import { FormRowView } from './FormRowView.tsx';
import { afterPress, isPlainPress } from './press.ts';
import { useActiveRow } from './useActiveRow.ts';

const ROW_HEIGHT = 30;
/** So many rows stay in sight above one that is scrolled to, which keeps it from under its group's head. */
const ROWS_ABOVE = 2;

/** Nothing can be edited behind a dialog, so there the form may follow a moment later, and leave the page free. */
function useShownFile(): RobotsFile {
  const file = useWorkspace((workspace) => workspace.file);
  const isCovered = useAppSlice(viewOf, ({ dialog }) => dialog !== null);
  const deferred = useDeferredValue(isCovered ? file : null);
  return isCovered ? (deferred ?? file) : file;
}

/** Rows grow and shrink as the focus moves. The one that is pressed stays where it is, so that the click lands. */
function usePressedRow(): [VirtualItem | null, (event: MouseEvent, item: VirtualItem) => void] {
  const [pressed, setPressed] = useState<VirtualItem | null>(null);
  function press(event: MouseEvent, item: VirtualItem): void {
    if (!isPlainPress(event)) return;
    setPressed(item);
    afterPress(() => setPressed(null));
  }
  return [pressed, press];
}

export function FormList(): ReactNode {
  const file = useShownFile();
  const agent = useWorkspace((workspace) => workspace.agent);
  const view = useSlice(
    formOf,
    useShallow(({ filter, toggled, revealed, newRuleIn }) => ({ filter, toggled, revealed, newRuleIn })),
  );
  const rows = useMemo(() => formRows(file, { ...view, agent }), [file, view, agent]);
  const {
    line: selectedLine,
    selectedIn,
    choice,
    audience,
  } = useSlice(selectionOf, (selection) => selection);
  const applies = useMemo(() => audience && appliesTo(file, audience), [file, audience]);
  const scroller = useRef<HTMLDivElement>(null);
  const { index: active, shift, enter } = useActiveRow(rows, scroller);
  const [pressed, press] = usePressedRow();

  const virtualizer = useVirtualizer({
    count: rows.ids.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => index + shift, [shift]),
    estimateSize: () => ROW_HEIGHT,
    // A hidden pane measures nothing, which must not be taken for a row's height.
    measureElement: (element) => element.getBoundingClientRect().height || ROW_HEIGHT,
    overscan: 6,
    paddingEnd: 12,
    useFlushSync: false,
    // The row with the focus stays mounted however far it is scrolled away, and so does the head of the top group.
    rangeExtractor(range) {
      const top = rows.at(Math.min(range.startIndex, rows.ids.length - 1));
      const head = 'group' in top && top.group ? rows.headOf(top.group) : -1;
      const shown = new Set([...defaultRangeExtractor(range), active, head]);
      return [...shown].filter((index) => index >= 0).sort((a, b) => a - b);
    },
  });

  const showChosenGroup = useEffectEvent(() => {
    const [group] = view.filter === '' ? groupsFollowed(file, agent) : [];
    const head = group ? rows.headOf(group) : 0;
    virtualizer.scrollToIndex(Math.max(0, head - ROWS_ABOVE), { align: 'start' });
  });
  const freshStarts = useSlice(formOf, (form) => form.freshStarts);
  const isCovered = useAppSlice(viewOf, ({ dialog }) => dialog !== null);
  const shownStart = useRef('');
  useEffect(() => {
    const start = `${freshStarts} ${view.filter}`;
    if (isCovered || start === shownStart.current) return;
    shownStart.current = start;
    showChosenGroup();
  }, [freshStarts, view.filter, isCovered]);

  const showSelected = useEffectEvent(() => {
    const index = selectedIn === 'form' ? -1 : rows.indexOf(selectedLine);
    if (index < 0) return;
    const isAbove = index - ROWS_ABOVE <= (virtualizer.range?.startIndex ?? 0);
    // A group is chosen for its rules, which follow its head.
    if (isAbove || audience) virtualizer.scrollToIndex(Math.max(0, index - ROWS_ABOVE), { align: 'start' });
    else virtualizer.scrollToIndex(Math.min(index + 1, rows.ids.length - 1));
  });
  useEffect(() => showSelected(), [selectedLine, choice]);

  return (
    <div ref={scroller} className={styles.scroller}>
      <div className={styles.list} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map((item) => {
          const { index, key, start } = item;
          const row = rows.at(index);
          const isPressed = key === pressed?.key;
          // A head sticks within a slot as tall as its group.
          const end =
            row.kind === 'head' ? virtualizer.measurementsCache[index + row.fold.size]?.start : undefined;
          const handlers = {
            onFocus: () => enter(index),
            onMouseDown(event: MouseEvent): void {
              if (!event.currentTarget.contains(event.target as Node)) return;
              press(event, item);
              enter(index);
            },
          };
          return (
            <div
              key={key}
              className={styles.slot}
              data-head={end !== undefined || undefined}
              data-pressed={isPressed || undefined}
              style={{ top: isPressed ? pressed.start : start, minHeight: end && end - start }}
            >
              <div ref={virtualizer.measureElement} data-index={index} {...handlers}>
                <FormRowView
                  row={row}
                  file={file}
                  isSelected={
                    applies && (row.kind === 'head' || row.kind === 'run')
                      ? applies(row.line) === true
                      : showsLine(row, selectedLine)
                  }
                  isActive={index === active}
                />
              </div>
            </div>
          );
        })}
      </div>
    </div>
  );
}
