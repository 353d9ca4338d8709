import { oncePer } from '../../robots/cached.ts';
import { globOf } from '../../robots/compare/shape.ts';
import { insertAfter } from '../../robots/edits/textEdit.ts';
import { PatternList } from '../../robots/matcher/patternList.ts';
import { lineAt } from '../../robots/parse.ts';
import { comparablePath, matches, type Pattern, type Range } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import type { Rule } from '../../robots/rules.ts';
import { inSlices, type Sliced } from '../../site/slices.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import type { CrawlerVerdicts, JudgedSite } from '../judgedSite.ts';
import type { LoosePattern } from '../looseSearch.ts';
import { loosen, looseSearchOf, PRINTABLE_ESCAPE } from '../looseSearch.ts';
import { siblingOf, valueRange } from '../records.ts';

type Data = {
  value: string;
  differs: 'case' | 'escape' | 'slash' | 'slash-and-spelling';
};

// A rule that decides nothing is matched again loosely: in lower case, with its escapes decoded and, for a folder,
// as a page. `/Cart/` so finds `/cart?add=7`.

/** Each character of a loose text comes from one of these. */
const UNIT = new RegExp(`${PRINTABLE_ESCAPE.source}|.`, 'gis');

interface Variant extends LoosePattern {
  readonly rule: Rule;
  readonly dropsSlash: boolean;
}

function variantOf(rule: Rule, pattern: Pattern, dropsSlash: boolean): Variant {
  return { rule, pattern, glob: globOf(pattern), dropsSlash };
}

/** Kept, since most rules outlast an edit. The first is the rule itself, loosened. */
const variantsOf = oncePer((rule: Rule): Variant[] => {
  const { pattern } = rule;
  const pieces = pattern.pieces.map(loosen);
  const variants = [variantOf(rule, { ...pattern, pieces }, false)];
  const kept = pieces.at(-1) === '' && !pattern.anchored ? pieces.slice(0, -1) : pieces;
  const last = kept.at(-1) ?? '';
  if (pattern.anchored || !/[^/]\/$/.test(last) || kept.some((piece) => piece.includes('?'))) return variants;
  const asPage = (end: string): Variant =>
    variantOf(
      rule,
      { ...pattern, pieces: kept.with(-1, last.slice(0, -1) + end), anchored: end === '' },
      true,
    );
  return [...variants, asPage(''), asPage('?')];
});

/** A variant's pattern, spelt as a path spells it. */
function speltAs(path: string, { pattern }: Variant): string {
  const units = path.match(UNIT) ?? [];
  const ranges: Range[] = [];
  matches(pattern, loosen(path), 0, ranges);
  return ranges.map(({ from, to }) => units.slice(from, to).join('')).join('*');
}

function missOf({ file }: JudgedSite, agent: string, variant: Variant, path: string): Found<Data> {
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

function* missesFor(site: JudgedSite, { agent, ruleSet, decisions }: CrawlerVerdicts): Sliced<Found<Data>[]> {
  const { file, index } = site;
  const { rules, reading } = ruleSet;
  const counts = decisions.ranks.counts();
  // A value with a space, or with no slash to start it, has a problem of its own.
  const idle = rules.filter(
    (rule, rank) => !counts[rank] && !rule.implied && /^[/*]\S*$/.test(lineAt(file, rule.line).value),
  );
  const search = looseSearchOf(index);
  yield* search.seek(idle.flatMap(variantsOf));
  const mayMatch = (variant: Variant): boolean => search.mayMatch(variant);
  const suspects = idle.filter((rule) => variantsOf(rule).some(mayMatch));
  if (suspects.length === 0) return [];
  // Where another rule has the URLs' spelling, this one is for a spelling that the list lacks.
  const working = new Set(rules.filter((_, rank) => counts[rank]).map((rule) => variantsOf(rule)[0]!.glob));
  const isAlone = (variants: readonly Variant[]): boolean => !variants.some(({ glob }) => working.has(glob));
  const found = new Map<Rule, { variant: Variant; path: string }>();
  for (const allow of [false, true]) {
    const variants = suspects
      .filter((rule) => rule.allow === allow)
      .map(variantsOf)
      .filter(isAlone)
      .flat()
      .filter(mayMatch);
    const patterns = variants.map(({ pattern }) => pattern);
    const loose = new PatternList(patterns, READINGS.google);
    yield* inSlices(variants.length > 0 ? index.size : 0, (from, to) => {
      for (let entry = from; entry < to; entry++) {
        if (!search.matched[entry] || decisions.isBlocked(entry) !== allow) continue;
        const path = index.path(entry);
        const variant = variants[loose.rank(loosen(path))];
        const known = variant && found.get(variant.rule)?.variant;
        // The folder in another spelling says more than its page does.
        if (!variant || (known && (variant.dropsSlash || !known.dropsSlash))) continue;
        const { pattern } = variant.rule;
        // A rule as long as this one that decides the URL was written for it.
        const isSettled = (rules[decisions.ranks.at(entry)]?.pattern.length ?? -1) >= pattern.length - 1;
        if (!isSettled && !matches(pattern, comparablePath(path, reading)))
          found.set(variant.rule, { variant, path });
      }
    });
  }
  return Array.from(found.values(), ({ variant, path }) => missOf(site, agent, variant, path));
}

function* find(site: JudgedSite): Generator<Found<Data> | void> {
  const byLine = new Map<number, Found<Data>>();
  for (const verdicts of site.verdicts.toReversed()) {
    for (const found of yield* missesFor(site, verdicts)) byLine.set(found.line, found);
  }
  yield* byLine.values();
}

export const nearMiss = defineCheck({ id: 'near-miss', severity: 'warning', needs: 'site', find });
