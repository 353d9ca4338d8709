import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { oncePer } from '../../robots/cached.ts';
import { encodePattern } from '../../robots/escapes.ts';
import type { Line } from '../../robots/line.ts';
import { RuleSet } from '../../robots/matcher/ruleSet.ts';
import { lineAt } from '../../robots/parse.ts';
import type { Rule } from '../../robots/rules.ts';
import type { SiteIndex } from '../../site/siteIndex.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { blockedBy } from '../examples.ts';
import { firstPaths, type JudgedSite } from '../judgedSite.ts';
import { MAIN_CRAWLERS, rulesOf } from '../readers.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  value: string;
  keepsPage: boolean;
};

/** The characters that can carry on the last word of a path. */
const WORD_CHARACTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.%';
const PATHS_TRIED = 20;

/** Some paths that carry on a prefix's last word. A large folder is stepped over, never walked. */
function longerNames(site: SiteIndex, prefix: string): string[] {
  const first = firstPaths(site, prefix, PATHS_TRIED);
  if (first.length < PATHS_TRIED) return first.filter((path) => /^[\w.%-]/.test(path.slice(prefix.length)));
  return Array.from(WORD_CHARACTERS).flatMap((next) => firstPaths(site, prefix + next, PATHS_TRIED));
}

function usesOf(site: SiteIndex, prefix: string): { isFolder: boolean; isPage: boolean } {
  const has = (suffix: string): boolean => firstPaths(site, prefix + suffix, 1).length > 0;
  return { isFolder: has('/'), isPage: site.indexOf(prefix) >= 0 || has('?') };
}

/** A final `*` says that longer names are meant, unless it follows a name that the site has, as in `/en*`. */
function endsInName(site: SiteIndex, value: string): boolean {
  if (!/^\/[^*?$]*[^*?$/._=-]\*?$/.test(value)) return false;
  if (!value.endsWith('*')) return true;
  const { isFolder, isPage } = usesOf(site, encodePattern(value.slice(0, -1)));
  return isFolder || isPage;
}

/** What the site says of a rule's value. Most lines outlast an edit, and so are looked up once. */
const reachOf = oncePer((site: SiteIndex) =>
  oncePer(({ value }: Line): 'no-name' | 'name' | 'longer-names' => {
    if (!endsInName(site, value)) return 'no-name';
    return longerNames(site, encodePattern(value.replace(/\*$/, ''))).length > 0 ? 'longer-names' : 'name';
  }),
);

function overreach(
  run: Run,
  site: SiteIndex,
  line: Line,
  agent: string,
  others: RuleSet,
): Found<Data> | null {
  const { file } = run;
  const value = line.value.replace(/\*$/, '');
  const prefix = encodePattern(value);
  const names = longerNames(site, prefix);
  const { isFolder, isPage } = usesOf(site, prefix);
  // With no page or folder of that name, `/search` is meant for `/search.php`, and `/2019` for `/2019-01`.
  const isOtherName = (path: string): boolean =>
    value !== line.value
      ? /[a-z\d]/i.test(path.charAt(prefix.length))
      : isFolder || isPage || (/[a-z]$/i.test(prefix) && /[a-z_-]/i.test(path.charAt(prefix.length)));
  const path = names.find(
    (name) => isOtherName(name) && others.allows(name) && blockedBy(run, line, [agent], name),
  );
  if (path === undefined) return null;

  const keepsPage = isPage || !isFolder;
  const patterns = keepsPage ? [`${value}/`, `${value}$`, `${value}?`] : [`${value}/`];
  return problem(
    file,
    line,
    { value: line.value, keepsPage },
    {
      ...valueRange(file, line),
      example: { path, agent, allowed: false },
      fix: replaceValue(file, line, ...patterns),
    },
  );
}

function find(run: JudgedSite): Iterable<Found<Data>> {
  const { file, index: site } = run;
  const byLine = new Map<number, Found<Data> | null>();
  const done = new Set<RuleSet>();
  for (const agent of [...MAIN_CRAWLERS, ANY_AGENT]) {
    const ruleSet = rulesOf(file, agent);
    if (done.has(ruleSet)) continue;
    done.add(ruleSet);
    const reach = (rule: Rule): string => (rule.allow ? 'no-name' : reachOf(site)(lineAt(file, rule.line)));
    const suspects = ruleSet.rules.filter((rule) => reach(rule) === 'longer-names');
    if (suspects.length === 0) continue;
    const others = new RuleSet(
      ruleSet.rules.filter((rule) => reach(rule) === 'no-name'),
      ruleSet.reading,
    );
    for (const { line } of suspects) {
      if (!byLine.has(line)) byLine.set(line, overreach(run, site, lineAt(file, line), agent, others));
    }
  }
  return [...byLine.values()].filter((found) => found !== null);
}

export const prefixOverreach = defineCheck({
  id: 'prefix-overreach',
  severity: 'warning',
  needs: 'site',
  find,
});
