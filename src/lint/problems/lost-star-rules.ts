import { ANY_AGENT, crawlerFor, findCrawler } from '../../crawlers/catalogue.ts';
import type { Crawler } from '../../crawlers/crawler.ts';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { type GroupLayout, hasHeading, layoutOf } from '../../editing/layout.ts';
import { copied } from '../../editing/marks.ts';
import { worthCopying } from '../../editing/needless.ts';
import { insertAfter, type TextEdit } from '../../robots/edits/textEdit.ts';
import { type Group, groupsByToken, groupsOf } from '../../robots/groups.ts';
import { type Line, recordOf } from '../../robots/line.ts';
import { PatternList } from '../../robots/matcher/patternList.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { compilePattern, matchesAll } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import type { Rule } from '../../robots/rules.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { blockedBy, samplePath } from '../examples.ts';
import { earlierParts } from '../groupParts.ts';
import { type Mending, mendTogether } from '../mendTogether.ts';
import { emptyRuleWithout, isNamed, rulesOf } from '../readers.ts';
import type { Run } from '../run.ts';
import { canCopy, canJudge } from '../run.ts';

type Data = {
  agent: string;
  rules: number;
  isExactCount: boolean;
  starLine: number;
  /** Whether the fix moves crawlers into the `*` group, merges like groups and then copies, or only copies. */
  way: Mending['way'] | 'copy';
};

/** Past this, counting stops, and copying the rules is no longer a small fix. */
export const MOST_COPIED = 500;

interface StarRule {
  readonly line: Line;
  readonly path: string;
}

/** Ads and link previews fetch single pages on demand, and are commonly let in everywhere on purpose. */
function roamsTheSite({ purpose, followsStar }: Crawler): boolean {
  return followsStar && purpose !== 'ads' && purpose !== 'preview';
}

function onlyOpens({ rules }: Group): boolean {
  return rules.length > 0 && rules.every(({ field, value }) => field === 'allow' || value === '');
}

/** Also false when a typo makes the crawler see other groups than these, which is a problem of its own. */
function isFirstGroupOf(file: RobotsFile, { token }: Crawler, group: Group): boolean {
  const [first] = policyFor(file, token).groups;
  return (
    first?.tokens.has(ANY_AGENT) === false &&
    first.agents.at(-1) === group.agents.at(-1) &&
    first.rules.at(-1) === group.rules.at(-1)
  );
}

/** The rules of `*` that a crawler is free of, though its own group says nothing about their URLs. */
function lostRules(run: Run, crawler: Crawler, blocks: readonly StarRule[]): StarRule[] {
  const { file } = run;
  const own = rulesOf(file, crawler.token);
  // What the crawler's parent has lost too is reported there.
  const parent = crawler.fallbacks.find((token) => isNamed(file, token));
  const star = ruleSetFor(file, ANY_AGENT, crawler.reading);
  const lost: StarRule[] = [];
  for (const block of blocks) {
    // A part of the count would be untrue.
    if (!canJudge(run, crawler.token, block.path) || !canJudge(run, ANY_AGENT, block.path)) return [];
    const [rule, starRule] = [own.decide(block.path), star.decide(block.path)];
    if (starRule?.line !== block.line.number) continue;
    const isOpenedInPassing =
      rule?.allow && rule.pattern.length < starRule.pattern.length && isGeneral(file, rule);
    if (rule && !isOpenedInPassing) continue;
    if (parent === undefined || !rulesOf(file, parent).allows(block.path)) lost.push(block);
    if (lost.length > MOST_COPIED) break;
  }
  return lost;
}

function isGeneral(file: RobotsFile, rule: Rule): boolean {
  return rule.implied === 'empty-disallow' || matchesAll(lineAt(file, rule.line).value);
}

/** The lost rules, with the exceptions that `*` makes to them. */
function copiesOf(
  file: RobotsFile,
  lost: readonly StarRule[],
  exceptions: readonly StarRule[],
  own: readonly Group[],
): Line[] {
  const patterns = lost.map(({ line }) => compilePattern(line.value, READINGS.google));
  const blocked = new PatternList(patterns, READINGS.google);
  const needed = exceptions.filter(
    ({ line, path }) => /\*./.test(line.value) || blocked.rank(path) < patterns.length,
  );
  const keyOf = ({ field, value }: Line): string => `${field} ${value}`;
  const present = new Set(own.flatMap(({ rules }) => rules.map(keyOf)));
  const isNew = (line: Line): boolean => present.size < present.add(keyOf(line)).size;
  const lines = [...lost, ...needed].map(({ line }) => line).sort((a, b) => a.number - b.number);
  return worthCopying(file, lines.filter(isNew));
}

