import { cached } from '../../robots/cached.ts';
import { ASSET_USES, type AssetUse } from '../../site/pages/pageFacts.ts';
import { assetNeeds } from '../../site/pages/sitePages.ts';
import { type PageCheck, problem } from '../check.ts';
import { allowingFiles } from '../exceptions.ts';
import type { JudgedSite } from '../judgedSite.ts';
import type { Finding } from '../pageChecks.ts';
import { MAIN_CRAWLERS, PREVIEW_CRAWLERS, rulesOf } from '../readers.ts';

type Data = {
  use: AssetUse;
  files: number;
  pages: number;
  somePages: string[];
};

const PAGES_NAMED = 3;

/** For each use, who fetches the file, and who must first have read the page that names it. */
const FETCHERS: Readonly<Record<AssetUse, readonly (readonly [ofFile: string, ofPage: string])[]>> = {
  rendering: MAIN_CRAWLERS.map((agent) => [agent, agent]),
  favicon: [['Googlebot-Image', 'Googlebot']],
  preview: PREVIEW_CRAWLERS.map((agent) => [agent, agent]),
};

function* blockedFor(
  { file, index }: JudgedSite,
  use: AssetUse,
  [agent, pageAgent]: readonly [string, string],
): Generator<Finding<AssetUse>> {
  const openPages = new Map<readonly number[], number[]>();
  const openOf = (pages: readonly number[]): number[] =>
    cached(openPages, pages, () => pages.filter((page) => rulesOf(file, pageAgent).allows(index.path(page))));
  for (const [asset, { [use]: needing }] of assetNeeds(index)) {
    if (!needing) continue;
    const path = index.path(asset);
    const rule = rulesOf(file, agent).decide(path);
    if (!rule || rule.allow) continue;
    const pages = needing.map(openOf).filter((group) => group.length > 0);
    if (pages.length > 0) yield { line: rule.line, agent, path, kind: use, pages };
  }
}

export const neededFileBlocked: PageCheck<'needed-file-blocked', Data, AssetUse> = {
  id: 'needed-file-blocked',
  severity: 'warning',
  needs: 'pages',
  *find(site) {
    for (const use of ASSET_USES) for (const agents of FETCHERS[use]) yield* blockedFor(site, use, agents);
  },
  report: ({ line, kind, paths, pages, page, example }, { file, index }) => {
    const others = pages.slice(0, PAGES_NAMED).map((entry) => index.path(entry));
    return problem(
      file,
      line,
      {
        use: kind,
        files: paths.length,
        pages: pages.length,
        somePages: [...new Set([page, ...others])].slice(0, PAGES_NAMED),
      },
      { example, fix: allowingFiles(file, line, paths) },
    );
  },
};
