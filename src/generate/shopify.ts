import { compareAll, overallResult } from '../crawlers/compare.ts';
import { recordChanges } from '../crawlers/recordChanges.ts';
import { cached } from '../robots/cached.ts';
import { lowerAscii } from '../robots/fields.ts';
import { groupBy } from '../robots/groupBy.ts';
import { groupLines } from '../robots/groups.ts';
import { isRule, type Line, parseLine, recordOf } from '../robots/line.ts';
import { parse } from '../robots/parse.ts';
import { READINGS } from '../robots/readings.ts';
import { blocksOf } from './next/blocks.ts';

// The template prints these comments, so that the live file still shows what Shopify's own rules are.
const ADDED = '# Added by the shop';
const REMOVED = '# Removed by the shop: ';
/** The crawlers that Shopify's own file names. A group for any other came from the shop, and must be written again. */
const SHOPIFYS_AGENTS = /^(?:\*|adsbot-google|nutch|ahrefsbot|ahrefssiteaudit|mj12bot|pinterest)$/;
const EMPTY_RULE = parseLine('Disallow:');

export interface LiquidTemplate {
  readonly liquid: string;
  readonly added: number;
  readonly removed: number;
  /** Whether, with the live file's defaults, it prints a file that means the same as the draft. */
  readonly isProved: boolean;
}

interface Crawler {
  readonly agent: Line;
  readonly records: Line[];
}

/** What becomes of one of Shopify's groups. */
interface Change extends Crawler {
  readonly isGone: boolean;
  readonly added: readonly Line[];
  readonly removed: readonly Line[];
}

/** Shopify's own file, from one that an earlier template may have changed. */
function defaultsIn(live: string): string {
  let isAdded = false;
  const lines = live.split('\n').flatMap((line) => {
    isAdded = line === ADDED || (isAdded && line.trim() !== '');
    return isAdded ? [] : line.startsWith(REMOVED) ? line.slice(REMOVED.length) : line;
  });
  return lines.join('\n');
}

const keyOf = ({ name, value }: Line): string => `${lowerAscii(name)} ${value}`;

function lacking(lines: readonly Line[], others: readonly Line[]): Line[] {
  const seen = new Set(others.map(keyOf));
  return lines.filter((line) => !seen.has(keyOf(line)) && seen.add(keyOf(line)));
}

/** Each crawler with the rules of its groups, and the other records that stand under its name. */
function crawlersOf(text: string): Map<string, Crawler> {
  const crawlers = new Map<string, Crawler>();
  const add = (agents: readonly Line[], records: readonly Line[]): void => {
    for (const agent of agents)
      cached(crawlers, lowerAscii(agent.value), () => ({ agent, records: [] })).records.push(...records);
  };
  for (const { agents, rules } of groupLines(parse(text).lines, READINGS.standard)) add(agents, rules);
  let waiting: Line[] = [];
  for (const block of blocksOf(text).rules) {
    const lines = [...block.values()].flat().map(({ line }) => line);
    waiting.push(...lines.filter(({ field }) => field === 'user-agent'));
    if (block.size === 1) continue;
    add(
      waiting,
      lines.filter(({ field }) => field !== 'user-agent' && field !== 'allow' && field !== 'disallow'),
    );
    waiting = [];
  }
  return crawlers;
}

const sitemapsOf = (text: string): Line[] => parse(text).lines.filter(({ field }) => field === 'sitemap');
const closed = (records: readonly Line[]): readonly Line[] =>
  records.some(isRule) ? records : [...records, EMPTY_RULE];

function changesTo(defaults: Map<string, Crawler>, wanted: Map<string, Crawler>): Change[] {
  let isRuleBelow = false;
  const changes = [...defaults].reverse().map(([token, crawler]) => {
    const own = wanted.get(token)?.records;
    // A group with no rule would run into the next that has one.
    const records = own && isRuleBelow ? closed(own) : (own ?? []);
    isRuleBelow ||= records.some(isRule);
    return {
      ...crawler,
      isGone: !own,
      added: lacking(records, crawler.records),
      removed: lacking(crawler.records, records),
    };
  });
  return changes.reverse();
}

