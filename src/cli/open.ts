import { basename, dirname, resolve } from 'node:path';
import type { Page } from '../analysis/answers.ts';
import { robotsUrlOf, siteAfterRedirects } from '../live/address.ts';
import { fetchSitemaps } from '../live/sitemaps.ts';
import { openText } from '../robots/open.ts';
import { hasScheme, siteUrl } from '../robots/typed/address.ts';
import { requestPath } from '../robots/url.ts';
import { mainOrigin } from '../site/import/origins.ts';
import { workspaceForSite } from '../workspace/fromSite.ts';
import { packSource } from '../workspace/packSource.ts';
import { withVersion } from '../workspace/versions.ts';
import { newWorkspace } from '../workspace/workspace.ts';
import { type Context, EXIT, InputError } from './context.ts';
import { fetchPages, noteCrawl } from './crawl.ts';
import { STANDARD_INPUT, statOf } from './files.ts';
import { noteGaps, noteImports } from './notes.ts';
import type { Options } from './options.ts';
import { explain, readRobotsInput, webUrlOf } from './robotsInput.ts';
import { pageOf } from './scope.ts';
import { DEFAULT_PORT, type HandOver, serve } from './server.ts';
import { gapsOfLists } from './subject.ts';
import { UrlLists } from './urlLists.ts';

/** A mistyped `robots.txt` should be "no such file", not a look-up of that host. */
const FILE_NAME = /^[^/]*\.(txt|[jt]s|json|xml|csv|html?|php|gz|bak|old|new)$/i;

/** The site that an argument names; null when it stands for a local file. */
export async function siteOf(argument: string, context: Context): Promise<URL | null> {
  if (hasScheme(argument)) return webUrlOf(argument, context);
  if (FILE_NAME.test(argument) || (await statOf(argument))?.isDirectory() === false) return null;
  return siteUrl(argument);
}

/** Every site's file has the same name, so its folder says more. */
function workspaceName(path: string): string {
  if (path === STANDARD_INPUT) return 'robots.txt';
  return basename(path) === 'robots.txt' ? `${basename(dirname(resolve(path)))}/robots.txt` : basename(path);
}

async function gather(
  argument: string,
  typed: readonly Page[],
  options: Options,
  context: Context,
): Promise<HandOver> {
  const asked = await siteOf(argument, context);
  const robotsAddress = asked?.pathname.endsWith('.txt') ? asked.href : asked && robotsUrlOf(asked);
  const robots = await readRobotsInput(robotsAddress ?? argument, context, !options.fetching);
  const { text, encoding, response } = robots;
  const site = asked && response && siteAfterRedirects(asked, response.finalUrl);
  const lists = new UrlLists(context, options);
  await lists.addAll(options.urls);

  if (response) context.terminal.note(explain(response, context));
  const sitemaps =
    site && options.sitemaps && options.fetching !== 'inspect'
      ? await lists.addSitemaps((how) => fetchSitemaps(text, site, context.network, how))
      : null;
  const [
    origin = site?.origin ?? (mainOrigin(lists.sources) || (typed[0]?.origin ?? '')),
    ...includedOrigins
  ] = options.origins;
  const start = site && !site.pathname.endsWith('.txt') ? requestPath(site.href) : undefined;
  const crawl =
    options.fetching &&
    (await fetchPages(
      { origin, start, robots, typed, lists, hasReadSitemaps: sitemaps !== null },
      options,
      context,
    ));
  noteImports(lists, context);
  if (crawl) noteCrawl(crawl, origin, context);
  noteGaps(gapsOfLists(lists), context);

  const opened = site
    ? workspaceForSite(site, robots, [])
    : newWorkspace({
        ...openText(text, encoding),
        versions: robots.printed ? [] : withVersion([], openText(text), 'opened', Date.now()),
        name: workspaceName(argument),
        generator: robots.printed?.generator ?? null,
      });
  return {
    workspace: { ...opened, origin, includedOrigins, sources: lists.sources.map(packSource) },
    report: response && { response, sitemaps },
    // What a list names has no say in where the server goes, and a pipe cannot be saved to.
    grant: {
      path:
        !asked && argument !== STANDARD_INPUT && (await statOf(argument))?.isFile()
          ? resolve(argument)
          : null,
      origins: [...new Set([...(site ? [site.origin] : []), ...options.origins])],
      hasCredentials: Object.keys(options.headers).length > 0,
    },
  };
}

export async function open(options: Options, context: Context): Promise<number> {
  const [argument, ...addresses] = options.operands;
  if (!argument || (addresses.length > 0 && !options.fetching))
    throw new InputError(context.messages.usage.open);
  const typed = addresses.map((address) => pageOf(address, context));
  await serve(context, options.port ?? DEFAULT_PORT, () => gather(argument, typed, options, context));
  return EXIT.ok;
}

export async function serveApp(options: Options, context: Context): Promise<number> {
  await serve(context, options.port ?? DEFAULT_PORT);
  return EXIT.ok;
}
