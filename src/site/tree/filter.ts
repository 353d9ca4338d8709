import { readablePath } from '../../robots/escapes.ts';
import type { Indexability } from '../pages/indexability.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import { answerOf, CHANGED, type Judgement, STATES } from '../verdicts/judgement.ts';

export type Show = 'all' | 'changed' | Indexability;

export interface Filter {
  /** Found anywhere in the path, in any case, with letters escaped or not. */
  readonly text: string;
  readonly show: Show;
  /** Only the URLs that this line decides. */
  readonly line: number | null;
}

export const NO_FILTER: Filter = { text: '', show: 'all', line: null };

export function isFiltering({ text, show, line }: Filter): boolean {
  return text !== '' || show !== 'all' || line !== null;
}

/** Until some page has been checked, every allowed URL is shown as indexable. */
function shows(show: Show, state: number, hasFacts: boolean): boolean {
  if (show === 'all') return true;
  if (show === 'changed') return (state & CHANGED) !== 0;
  return answerOf(state) === (show === 'indexable' && !hasFacts ? 'unknown' : show);
}

/** The last search of each index, which edits to the file do not affect. */
const searches = new WeakMap<SiteIndex, { text: string; found: Uint8Array }>();

/** 1 for each entry whose path holds the text. */
export function* search(index: SiteIndex, text: string): Sliced<Uint8Array> {
  const last = searches.get(index);
  if (last?.text === text) return last.found;
  const needle = readablePath(text).replaceAll(' ', '%20').toLowerCase();
  const hasLetters = /[\x80-\uffff]/.test(needle);
  const found = new Uint8Array(index.size);
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++) {
      const path = hasLetters ? readablePath(index.path(entry)) : index.path(entry);
      if (path.toLowerCase().includes(needle)) found[entry] = 1;
    }
  });
  searches.set(index, { text, found });
  return found;
}

/** 1 for each entry that passes; null when all do. */
export function* applyFilter(
  { index, decisions, states }: Judgement,
  filter: Filter,
): Sliced<Uint8Array | null> {
  if (!isFiltering(filter)) return null;
  const found = filter.text === '' ? null : yield* search(index, filter.text);
  const wanted = Array.from({ length: STATES }, (_, state) => shows(filter.show, state, index.has('status')));
  const shown = new Uint8Array(index.size);
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++) {
      const passes =
        wanted[states[entry]!] &&
        (found === null || found[entry] === 1) &&
        (filter.line === null || decisions.line(entry) === filter.line);
      if (passes) shown[entry] = 1;
    }
  });
  return shown;
}
