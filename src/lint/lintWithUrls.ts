import type { RobotsFile } from '../robots/parse.ts';
import { requestPath } from '../robots/url.ts';
import { buildSite } from '../site/site.ts';
import { finish } from '../site/slices.ts';
import { sourceOfPaths } from '../site/sources/source.ts';
import { lintWithSite } from './lintSite.ts';
import type { LintOptions, Problem } from './problem.ts';

export interface LintWithUrlsOptions extends LintOptions {
  /** The site's URLs or paths. Their hosts are not looked at. */
  readonly urls?: readonly string[] | undefined;
}

/** What a file does that its author probably did not mean, in the order of its lines. */
export function lintWithUrls(file: RobotsFile, options: LintWithUrlsOptions = {}): Problem[] {
  const { urls = [] } = options;
  if (!Array.isArray(urls) || urls.some((url) => typeof url !== 'string'))
    throw new TypeError('Expected urls to be an array of strings.');
  const source = sourceOfPaths('', 'list', urls.map(requestPath));
  const { index } = buildSite([source], { origin: '', includedOrigins: [] });
  return finish(lintWithSite(file, options, index));
}