/** Text that Liquid would otherwise run. */
export const asPlainText = (text: string): string =>
  text.replace(/\{+[{%]/g, (opening) => `{% raw %}${opening}{% endraw %}`);

/** Liquid's strings have no escapes. */
const quoted = (text: string): string => (text.includes("'") ? `"${text}"` : `'${text}'`);
const canBeQuoted = (text: string): boolean =>
  !text.includes('%}') && !(text.includes("'") && text.includes('"'));
const isAgent = ({ agent }: Crawler): string => `group.user_agent.value == ${quoted(agent.value)}`;

/** Each tag takes the line end after it, and `strip` any that an object prints, so every line has just one. */
function loopFor(changes: readonly Change[], sitemapsGone: readonly Line[]): string[] {
  const mark = (tests: readonly string[]): string[] =>
    tests.map((test) => `{% if ${test} %}${REMOVED}{% endif -%}`);
  const gone = changes.filter(({ isGone }) => isGone).map(isAgent);
  const anyGone = gone.length > 0 ? [gone.join(' or ')] : [];
  const rulesGone = changes.flatMap((change) =>
    (change.isGone ? [] : change.removed).map(
      ({ name, value }) =>
        `${isAgent(change)} and rule.directive == ${quoted(name)} and rule.value == ${quoted(value)}`,
    ),
  );
  const additions = changes.flatMap((change) =>
    change.added.length > 0
      ? [
          `{% if ${isAgent(change)} -%}`,
          ADDED,
          ...change.added.map(recordOf).map(asPlainText),
          '{% endif -%}',
        ]
      : [],
  );
  return [
    '{% for group in robots.default_groups -%}',
    ...mark(anyGone),
    '{{ group.user_agent | strip }}',
    '{% for rule in group.rules -%}',
    ...mark([...anyGone, ...rulesGone]),
    '{{ rule | strip }}',
    '{% endfor -%}',
    '{% if group.sitemap != blank -%}',
    ...mark(sitemapsGone.map(({ value }) => `group.sitemap.value == ${quoted(value)}`)),
    '{{ group.sitemap | strip }}',
    '{% endif -%}',
    ...additions,
    "{{ '' }}",
    '{% endfor -%}',
  ];
}

/** A `robots.txt.liquid` that keeps Shopify's loop, with only what the draft adds to the live file or takes from it. */
export function shopifyTemplate(live: string, draft: string): LiquidTemplate {
  const base = defaultsIn(live);
  const defaults = new Map([...crawlersOf(base)].filter(([token]) => SHOPIFYS_AGENTS.test(token)));
  const wanted = crawlersOf(draft);
  const changes = changesTo(defaults, wanted);
  const [oldSitemaps, sitemaps] = [sitemapsOf(base), sitemapsOf(draft)];
  const [sitemapsAdded, sitemapsGone] = [lacking(sitemaps, oldSitemaps), lacking(oldSitemaps, sitemaps)];
  const newcomers = [...wanted].flatMap(([token, crawler]) => (defaults.has(token) ? [] : crawler));
  const groups = [...groupBy(newcomers, ({ records }) => records.map(keyOf).join('\n')).values()].map(
    (alike) => [...alike.map(({ agent }) => agent), ...closed(alike[0].records)],
  );
  const textOf = (blocks: readonly (readonly Line[])[]): string[] =>
    blocks.flatMap((lines) => (lines.length > 0 ? [ADDED, ...lines.map(recordOf), ''] : []));
  // New groups go first: Shopify's last group may have no rule, and would then take theirs.
  const liquid = [
    ...textOf(groups).map(asPlainText),
    ...loopFor(changes, sitemapsGone),
    ...textOf([sitemapsAdded]).map(asPlainText),
  ];

  const kept = changes.filter(({ isGone }) => !isGone);
  const printed = textOf([
    ...groups,
    ...kept.map(({ agent, records, removed, added }) => [agent, ...lacking(records, removed), ...added]),
    sitemaps,
  ]);
  const [expected, got] = [parse(draft), parse(printed.join('\n'))];
  const removed = [
    ...changes.flatMap((change) => (change.isGone ? [change.agent, ...change.removed] : change.removed)),
    ...sitemapsGone,
  ];
  return {
    liquid: `${liquid.join('\n').trimEnd()}\n`,
    added: [...groups.flat(), ...changes.flatMap(({ added }) => added), ...sitemapsAdded].length,
    removed: removed.length,
    isProved:
      removed.every(({ value }) => canBeQuoted(value)) &&
      overallResult(compareAll(expected, got)) === 'same' &&
      recordChanges(expected, got).length === 0,
  };
}
