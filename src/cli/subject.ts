import { type Gap, gapsOfSources } from '../analysis/gaps.ts';
import { type Subject, subjectOf } from '../analysis/subject.ts';
import { siteAfterRedirects } from '../live/address.ts';
import { parse } from '../robots/parse.ts';
import type { Check } from '../site/checks/check.ts';
import { loadedChildren } from '../site/import/children.ts';
import { mainOrigin } from '../site/import/origins.ts';
import type { Scope } from '../site/site.ts';
import { type Source, summaryOf } from '../site/sources/source.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Options } from './options.ts';
import { gapsOfRobots, type RobotsInput } from './robotsInput.ts';
import type { UrlLists } from './urlLists.ts';

/** All that a command has read. */
export interface CommandInputs {
  readonly robots: RobotsInput;
  readonly baseline?: RobotsInput;
  readonly lists?: UrlLists;
  /** Those that did not come with `--urls`: logs, a project's, the URLs on the command line. */
  readonly sources?: readonly Source[];
  readonly project?: Workspace | null;
  readonly checks?: readonly Check[];
}

const sourcesIn = ({ sources = [], lists }: CommandInputs): Source[] => [
  ...sources,
  ...(lists?.sources ?? []),
];

/** The site that the file is for, and the other origins that the user has put with it. */
export function ownScope(inputs: CommandInputs, { origins }: Pick<Options, 'origins'>): Scope {
  const { robots, baseline, project, checks = [] } = inputs;
  const response = robots.response ?? baseline?.response;
  const asked = response ? [new URL(response.url)] : [];
  const candidates = [
    ...origins,
    ...asked.map((url) => siteAfterRedirects(url, response!.finalUrl).origin),
    project?.origin,
    mainOrigin(sourcesIn(inputs)),
    checks.find(({ origin }) => origin)?.origin,
  ];
  return {
    origin: candidates.find(Boolean) ?? '',
    includedOrigins: [...origins, ...asked.map(({ origin }) => origin), ...(project?.includedOrigins ?? [])],
  };
}

/** What the lists lack. Where sitemaps were followed, the reason is known too. */
export function gapsOfLists({ sources, reports, lists }: UrlLists): Gap[] {
  const summaries = sources.map(summaryOf);
  const followed = new Set(lists.flatMap(({ via, source }) => (via === 'file' ? [] : source.name)));
  const gaps = gapsOfSources(summaries).filter(
    (gap) => gap.kind !== 'sitemaps-missing' || !followed.has(gap.source),
  );
  // One that is cut off was read, and one that could not be fetched may have been given by hand.
  const read = loadedChildren(summaries);
  for (const { failures, unread: count, limits } of reports) {
    for (const failure of failures)
      if (!read.has(failure.url)) gaps.push({ kind: 'sitemap-failed', ...failure });
    if (count > 0) gaps.push({ kind: 'sitemaps-unread', count, limits });
  }
  return gaps;
}

/**
 * The one way from what a command has read to a subject. The URLs of every origin count, unless the user has chosen
 * origins, or has checks: another site's pages must not answer for this one's.
 */
export function subjectFor(inputs: CommandInputs, options: Pick<Options, 'origins'>): Subject {
  const { robots, baseline, lists, project, checks = [] } = inputs;
  const sources = sourcesIn(inputs);
  const own = ownScope(inputs, options);
  const takesAll = options.origins.length === 0 && checks.length === 0;
  const others = sources.flatMap((source) => source.lists.filter(({ kind }) => takesAll && kind === 'page'));
  const scope = { ...own, includedOrigins: [...own.includedOrigins, ...others.map(({ origin }) => origin)] };
  return subjectOf(parse(robots.text), sources, scope, {
    ...(baseline && { baseline: parse(baseline.text) }),
    encoding: robots.encoding,
    checks,
    muted: project?.mutedProblems ?? [],
    gaps: [
      ...(baseline ? [baseline, robots] : [robots]).flatMap(gapsOfRobots),
      ...gapsOfSources((inputs.sources ?? []).map(summaryOf)),
      ...(lists ? gapsOfLists(lists) : []),
    ],
  });
}
