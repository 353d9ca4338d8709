import { blockedByLine, entriesWhere, type JudgedSite } from '../judgedSite.ts';
import { type Problem, problem } from '../problem.ts';

export const sitemapEntries = entriesWhere((index, entry) => index.number('inSitemap', entry) > 0);

/** One problem for each line that blocks some. Only the owner knows whether the rule or the sitemap is wrong. */
export function sitemapUrlBlocked(site: JudgedSite): Problem[] {
  return blockedByLine(site, () => sitemapEntries(site.index)).map(({ line, entries, example }) =>
    problem('sitemap-url-blocked', site.file, line, { urls: entries.length }, { example }),
  );
}
