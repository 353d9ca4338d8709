import { CornerLeftUp } from 'lucide-react';
import {
  type CSSProperties,
  type ReactNode,
  Suspense,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { TreeWindow } from '../../analysis/verdicts.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { nodeId } from '../../site/tree/node.ts';
import type { Row } from '../../site/tree/rows.ts';
import { activate, pickOnly } from '../../store/site/picking.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { fetchRows, treeOf, watchRows } from '../../store/site/tree.ts';
import { lazy } from '../kit/lazy.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Tree.module.css';
import { rowElementId, TreeRow } from './TreeRow.tsx';
import { enterTree, onTreeKey, SITE_BODY_ID } from './treeKeys.ts';
import { useCrawlerName } from './useCrawlerName.ts';
import { useRowHeight, useViewport } from './useViewport.ts';

const RowMenu = lazy(() => import('./RowMenu.tsx'));

/** Names the branch that the top rows are in once its own row has scrolled away, and leads back to it. */
function CurrentBranch({ row }: { readonly row: Row }): ReactNode {
  const bench = useWorkbench();
  async function goUp(): Promise<void> {
    const [parent] = (await fetchRows(bench, row.parent, row.parent + 1)).rows;
    if (parent) activate(bench, parent);
  }
  // A shortcut for the pointer: the keyboard has the left arrow.
  return (
    <div aria-hidden className={styles.currentBranch} onClick={() => void goUp()}>
      <CornerLeftUp size={13} aria-hidden />
      <span>{readablePath(row.path.slice(0, row.path.length - row.name.length))}</span>
    </div>
  );
}

/** The active row is drawn wherever it is: it is what assistive technology takes for the focus. */
function withSought({ rows, sought }: TreeWindow): readonly Row[] {
  if (!sought || rows.some(({ row }) => row === sought.row)) return rows;
  return [...rows, sought].sort((a, b) => a.row - b.row);
}

export function Tree({
  window,
  isStale,
}: {
  readonly window: TreeWindow;
  readonly isStale: boolean;
}): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const { overview, sought } = window;
  const crawler = useCrawlerName()(overview.agent);
  const origin = useWorkspace((workspace) => workspace.origin);
  const rootName = overview.isExample ? m.examplePaths : origin.replace(/^https:\/\//, '') || m.yourSite;
  const picked = useSlice(selectionOf, (selection) => selection.picked);
  const pickedIds = useMemo(() => new Set(picked.map(nodeId)), [picked]);
  const rowHeight = useRowHeight();
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useViewport(
    scroller,
    window.size,
    rowHeight,
    useSlice(treeOf, (tree) => tree.scrollTo),
  );
  useEffect(() => watchRows(bench, viewport.from, viewport.to), [bench, viewport.from, viewport.to]);
  const underLabel = window.rows.find(({ row }) => row === viewport.firstRow + 1);

  const menuAnchor = useRef<HTMLButtonElement>(null);
  const [menuAt, setMenuAt] = useState<CSSProperties>();
  const openMenu = useCallback(
    (row: Row, isPicked: boolean, pointerX?: number) => {
      const frame = scroller.current?.getBoundingClientRect();
      const box = document.getElementById(rowElementId(row))?.getBoundingClientRect();
      if (!frame || !box) return;
      if (!isPicked) pickOnly(bench, row);
      const top = Math.max(0, Math.min(box.top - frame.top, frame.height - box.height));
      setMenuAt({ top, height: box.height, left: pointerX === undefined ? '20%' : pointerX - frame.left });
    },
    [bench, setMenuAt],
  );

  return (
    <div className={styles.frame} style={{ '--row-height': `${rowHeight}px` } as CSSProperties}>
      <div
        ref={scroller}
        id={SITE_BODY_ID}
        role="tree"
        tabIndex={0}
        aria-label={m.tree(crawler)}
        aria-multiselectable
        aria-busy={isStale}
        aria-activedescendant={sought ? rowElementId(sought) : undefined}
        className={styles.tree}
        onKeyDown={(event) => onTreeKey(bench, event, viewport)}
        onFocus={({ target }) => target.matches(':focus-visible') && void enterTree(bench, viewport)}
        onContextMenu={(event) => {
          if (!sought) return;
          event.preventDefault();
          openMenu(sought, pickedIds.has(nodeId(sought)));
        }}
      >
        {underLabel && underLabel.level > 2 && underLabel.parent < viewport.firstRow && (
          <CurrentBranch row={underLabel} />
        )}
        <div className={styles.rows} style={{ height: viewport.height }}>
          {withSought(window).map((row) => (
            <TreeRow
              key={nodeId(row)}
              row={row}
              overview={overview}
              rootName={rootName}
              top={row.row * rowHeight + viewport.shift}
              isActive={row.row === sought?.row}
              isPicked={pickedIds.has(nodeId(row))}
              onMenu={openMenu}
            />
          ))}
        </div>
      </div>
      <button
        ref={menuAnchor}
        type="button"
        aria-hidden
        tabIndex={-1}
        className={styles.menuAnchor}
        style={menuAt}
        onFocus={() => scroller.current?.focus()}
      />
      <Suspense>{menuAt && <RowMenu anchorRef={menuAnchor} onClose={() => setMenuAt(undefined)} />}</Suspense>
    </div>
  );
}
