import { Download, Plus } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { SiteVerdicts } from '../../analysis/verdicts.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { siteViewsMessages } from '../../i18n/siteViews/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { lowerAscii } from '../../robots/fields.ts';
import { exportTable } from '../../store/site/export.ts';
import { clearSelection, selectedPath, selectionOf, selectPath } from '../../store/site/selection.ts';
import { treeOf } from '../../store/site/tree.ts';
import { updateWorkspace } from '../../store/workbench.ts';
import { Button } from '../kit/Button.tsx';
import { CrawlerPicker } from '../kit/CrawlerPicker.tsx';
import { classes } from '../kit/classes.ts';
import { Pending } from '../kit/Pending.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { useSize } from '../kit/useSize.ts';
import { NoMatch } from '../tree/NoMatch.tsx';
import { SITE_BODY_ID } from '../tree/treeKeys.ts';
import { useCrawlerName } from '../tree/useCrawlerName.ts';
import { useViewpoint } from '../tree/useViewpoint.ts';
import { useRowHeight, useViewport } from '../tree/useViewport.ts';
import { CellRow, cellId } from './CellRow.tsx';
import { ColumnHeading } from './ColumnHeading.tsx';
import styles from './Table.module.css';

const HEADING_HEIGHT = 62;
/** With less room than a URL and its columns need, each URL gets a line above its answers. */
const URL_WIDTH = 190;
const STACKED_HEIGHT = 54;

export default function Table({ overview }: { readonly overview: SiteVerdicts }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(siteViewsMessages);
  const common = useMessages(commonMessages);
  const { exampleUrl } = useMessages(treeMessages);
  const nameOf = useCrawlerName();
  const chosen = useWorkspace((workspace) => workspace.comparedAgents);
  const main = useAnswer(chosen.length === 0 ? 'mainColumns' : null, undefined);
  const columns = main.value ?? chosen.map((agent) => ({ agent, others: 0 }));
  const agents = columns.map(({ agent }) => agent);
  const filter = useSlice(treeOf, (tree) => tree.filter);
  const { text } = filter;
  const viewpoint = useViewpoint();
  const view = { ...viewpoint, agents, text };
  const counts = useAnswer(text === '' ? 'blockedShares' : null, agents);

  const scroller = useRef<HTMLDivElement>(null);
  // A page's own facts have longer names.
  const columnWidth = overview.hasFacts ? 122 : 100;
  const isStacked = useSize(scroller).width < URL_WIDTH + agents.length * columnWidth;
  const lineHeight = useRowHeight();
  const rowHeight = isStacked ? STACKED_HEIGHT : lineHeight;
  /** The cell that the keyboard is on. */
  const [active, setActive] = useState<{ row: number; column: number } | null>(null);
  const [size, setSize] = useState(0);
  const { from, to, height, shift, rowsPerPage, firstRow } = useViewport(
    scroller,
    size,
    rowHeight,
    active,
    HEADING_HEIGHT,
  );
  const answer = useAnswer('table', { ...view, from, to });
  const { rows = [], given = 0, size: found = 0 } = answer.value ?? {};
  if (found !== size) setSize(found);
  const path = useSlice(selectionOf, selectedPath);
  const urlHeading = overview.isExample ? exampleUrl : 'URL';

  // A far row is explained once it has been fetched.
  const explained = useRef(active);
  useEffect(() => {
    const loaded = rows.find(({ row }) => row === active?.row);
    const agent = active && agents[active.column];
    if (!loaded || !agent || explained.current === active) return;
    explained.current = active;
    updateWorkspace(bench, { agent });
    selectPath(bench, loaded.path, 'tree');
    document.getElementById(cellId(active.row, active.column))?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [filter]);

  const choose = (row: number, column: number): void => setActive({ row, column });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    if (event.key === 'Escape') return clearSelection(bench);
    const { row, column } = active ?? { row: firstRow, column: 0 };
    const moves: Record<string, [number, number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [active ? row + 1 : row, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      PageUp: [row - rowsPerPage, column],
      PageDown: [row + rowsPerPage, column],
      Home: [0, column],
      End: [size, column],
      Enter: [row, column],
      ' ': [row, column],
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    const within = (place: number, length: number): number => Math.max(0, Math.min(length - 1, place));
    choose(within(move[0], size), within(move[1], agents.length));
  }

  function setColumns(comparedAgents: readonly string[]): void {
    updateWorkspace(bench, { comparedAgents });
    setActive(null);
    scroller.current?.focus();
  }

  function add(agent: string): void {
    if (!agents.some((listed) => lowerAscii(listed) === lowerAscii(agent))) setColumns([...agents, agent]);
  }

  const failed = [answer, main].find(({ state }) => state === 'failed');
  const isActiveDrawn = active && active.column < agents.length && rows.some(({ row }) => row === active.row);
  const sizes = {
    '--columns': agents.length,
    '--column': `${columnWidth}px`,
    '--row-height': `${rowHeight}px`,
    '--heading': `${HEADING_HEIGHT}px`,
  };
  return (
    <>
      <div className={styles.tools}>
        <p className="muted">
          {!overview.isExample && answer.value && `${common.urls(size)}, ${m.order(given, size)}`}
        </p>
        <CrawlerPicker small variant="link" icon={Plus} onPick={add}>
          {m.addColumn}
        </CrawlerPicker>
        <Button
          small
          variant="link"
          icon={Download}
          aria-label={m.download}
          onClick={() => void exportTable(bench, view, [urlHeading, ...agents.map(nameOf)])}
        >
          CSV
        </Button>
      </div>
      <div className={styles.frame}>
        <div
          ref={scroller}
          id={SITE_BODY_ID}
          role="grid"
          tabIndex={0}
          aria-label={m.table}
          aria-rowcount={size + 1}
          aria-busy={answer.state === 'stale'}
          aria-activedescendant={isActiveDrawn ? cellId(active.row, active.column) : undefined}
          className={classes(styles.table, isStacked && styles.stacked)}
          style={sizes as CSSProperties}
          onKeyDown={onKeyDown}
        >
          <div role="row" aria-rowindex={1} className={styles.headings}>
            <div role="columnheader" className={styles.url}>
              {urlHeading}
            </div>
            {columns.map((column) => (
              <ColumnHeading
                key={column.agent}
                {...column}
                blocked={counts.value?.get(column.agent)?.blocked}
                onRemove={
                  agents.length > 1
                    ? () => setColumns(agents.filter((agent) => agent !== column.agent))
                    : null
                }
                onReset={chosen.length > 0 ? () => setColumns([]) : null}
              />
            ))}
          </div>
          <div className={styles.rows} style={{ height }}>
            {rows.map((row) => (
              <CellRow
                key={row.path}
                row={row}
                agents={agents}
                top={row.row * rowHeight + shift}
                selected={row.path === path ? viewpoint.agent : null}
                activeColumn={row.row === active?.row ? active.column : null}
                onChoose={choose}
              />
            ))}
          </div>
        </div>
        <div className={styles.notice}>
          {failed ? <Pending answer={failed} /> : answer.value?.size === 0 && <NoMatch />}
        </div>
      </div>
    </>
  );
}
