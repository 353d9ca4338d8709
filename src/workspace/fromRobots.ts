import type { OpenedRobots } from '../robots/open.ts';
import { parse } from '../robots/parse.ts';
import { siteName } from '../robots/typed/address.ts';
import { originOf } from '../robots/url.ts';
import { isExample, isLesson, withoutExampleSite } from './example.ts';
import { ownOrigins } from './ownSite.ts';
import { withVersion } from './versions.ts';
import { newWorkspace, type Workspace } from './workspace.ts';

/** The site that a file seems to be for, going by its first sitemap; empty when it names none. */
export function sitemapOrigin(text: string): string {
  const sitemaps = parse(text).lines.filter((line) => line.field === 'sitemap');
  return sitemaps.map((line) => originOf(line.value)).find((origin) => origin !== null) ?? '';
}

/** What the user made for a site, rather than for one version of its file. */
export type SiteWork = Pick<
  Workspace,
  'origin' | 'basePath' | 'includedOrigins' | 'platform' | 'sources' | 'checks' | 'humans'
>;

export function siteWorkOf(workspace: Workspace): SiteWork {
  const { basePath, includedOrigins, platform, checks, humans } = workspace;
  return { ...withoutExampleSite(workspace), basePath, includedOrigins, platform, checks, humans };
}

/** Whether a workspace is for a site, going by its origin or else its file. Unknown unless both name one. */
export function isForSite(workspace: Workspace, origin: string): 'yes' | 'no' | 'unknown' {
  const own = ownOrigins(workspace);
  if (own.length === 0 && !isExample(workspace) && !isLesson(workspace))
    own.push(sitemapOrigin(workspace.text));
  if (origin === '' || !own[0]) return 'unknown';
  return own.some((each) => siteName(each) === siteName(origin)) ? 'yes' : 'no';
}

/** Whether the user has brought a site's URLs, and has never had a file to judge them by. */
export function awaitsFile({ text, versions, generator, sources }: Workspace): boolean {
  return (
    text === '' &&
    versions.length === 0 &&
    !generator &&
    sources.some(({ summary }) => summary.format !== 'example')
  );
}

export type OpenedFile = OpenedRobots & Partial<Pick<Workspace, 'generator'>>;

/** The workspace for a robots.txt that has just been opened. The origin is left to the first import, as a sitemap may be on any host. */
export function workspaceForRobots(opened: OpenedFile, fileName: string): Workspace {
  const stem = /^(robots( ?\(\d+\))?(\.(txt|[jt]s))?)?$/i.test(fileName)
    ? ''
    : fileName.replace(/\.txt$/i, '');
  return newWorkspace({
    ...opened,
    versions: opened.generator && !opened.text ? [] : withVersion([], opened, 'opened', Date.now()),
    name:
      stem ||
      sitemapOrigin(opened.text).replace(/^https?:\/\//, '') ||
      (opened.generator?.name ?? 'robots.txt'),
  });
}
