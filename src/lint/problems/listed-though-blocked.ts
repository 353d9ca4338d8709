import { type PageCheck, problem } from '../check.ts';
import { entriesWhere } from '../judgedSite.ts';
import { blockedPage } from '../pageChecks.ts';

type Data = {
  pages: number;
  paths: string[];
};

/** How many of the pages are handed on to Remove from search. */
const MOST_PATHS = 1000;

const listed = entriesWhere((index, entry) => index.number('listedThoughBlocked', entry) > 0);

/** There is no fix: opening a page takes it out of search only once it says `noindex`, which is the server's work. */
export const listedThoughBlocked: PageCheck<'listed-though-blocked', Data, 'listed'> = {
  id: 'listed-though-blocked',
  severity: 'warning',
  needs: 'pages',
  *find({ index, verdicts: [google] }) {
    if (!google || !index.has('listedThoughBlocked')) return;
    for (const entry of listed(index)) {
      if (google.decisions.isBlocked(entry)) yield blockedPage(index, google, entry, 'listed');
    }
  },
  report: ({ line, paths, example }, { file }) =>
    problem(file, line, { pages: paths.length, paths: paths.slice(0, MOST_PATHS) }, { example }),
};
