import type { LintOptions, Problem } from '../lint/problem.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { requestPath } from '../robots/url.ts';
import { finish } from '../site/slices.ts';
import { sourceOfPaths } from '../site/sources/source.ts';
import { problems } from './problems.ts';
import { subjectOf } from './subject.ts';

export interface LintWithUrlsOptions extends LintOptions {
  /** The site's URLs or paths. Their hosts are not looked at. */
  readonly urls?: readonly string[] | undefined;
}

/** What a file does that its author probably did not mean, in the order of its lines. */
export function lintWithUrls(file: RobotsFile, options: LintWithUrlsOptions = {}): Problem[] {
  const { urls = [], origin = '', encoding = 'utf-8' } = options;
  if (!Array.isArray(urls) || urls.some((url) => typeof url !== 'string'))
    throw new TypeError('Expected urls to be an array of strings.');
  const source = sourceOfPaths('', 'list', urls.map(requestPath));
  return [
    ...finish(problems(subjectOf(file, [source], { origin, includedOrigins: [] }, { encoding }))).problems,
  ];
}
