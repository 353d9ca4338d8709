import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { worthCopying } from '../../editing/needless.ts';
import { insertAfter } from '../../robots/edits/textEdit.ts';
import { lowerAscii } from '../../robots/fields.ts';
import { type Group, groupsByToken, groupsOf } from '../../robots/groups.ts';
import { type Line, recordOf } from '../../robots/line.ts';
import { perFile, type RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { blockedBy, samplePath } from '../examples.ts';
import { earlierParts } from '../groupParts.ts';
import type { Example } from '../problem.ts';
import { emptyRuleWithout, readersOf } from '../readers.ts';
import type { Run } from '../run.ts';
import { canCopy } from '../run.ts';
import { MOST_COPIED } from './lost-star-rules.ts';

type Data = {
  agentLine: number;
  ruleLine: number;
  blocksEverything: boolean;
  copiesStar: boolean;
};

const RULES_TRIED = 20;

const starRules = perFile((file) => {
  const rules = (groupsByToken(file, 'standard').get(ANY_AGENT) ?? []).flatMap((group) => group.rules);
  const blocks = rules.filter(({ field, value }) => field === 'disallow' && value !== '');
  // Where `*` closes the site, a named group is there to reopen it.
  if (blocks.length === 0 || blocks.some(({ value }) => matchesAll(value))) return [];
  return [
    ...new Set(
      worthCopying(
        file,
        rules.filter(({ value }) => value !== ''),
      ).map(recordOf),
    ),
  ];
});

/** Crawlers that are named only for a `Crawl-delay` were meant to keep the rules of `*`, which an empty group drops. */
function inheritedRules(file: RobotsFile, group: Group, agents: readonly Line[]): readonly string[] {
  const hasOtherGroup = ({ value }: Line): boolean =>
    (groupsByToken(file, 'standard').get(lowerAscii(value))?.length ?? 0) > 1;
  return group.tokens.has(ANY_AGENT) || agents.some(hasOtherGroup) ? [] : starRules(file);
}

/** A URL that the group's rules close to the agents of its earlier part. */
function closedTo(run: Run, rules: readonly Line[], agents: readonly Line[]): [Line, Example] | null {
  const { file } = run;
  for (const rule of rules) {
    const example = blockedBy(run, rule, readersOf(file, agents), samplePath(rule.value));
    if (example) return [rule, example];
  }
  return null;
}

function* breaksIn(run: Run, group: Group): Generator<Found<Data>> {
  const { file } = run;
  const rules = group.rules
    .filter(({ field, value }) => field === 'disallow' && value !== '')
    .slice(0, RULES_TRIED);
  const lastMention = new Map(group.agents.map(({ value, number }) => [lowerAscii(value), number]));
  const onlyBlocks = group.rules.every(({ field }) => field === 'disallow');
  for (const { agents, last, next: below } of earlierParts(file, group)) {
    const part = agents.filter(({ value }) => (lastMention.get(lowerAscii(value)) as number) < below.number);
    const [rule, example] = closedTo(run, rules, part) ?? [];
    if (!rule || !example) continue;

    const own = part.find(({ value }) => crawlerFor(value).token === example.agent);
    const agentLine = (own ?? part.find(({ value }) => value === ANY_AGENT) ?? (agents.at(-1) as Line))
      .number;
    const blocksEverything = matchesAll(rule.value) && onlyBlocks;
    // Sharing the rules of `*` is what the crawler would do with no group at all, and parting would free it.
    const isBenign = !blocksEverything && (lastMention.get(ANY_AGENT) ?? 0) >= below.number;
    const inherited = inheritedRules(file, group, part);
    const ending = inherited.length > 0 ? inherited : [emptyRuleWithout(file, group, part)];
    const isFixable = !isBenign && ending.length <= MOST_COPIED && canCopy(run, ending.length);
    yield problem(
      file,
      below,
      { agentLine, ruleLine: rule.number, blocksEverything, copiesStar: inherited.length > 0 },
      {
        example,
        severity: isBenign ? 'note' : 'warning',
        fix: isFixable ? [insertAfter(file, last, ending)] : null,
      },
    );
  }
}

function* find(run: Run): Generator<Found<Data>> {
  const { file } = run;
  for (const group of groupsOf(file, 'standard')) yield* breaksIn(run, group);
}

export const mergedGroups = defineCheck({ id: 'merged-groups', severity: 'warning', needs: 'file', find });
