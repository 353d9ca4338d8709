import { defineCheck, type Found, problem } from '../check.ts';
import { blockedByLine, entriesWhere, type JudgedSite } from '../judgedSite.ts';

type Data = {
  urls: number;
};

export const sitemapEntries = entriesWhere((index, entry) => index.number('inSitemap', entry) > 0);

/** One problem for each line that blocks some. Only the owner knows whether the rule or the sitemap is wrong. */
function find(site: JudgedSite): Found<Data>[] {
  return blockedByLine(site, () => sitemapEntries(site.index)).map(({ line, entries, example }) =>
    problem(site.file, line, { urls: entries.length }, { example }),
  );
}

export const sitemapUrlBlocked = defineCheck({
  id: 'sitemap-url-blocked',
  severity: 'warning',
  needs: 'site',
  find,
});
