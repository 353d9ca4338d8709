import { ChevronRight, Square, SquareCheck } from 'lucide-react';
import { type CSSProperties, type MouseEvent, memo, type ReactNode } from 'react';
import type { SiteVerdicts } from '../../analysis/verdicts.ts';
import type { en } from '../../i18n/tree/en.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import type { Row } from '../../site/tree/rows.ts';
import { pickOnly, pickRange, togglePicked } from '../../store/site/picking.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { setOpen, treeOf } from '../../store/site/tree.ts';
import { classes } from '../kit/classes.ts';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { RowVerdict } from './RowVerdict.tsx';
import styles from './TreeRow.module.css';

/** Deeper rows are not indented further, so that their names stay in sight. */
const DEEPEST_INDENT = 10;
/** A long name is cut in the middle: its end is often all that tells it from the next. */
const KEPT_END = 9;
const LONGEST_NAME = 200;

interface TreeRowProps {
  readonly row: Row;
  readonly overview: SiteVerdicts;
  readonly rootName: string;
  readonly top: number;
  readonly isActive: boolean;
  readonly isPicked: boolean;
  readonly onMenu: (row: Row, isPicked: boolean, pointerX: number) => void;
}

export const rowElementId = ({ row }: Row): string => `tree-row-${row}`;

export function Name({ text }: { readonly text: string }): ReactNode {
  // Only ASCII is split off: joined or right-to-left letters would be garbled.
  const isSplit = text.length > 2 * KEPT_END && /^[!-~]+$/.test(text.slice(-KEPT_END));
  if (!isSplit) return <span className={styles.start}>{text.slice(0, LONGEST_NAME)}</span>;
  return (
    <>
      <span className={styles.start}>{text.slice(0, -KEPT_END).slice(0, LONGEST_NAME)}</span>
      <span>{text.slice(-KEPT_END)}</span>
    </>
  );
}

function nameOf({ name, path }: Row): string {
  // After a doubled slash, the name alone would pass for the folder's own page, or for a path from the root.
  if (name.startsWith('/')) return path;
  return name || path.slice(path.lastIndexOf('/') + 1) || '/';
}

function hintOf({ kind, name, path, tally }: Row, m: typeof en): string | null {
  if (kind === 'folder')
    return tally.pages > 0 && tally.assets > 0 ? m.plusAssets(tally.assets, tally.blockedAssets) : null;
  if (name === '' && !path.endsWith('/')) return m.noQuery;
  if (name === '') return path === '/' ? m.homePage : m.folderPage;
  return kind === 'url' && tally.assets > 0 ? m.asset : null;
}

function changeOf({ tally }: Row, m: typeof en): string | null {
  const { newlyBlocked, newlyOpened } = tally;
  const all = tally.pages + tally.assets;
  if (newlyBlocked > 0 && newlyOpened > 0) return m.someChanged(newlyBlocked + newlyOpened);
  if (newlyBlocked > 0) return newlyBlocked === all ? m.newlyBlocked : m.someNewlyBlocked(newlyBlocked);
  if (newlyOpened > 0) return newlyOpened === all ? m.newlyOpened : m.someNewlyOpened(newlyOpened);
  return null;
}

export const TreeRow = memo(function TreeRow({
  row,
  overview,
  rootName,
  top,
  isActive,
  isPicked,
  onMenu,
}: TreeRowProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const isLit = useSlice(selectionOf, ({ line }) => line !== null && line === row.line);
  const isPickingSeveral = useSlice(treeOf, (tree) => tree.isPickingSeveral);
  const isBranch = row.kind !== 'url';
  const name = row.level === 1 ? rootName : readablePath(nameOf(row));
  const hint = hintOf(row, m);
  // The Changed filter has the root's count.
  const change = row.level > 1 && !(overview.isExample && isBranch) && changeOf(row, m);
  const Box = isPicked ? SquareCheck : Square;

  function onClick(event: MouseEvent): void {
    const isOnTwisty = event.target instanceof Element && event.target.closest(`.${styles.twisty}`) !== null;
    if (isBranch && isOnTwisty) setOpen(bench, [row], !row.isOpen);
    else if (event.shiftKey) void pickRange(bench, row);
    else if (event.ctrlKey || event.metaKey || isPickingSeveral) togglePicked(bench, row);
    else {
      pickOnly(bench, row);
      // The first click on an open folder only selects it.
      if (isBranch && (isPicked || !row.isOpen)) setOpen(bench, [row], !row.isOpen);
    }
  }

  function onContextMenu(event: MouseEvent): void {
    event.preventDefault();
    event.stopPropagation();
    onMenu(row, isPicked, event.clientX);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the tree holds the focus and hears the keys
    <div
      role="treeitem"
      id={rowElementId(row)}
      aria-level={row.level}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-expanded={isBranch ? row.isOpen : undefined}
      aria-selected={isPicked}
      data-kind={row.kind}
      data-path={row.path}
      className={classes(styles.row, isActive && styles.active)}
      style={{ top, '--depth': Math.min(row.level - 1, DEEPEST_INDENT) } as CSSProperties}
      onClick={onClick}
      onContextMenu={onContextMenu}
    >
      {isPickingSeveral && <Box size={16} aria-hidden className={styles.box} />}
      <span className={styles.indent} />
      <span className={styles.twisty}>{isBranch && <ChevronRight size={14} aria-hidden />}</span>
      <span className={styles.label}>
        <span className={classes(styles.name, isBranch && styles.branch)} title={readablePath(row.path)}>
          <Name text={name} />
        </span>{' '}
        {hint && <span className={styles.hint}>{hint} </span>}
      </span>
      {change && (
        <span className={styles.change} title={change}>
          <span>{change} </span>
        </span>
      )}
      <span className={styles.gap} />
      <RowVerdict row={row} overview={overview} isLit={isLit} />
    </div>
  );
});
