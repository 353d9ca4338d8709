import { INDEXABILITIES } from '../../site/pages/indexability.ts';
import { answersIfAllowed, ownPathOf } from '../../site/pages/sitePages.ts';
import { type PageCheck, problem } from '../check.ts';
import { openingPaths, removing } from '../exceptions.ts';
import { blockedPage } from '../pageChecks.ts';
import { rulesOf } from '../readers.ts';
import { closingLine } from './blocks-everything.ts';

type Data = {
  pages: number;
  target: string;
};

const REDIRECT = INDEXABILITIES.indexOf('redirect');
/** Sites block these redirects on purpose: a private page's to the login, and those that count clicks on links. */
const TO_A_LOGIN =
  /log-?[io]n\b|sign[-_]?in\b|\/(?:o?auth|sso|acceso|my-account)\b|[?&](?:next|return\w*|redirect\w*)=/i;
const OUTBOUND =
  /\/(?:go|goto|out|away|exit|click|track|redirect|redir|recommends|refer|aff(?:iliate)?|link|r)(?:[/.?]|$)/i;

export const redirectBlocked: PageCheck<'redirect-blocked', Data, 'redirect'> = {
  id: 'redirect-blocked',
  severity: 'warning',
  needs: 'pages',
  *find({ index, verdicts }) {
    for (const crawler of index.has('redirect') ? verdicts : []) {
      const answers = answersIfAllowed(index, crawler.agent);
      for (let entry = 0; entry < index.size; entry++) {
        if (answers[entry] !== REDIRECT || !crawler.decisions.isBlocked(entry)) continue;
        const target = index.text('redirect', entry);
        const ownPath = ownPathOf(index, entry, target);
        // A move from one blocked URL to another, as from `/admin` to `/admin/`, is nothing that a crawler misses.
        const staysBlocked = ownPath !== null && crawler.ruleSet.decide(ownPath)?.allow === false;
        if (staysBlocked || TO_A_LOGIN.test(target) || OUTBOUND.test(index.path(entry))) continue;
        yield blockedPage(index, crawler, entry, 'redirect');
      }
    }
  },
  report({ line, paths, pages, example }, { file, index, verdicts }) {
    const target = index.text('redirect', index.indexOf(example.path));
    const { decisions } = verdicts.find(({ agent }) => agent === example.agent)!;
    let blocked = 0;
    for (let entry = 0; entry < index.size; entry++) if (decisions.line(entry) === line.number) blocked++;
    // Where a whole section has moved, there are too many pages to name, and its rule can go.
    const removal = blocked === pages.length && pages.length > 1 ? removing(file, line, () => true) : null;
    // A closed site is for its owner to open.
    const isClosed = closingLine(file, rulesOf(file, example.agent)) !== null;
    const fix = isClosed ? null : (openingPaths(file, line, paths) ?? removal);
    return problem(file, line, { pages: paths.length, target }, { example, fix });
  },
};
