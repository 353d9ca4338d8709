import { isNoRobotsTxt } from '../lint/findProblems.ts';
import type { Check } from '../site/checks/check.ts';
import { checkLine, readChecksFile } from '../site/checks/checksFile.ts';
import { urlJudge } from '../site/checks/judgeUrl.ts';
import type { CheckResult } from '../site/checks/results.ts';
import { runChecks, urlsOf } from '../site/checks/runChecks.ts';
import type { Sliced } from '../site/slices.ts';
import { isForeign } from '../site/sources/scope.ts';
import { type Gap, gapsOfSources } from './gaps.ts';
import type { Subject } from './subject.ts';

/** For each check, on screen. The counts are always of all its URLs. */
const FINDINGS_LISTED = 500;

/** With one of these, the site may have URLs that nobody has seen. */
const HIDE_URLS: readonly Gap['kind'][] = [
  'sitemap-failed',
  'sitemaps-missing',
  'sitemaps-unread',
  'cut-off',
  'crawl-ended',
];

interface ChecksWanted {
  /** By default, all the subject's. */
  readonly some?: readonly Check[] | undefined;
  readonly mostFindings?: number;
}

/** A result for each check, with the findings for at most `mostFindings` of its URLs. None holds across a gap. */
export function* checks(
  subject: Subject,
  { some = subject.checks, mostFindings = FINDINGS_LISTED }: ChecksWanted = {},
): Sliced<CheckResult[]> {
  const { file, summaries, gaps } = subject;
  const results = yield* runChecks(some, subject, mostFindings);
  const lacksUrls = gaps.some(({ kind }) => HIDE_URLS.includes(kind));
  const cutOff = gapsOfSources(summaries).flatMap((gap) => ('source' in gap ? gap.source : []));
  const isUnseen = results.length > 0 && isNoRobotsTxt(file);
  if (isUnseen) gaps.push({ kind: 'not-robots-txt', name: 'robots.txt' });
  return results.map((result) => {
    const { check, coverage, outcome, list } = result;
    if (coverage === 'missing') gaps.push({ kind: 'list-missing', source: check.name ?? '' });
    const hasGap = isUnseen || (coverage === 'known' && lacksUrls) || (list && cutOff.includes(list.name));
    return hasGap && outcome === 'holds' ? { ...result, outcome: 'unverified' } : result;
  });
}

/** The request paths on the site that some checks cover, or only those that fail. */
export function checkedPaths(
  subject: Subject,
  { some, which }: { some: readonly Check[]; which: 'all' | 'failing' },
): string[] {
  const paths = new Set<string>();
  for (const check of some) {
    const judge = urlJudge(check, subject);
    for (const url of urlsOf(check, subject)) {
      const isWanted =
        which === 'all' ? !isForeign(url.origin ?? null, subject.scope) : judge(url).outcome === 'fails';
      if (isWanted) paths.add(url.path);
    }
  }
  return [...paths];
}

/** The text of a file of checks, or what keeps it from saying all that the checks do. */
export type ChecksText =
  { readonly text: string } | { readonly emptyList: string } | { readonly contradiction: string };

/** A file of checks cannot name a list, so it has a line for each of its URLs. It holds no references. */
export function checksFile(subject: Subject): ChecksText {
  let lines = subject.checks.filter(({ about }) => about !== 'source').map(checkLine);
  for (const check of subject.checks.filter(({ about }) => about === 'source')) {
    const name = (check.name ?? '').replace(/\s+/g, ' ');
    const own = Array.from(urlsOf(check, subject), ({ path, origin = '' }) => {
      const elsewhere = isForeign(origin, subject.scope) ? origin : '';
      return checkLine({ ...check, about: 'url', target: path, origin: elsewhere });
    });
    if (own.length === 0) return { emptyList: name };
    lines = lines.concat('', `# ${name}`, own);
  }
  const text = `${lines.join('\n')}\n`;
  const clash = readChecksFile(text).badLines.find(({ fault }) => fault === 'contradicts');
  return clash ? { contradiction: clash.text } : { text };
}
