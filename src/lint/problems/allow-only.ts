import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { type Group, groupsOf } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import { lineAt } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem, type Slips } from '../check.ts';
import { exampleOf } from '../examples.ts';
import { readersOf, rulesOf } from '../readers.ts';
import type { Run } from '../run.ts';
import { HOUSEKEEPING } from './blocks-everything.ts';

type Data = {
  value: string;
  rules: number;
};

const OTHER_PAGE = '/any-other-page';

/** Files for machines, styles and scripts are allowed for good measure, with no thought of the rest. */
const isForGoodMeasure = ({ value }: Line): boolean =>
  HOUSEKEEPING.test(value) || /\.(?:css|js)[$*?]?$/.test(value);

/** There is no fix: `Disallow: /` may be what was meant, but nobody should close a site with one click. */
function* find(run: Run, slips: Slips): Generator<Found<Data>> {
  const { file } = run;
  // A broken line may be the `Disallow` that was meant.
  if ([...slips.keys()].some((number) => lineAt(file, number).field === null)) return;
  const groups = groupsOf(file, 'standard');
  const saysMore = ({ rules }: Group): boolean =>
    rules.some(({ field, value }) => field !== 'allow' || matchesAll(value));
  const settled = new Set(groups.filter(saysMore).flatMap(({ tokens }) => [...tokens]));
  // Beside some rules of `*`, a named group's `Allow` is meant as an exception to them, which is `lost-star-rules`.
  const star = rulesOf(file, ANY_AGENT);
  if (star.rules.some(({ allow }) => !allow) && star.allows(OTHER_PAGE)) return;
  for (const { agents, rules, tokens } of groups) {
    const paths = rules.filter((rule) => rule.value !== '' && !isForGoodMeasure(rule));
    const [first] = paths;
    if (!first || [...tokens].some((token) => settled.has(token))) continue;
    for (const token of tokens) settled.add(token);
    const example = exampleOf(run, readersOf(file, agents), OTHER_PAGE, true);
    if (example) yield problem(file, first, { value: first.value, rules: paths.length }, { example });
  }
}

export const allowOnly = defineCheck({ id: 'allow-only', severity: 'warning', needs: 'file', find });
