import type { SearchPart } from '../../../crawlers/closedSearch.ts';
import { readablePath } from '../../../robots/escapes.ts';
import { formatsFor } from '../../format.ts';
import { code, type ShownExample, shown } from '../wording.ts';

const { count, list, number, plural } = formatsFor('en');

export { count, list, number, plural };

export const url = ({ path, isMadeUp }: ShownExample) =>
  code(readablePath(path)) + (isMadeUp ? ' (an example URL)' : '');
export const who = ({ agent }: ShownExample) =>
  agent === '*' ? 'Any crawler that no group names' : shown(agent);
export const outcome = (example: ShownExample | null) =>
  example && `${who(example)} ${example.allowed ? 'may crawl' : 'is blocked from'} ${url(example)}.`;
export const some = (names: readonly string[]) =>
  list(names.length > 4 ? [...names.slice(0, 3), `${number(names.length - 3)} more`] : names);

export const SEARCH_PARTS: Record<SearchPart, string> = {
  images: 'image search',
  videos: 'video search',
  news: 'news search',
  tests: 'Search Console’s live tests',
};
