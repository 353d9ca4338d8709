import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { isMarked } from '../../editing/marks.ts';
import { isRuleField } from '../../robots/fields.ts';
import { type Group, groupsByToken, groupsOf } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { compilePattern, matchesAll } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { exampleOf, samplePath } from '../examples.ts';
import { groupAt, readersAt } from '../readers.ts';
import type { Run } from '../run.ts';

type Data = {
  value: string;
  winnerLine: number;
  allowWins: boolean;
  inOtherGroup: boolean;
};

/** Rules by what they match: `/a`, `/a*` and `/%61` are one. */
type Index = Map<string, { allow?: Line; disallow?: Line }>;

function keyOf(value: string): string {
  if (matchesAll(value)) return '/';
  const { pieces, anchored } = compilePattern(value, READINGS.standard);
  const kept = pieces.slice(0, pieces.findLastIndex((piece) => piece !== '') + 1);
  return `${kept.join('\n')}${anchored && kept.length === pieces.length ? '\n\n' : ''}`;
}

/** Leaves out the rules that no `Allow` could oppose, which in a long file are nearly all. */
function indexOf(rules: readonly Line[], allowed: ReadonlySet<string>): Index {
  const index: Index = new Map();
  for (const line of rules) {
    if (!isRuleField(line.field) || !/^[/*]/.test(line.value)) continue;
    const key = keyOf(line.value);
    if (allowed.has(key)) index.set(key, { [line.field]: line, ...index.get(key) });
  }
  return index;
}

/** Each `Allow` and `Disallow` that match the same URLs in one group, or in two that name one crawler. */
function* opposedRules(file: RobotsFile): Generator<[Line, Line, string | null]> {
  const groups = groupsOf(file, 'standard');
  const allows = groups.flatMap(({ rules }) => rules.filter(({ field }) => field === 'allow'));
  if (allows.length === 0) return;
  const allowed = new Set(allows.map(({ value }) => keyOf(value)));
  const indexes = new Map(groups.map((group) => [group, indexOf(group.rules, allowed)]));
  for (const index of indexes.values()) {
    for (const { allow, disallow } of index.values()) if (allow && disallow) yield [allow, disallow, null];
  }
  for (const [token, named] of groupsByToken(file, 'standard')) {
    // The largest group may be shared by thousands of tokens, so it is looked up and never walked.
    const [largest, ...others] = named.toSorted((a, b) => b.rules.length - a.rules.length);
    for (const [key, rules] of indexOf(
      others.flatMap((group) => group.rules),
      allowed,
    )) {
      const { allow, disallow } = { ...indexes.get(largest as Group)?.get(key), ...rules };
      if (allow && disallow) yield [allow, disallow, token];
    }
  }
}

/** There is no fix, as only the author knows which rule is meant. */
function find(run: Run): Found<Data>[] {
  const { file } = run;
  const byLoser = new Map<Line, Found<Data>>();
  for (const [allow, disallow, token] of opposedRules(file)) {
    const length = (line: Line): number => compilePattern(line.value, READINGS.standard).length;
    const allowWins = length(allow) >= length(disallow);
    const [winner, loser] = allowWins ? [allow, disallow] : [disallow, allow];
    // The AI policy overrules the user's line on purpose, for as long as it is on.
    if (byLoser.has(loser) || isMarked(winner)) continue;
    const readers =
      token === null || token === ANY_AGENT ? readersAt(file, loser) : [crawlerFor(token).token];
    const inOtherGroup = groupAt(file, winner) !== groupAt(file, loser);
    byLoser.set(
      loser,
      problem(
        file,
        loser,
        { value: loser.value, winnerLine: winner.number, allowWins, inOtherGroup },
        { example: exampleOf(run, readers, samplePath(loser.value), allowWins) },
      ),
    );
  }
  return [...byLoser.values()];
}

export const conflictingRules = defineCheck({
  id: 'conflicting-rules',
  severity: 'warning',
  needs: 'file',
  find,
});
