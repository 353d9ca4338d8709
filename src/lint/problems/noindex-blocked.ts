import { INDEXABILITIES } from '../../site/pages/indexability.ts';
import { answersIfAllowed } from '../../site/pages/sitePages.ts';
import { type PageCheck, problem } from '../check.ts';
import { openingPaths } from '../exceptions.ts';
import { blockedPage } from '../pageChecks.ts';
import { rulesOf } from '../readers.ts';
import { closingLine } from './blocks-everything.ts';

type Data = {
  pages: number;
};

const NOINDEX = INDEXABILITIES.indexOf('noindex');

export const noindexBlocked: PageCheck<'noindex-blocked', Data, 'noindex'> = {
  id: 'noindex-blocked',
  severity: 'warning',
  needs: 'pages',
  *find({ index, verdicts }) {
    for (const crawler of index.has('noindex') ? verdicts : []) {
      const answers = answersIfAllowed(index, crawler.agent);
      for (let entry = 0; entry < index.size; entry++) {
        if (answers[entry] !== NOINDEX || !crawler.decisions.isBlocked(entry)) continue;
        yield blockedPage(index, crawler, entry, 'noindex');
      }
    }
  },
  report({ line, paths, example }, { file }) {
    // A staging site is closed twice over on purpose.
    const isClosed = closingLine(file, rulesOf(file, example.agent)) !== null;
    const fix = isClosed ? null : openingPaths(file, line, paths);
    return problem(file, line, { pages: paths.length }, { example, fix });
  },
};
