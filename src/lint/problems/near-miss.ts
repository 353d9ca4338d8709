import { globOf } from '../../robots/compare/shape.ts';
import { insertAfter } from '../../robots/edits/textEdit.ts';
import { PatternList } from '../../robots/matcher/patternList.ts';
import { lineAt } from '../../robots/parse.ts';
import { comparablePath, matches, type Pattern, type Range } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import type { Rule } from '../../robots/rules.ts';
import type { SiteIndex } from '../../site/siteIndex.ts';
import { inSlices, type Sliced } from '../../site/slices.ts';
import type { CrawlerVerdicts, JudgedSite } from '../judgedSite.ts';
import { type Problem, problem } from '../problem.ts';
import { siblingOf, valueRange } from '../records.ts';

// A rule that decides nothing is matched again loosely: in lower case, with its escapes decoded and, for a folder,
// as a page. `/Cart/` so finds `/cart?add=7`.

const PRINTABLE_ESCAPE = /%(?:[2-6][\da-f]|7[\da-e])/gi;
/** Each character of a loose text comes from one of these. */
const UNIT = new RegExp(`${PRINTABLE_ESCAPE.source}|.`, 'gis');

function loosen(text: string): string {
  return (text.includes('%') ? text.replace(PRINTABLE_ESCAPE, decodeURIComponent) : text).toLowerCase();
}

interface Variant {
  readonly rule: Rule;
  readonly pattern: Pattern;
  readonly dropsSlash: boolean;
}

function variantsOf(rule: Rule): Variant[] {
  const { pattern } = rule;
  const pieces = pattern.pieces.map(loosen);
  const variants = [{ rule, pattern: { ...pattern, pieces }, dropsSlash: false }];
  const kept = pieces.at(-1) === '' && !pattern.anchored ? pieces.slice(0, -1) : pieces;
  const last = kept.at(-1) ?? '';
  if (pattern.anchored || !/[^/]\/$/.test(last) || kept.some((piece) => piece.includes('?'))) return variants;
  const asPage = (end: string): Variant => ({
    rule,
    pattern: { ...pattern, pieces: kept.with(-1, last.slice(0, -1) + end), anchored: end === '' },
    dropsSlash: true,
  });
  return [...variants, asPage(''), asPage('?')];
}

/** A variant's pattern, spelt as a path spells it. */
function speltAs(path: string, { pattern }: Variant): string {
  const units = path.match(UNIT) ?? [];
  const ranges: Range[] = [];
  matches(pattern, loosen(path), 0, ranges);
  return ranges.map(({ from, to }) => units.slice(from, to).join('')).join('*');
}

function missOf({ file }: JudgedSite, agent: string, variant: Variant, path: string): Problem {
  const { rule, pattern, dropsSlash } = variant;
  const line = lineAt(file, rule.line);
  const spelt = speltAs(path, variant);
  const page = spelt.replace(/\?$/, '');
  const values = dropsSlash ? [`${page}$`, `${page}?`] : [pattern.anchored ? `${spelt}$` : spelt];
  const written = rule.pattern.pieces.join('*');
  const spelling = written.toLowerCase() === spelt.toLowerCase() ? 'case' : 'escape';
  const differs = !dropsSlash ? spelling : written.startsWith(page) ? 'slash' : 'slash-and-spelling';
  // The list of URLs may lack those that the rule was written for, so the rule stays.
  const records = values.map((value) => siblingOf(line, value));
  return problem(
    'near-miss',
    file,
    line,
    { value: line.value, differs },
    {
      ...valueRange(file, line),
      example: { path, agent, allowed: !rule.allow },
      fix: [insertAfter(file, line, records)],
    },
  );
}

/** For each site, the patterns that have been looked for, and a 1 for each entry that one of them loosely matches. */
const searches = new WeakMap<SiteIndex, { readonly sought: Set<string>; readonly matched: Uint8Array }>();

/** The entries that may loosely match some patterns. The site is searched only for those that an edit has brought. */
function* looseCandidates(index: SiteIndex, patterns: readonly Pattern[]): Sliced<Uint8Array> {
  const search = searches.get(index) ?? { sought: new Set<string>(), matched: new Uint8Array(index.size) };
  searches.set(index, search);
  const unsought = patterns.filter((pattern) => !search.sought.has(globOf(pattern)));
  const list = new PatternList(unsought, READINGS.google);
  yield* inSlices(unsought.length > 0 ? index.size : 0, (from, to) => {
    for (let entry = from; entry < to; entry++)
      if (list.rank(loosen(index.path(entry))) < unsought.length) search.matched[entry] = 1;
  });
  for (const pattern of unsought) search.sought.add(globOf(pattern));
  return search.matched;
}

function* missesFor(site: JudgedSite, { agent, ruleSet, decisions }: CrawlerVerdicts): Sliced<Problem[]> {
  const { file, index } = site;
  const { rules, reading } = ruleSet;
  const decides = new Uint8Array(rules.length + 1);
  for (const rank of decisions.ranks) decides[rank] = 1;
  // A value with a space, or with no slash to start it, has a problem of its own.
  const idle = rules.filter(
    (rule, rank) => !decides[rank] && !rule.implied && /^[/*]\S*$/.test(lineAt(file, rule.line).value),
  );
  // Where another rule has the URLs' spelling, this one is for a spelling that the list lacks.
  const working = new Set(
    rules.flatMap(({ pattern }, rank) => (decides[rank] ? loosen(globOf(pattern)) : [])),
  );
  const isAlone = (variants: readonly Variant[]): boolean =>
    !variants.some(({ pattern }) => working.has(globOf(pattern)));
  const found = new Map<Rule, { variant: Variant; path: string }>();
  for (const allow of [false, true]) {
    const variants = idle
      .filter((rule) => rule.allow === allow)
      .map(variantsOf)
      .filter(isAlone)
      .flat();
    const patterns = variants.map(({ pattern }) => pattern);
    const loose = new PatternList(patterns, READINGS.google);
    const candidates = yield* looseCandidates(index, patterns);
    yield* inSlices(variants.length > 0 ? index.size : 0, (from, to) => {
      for (let entry = from; entry < to; entry++) {
        if (!candidates[entry] || decisions.isBlocked(entry) !== allow) continue;
        const path = index.path(entry);
        const variant = variants[loose.rank(loosen(path))];
        const known = variant && found.get(variant.rule)?.variant;
        // The folder in another spelling says more than its page does.
        if (!variant || (known && (variant.dropsSlash || !known.dropsSlash))) continue;
        const { pattern } = variant.rule;
        // A rule as long as this one that decides the URL was written for it.
        const isSettled = (rules[decisions.ranks[entry]!]?.pattern.length ?? -1) >= pattern.length - 1;
        if (!isSettled && !matches(pattern, comparablePath(path, reading)))
          found.set(variant.rule, { variant, path });
      }
    });
  }
  return Array.from(found.values(), ({ variant, path }) => missOf(site, agent, variant, path));
}

export function* nearMiss(site: JudgedSite): Sliced<Problem[]> {
  const byLine = new Map<number, Problem>();
  for (const verdicts of site.verdicts.toReversed()) {
    for (const found of yield* missesFor(site, verdicts)) byLine.set(found.line, found);
  }
  return [...byLine.values()];
}