/** Adds rules for a crawler. Of several that are each named only for a `Crawl-delay`, the others do not get them. */
function adding(file: RobotsFile, group: Group, agent: Line, records: readonly string[]): TextEdit[] {
  const parts = group.rules.every(({ value }) => value === '') ? earlierParts(file, group) : [];
  const before = parts.findLast(({ next }) => next.number <= agent.number);
  const own = parts.find(({ next }) => next.number > agent.number);
  const last = own?.last ?? layoutOf(file, group, 'standard').rulesEnd;
  const parting = before
    ? [insertAfter(file, before.last, [emptyRuleWithout(file, group, before.agents)])]
    : [];
  return [...parting, insertAfter(file, last, records)];
}

/** A group's problem, with the fix for it alone, and the rules that that adds. */
function* inEachGroup(run: Run): Generator<[GroupLayout, Found<Data>, string[]]> {
  const { file } = run;
  const groups = groupsOf(file, 'standard').filter((group) => !group.tokens.has(ANY_AGENT));
  const starLines =
    groupsByToken(file, 'standard')
      .get(ANY_AGENT)
      ?.flatMap(({ rules }) => rules) ?? [];
  // Where `*` closes the site, every named group is there to reopen it.
  if (groups.length === 0 || starLines.some(({ field, value }) => field === 'disallow' && matchesAll(value)))
    return;
  const starRules = starLines
    .filter(({ value }) => value !== '' && !matchesAll(value))
    .map((line) => ({ line, path: samplePath(line.value) }));
  const blocks = starRules.filter(({ line, path }) => blockedBy(run, line, [ANY_AGENT], path));
  const exceptions = starRules.filter(({ line }) => line.field === 'allow');

  for (const group of groups) {
    if (group.rules.some(({ field, value }) => field === 'disallow' && matchesAll(value))) continue;
    const isOpening = onlyOpens(group);
    for (const line of group.agents) {
      const crawler = crawlerFor(line.value);
      // A group that only lets in a crawler that nobody knows is for the owner's own search or monitoring.
      const isInvited = isOpening && !findCrawler(crawler.token);
      if (!roamsTheSite(crawler) || isInvited || !isFirstGroupOf(file, crawler, group)) continue;
      const lost = canJudge(run, crawler.token, '/') ? lostRules(run, crawler, blocks) : [];
      const [first] = lost;
      if (!first) continue;
      const isExactCount = lost.length <= MOST_COPIED;
      const copies =
        isExactCount && canCopy(run, lost.length + exceptions.length)
          ? copiesOf(file, lost, exceptions, policyFor(file, crawler.token).groups).map(
              hasHeading(file, group) ? copied : recordOf,
            )
          : [];
      const found = problem<Data>(
        file,
        line,
        {
          agent: crawler.token,
          rules: Math.min(lost.length, MOST_COPIED),
          isExactCount,
          starLine: first.line.number,
          way: 'copy',
        },
        {
          // Whoever repeats most of the rules knows that groups do not add up.
          severity: isExactCount && lost.length < blocks.length / 2 ? 'note' : 'warning',
          example: { path: first.path, agent: crawler.token, allowed: true },
          fix: copies.length > 0 ? adding(file, group, line, copies) : null,
        },
      );
      yield [layoutOf(file, group, 'standard'), found, copies];
      break;
    }
  }
}

function find(run: Run): Found<Data>[] {
  const each = [...inEachGroup(run)];
  const mendings = mendTogether(run.file, new Map(each.map(([group, , copies]) => [group, copies])));
  return each.map(([group, found]) => {
    const mending = mendings.get(group);
    return mending ? { ...found, data: { ...found.data, way: mending.way }, fix: mending.fix } : found;
  });
}

export const lostStarRules = defineCheck({ id: 'lost-star-rules', severity: 'warning', needs: 'file', find });
