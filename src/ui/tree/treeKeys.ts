import type { KeyboardEvent } from 'react';
import type { Row } from '../../site/tree/rows.ts';
import { slice } from '../../store/app.ts';
import {
  activate,
  pickNothing,
  pickOnly,
  pickRange,
  testQuery,
  togglePicked,
} from '../../store/site/picking.ts';
import { removeNodes } from '../../store/site/removal.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { fetchRows, setOpen, treeOf } from '../../store/site/tree.ts';
import { siteOf } from '../../store/site/verdicts.ts';
import type { Workbench } from '../../store/workbench.ts';

export const TEST_BOX_ID = 'tree-test-box';
/** The tree, or the table or map in its place. */
export const SITE_BODY_ID = 'site-body';

interface Keys {
  readonly key: string;
  readonly shift: boolean;
  /** Ctrl, or Cmd on a Mac. */
  readonly command: boolean;
}

export interface Page {
  readonly firstRow: number;
  readonly rowsPerPage: number;
}

const NAVIGATION = new Set([
  'ArrowDown',
  'ArrowUp',
  'ArrowLeft',
  'ArrowRight',
  'Home',
  'End',
  'PageDown',
  'PageUp',
  'Enter',
  ' ',
  '*',
]);

/** A row may have to be fetched, so keys wait for those before them. */
const keysOf = slice((_bench: Workbench) => ({ queue: Promise.resolve() as Promise<unknown> }));

async function rowAt(bench: Workbench, wanted: number): Promise<Row | undefined> {
  const { window } = treeOf(bench).getState();
  const number = Math.max(0, Math.min(wanted, (window?.size ?? 0) - 1));
  return (
    window?.rows.find(({ row }) => row === number) ?? (await fetchRows(bench, number, number + 1)).rows[0]
  );
}

async function moveTo(bench: Workbench, number: number, { shift, command }: Keys): Promise<void> {
  const row = await rowAt(bench, number);
  if (!row) return;
  if (shift) await pickRange(bench, row);
  else if (command || treeOf(bench).getState().isPickingSeveral) activate(bench, row);
  else pickOnly(bench, row);
}

async function navigate(bench: Workbench, keys: Keys, { firstRow, rowsPerPage }: Page): Promise<unknown> {
  const { window } = treeOf(bench).getState();
  const row = window?.sought;
  if (keys.key === 'Home') return moveTo(bench, 0, keys);
  if (keys.key === 'End') return moveTo(bench, Infinity, keys);
  if (!row) return moveTo(bench, firstRow, keys);
  const isBranch = row.kind !== 'url';
  const page = Math.max(1, rowsPerPage - 2);
  switch (keys.key) {
    case 'ArrowDown':
      return moveTo(bench, row.row + 1, keys);
    case 'ArrowUp':
      return moveTo(bench, row.row - 1, keys);
    case 'PageDown':
      return moveTo(bench, row.row + page, keys);
    case 'PageUp':
      return moveTo(bench, row.row - page, keys);
    case 'ArrowRight':
      return isBranch && (row.isOpen ? moveTo(bench, row.row + 1, keys) : setOpen(bench, [row], true));
    case 'ArrowLeft':
      return row.isOpen ? setOpen(bench, [row], false) : moveTo(bench, row.parent, keys);
    case '*':
      return setOpen(
        bench,
        window.rows.filter(({ parent, kind }) => parent === row.parent && kind !== 'url'),
        true,
      );
    case 'Enter':
      pickOnly(bench, row);
      return isBranch && setOpen(bench, [row], !row.isOpen);
    default:
      return keys.shift ? pickRange(bench, row) : togglePicked(bench, row);
  }
}

/** Gives the keyboard a row to start from. */
export async function enterTree(bench: Workbench, { firstRow }: Page): Promise<void> {
  const row = treeOf(bench).getState().window?.sought
    ? undefined
    : await rowAt(bench, firstRow === 0 ? 0 : firstRow + 1);
  if (row) activate(bench, row);
}

/** The selection goes, and the keyboard moves to the row above it. */
async function removePicked(bench: Workbench): Promise<void> {
  const { picked } = selectionOf(bench).getState();
  const { window } = treeOf(bench).getState();
  if (picked.length === 0 || siteOf(bench).getState().overview?.isExample) return;
  const above = window?.sought && (await rowAt(bench, window.sought.row - 1));
  if (above) activate(bench, above);
  await removeNodes(bench, picked);
}

/** Returns whether the key was the tree's. */
function handle(bench: Workbench, keys: Keys, page: Page): boolean {
  const { key, command } = keys;
  const waiting = keysOf(bench);
  if (NAVIGATION.has(key)) waiting.queue = waiting.queue.then(() => navigate(bench, keys, page));
  else if (key === 'Delete' || (key === 'Backspace' && command))
    waiting.queue = waiting.queue.then(() => removePicked(bench));
  else if (key === 'Escape') pickNothing(bench);
  else if (/^[\p{L}\p{N}/]$/u.test(key) && !command) {
    // Typing looks for a name, as in any tree, but through the filter.
    testQuery(bench, key);
    document.getElementById(TEST_BOX_ID)?.focus();
  } else return false;
  return true;
}

export function onTreeKey(bench: Workbench, event: KeyboardEvent, page: Page): void {
  const keys = { key: event.key, shift: event.shiftKey, command: event.ctrlKey || event.metaKey };
  if (event.altKey || !handle(bench, keys, page)) return;
  event.preventDefault();
  event.stopPropagation();
}
