import { compareAll, overallResult } from '../crawlers/compare.ts';
import { newLockouts } from '../crawlers/lockouts.ts';
import { recordChanges } from '../crawlers/recordChanges.ts';
import { parse, type RobotsFile } from '../robots/parse.ts';
import { originOf } from '../robots/url.ts';
import { ownPartOf } from './cloudflare.ts';
import type { PastVersion } from './versions.ts';
import type { Workspace } from './workspace.ts';

/** What a site was found to serve as its robots.txt. */
export interface LiveFile {
  /** `no-file`: the user saw an error or a page there, and did not say which. */
  readonly answer: 'rules' | 'missing' | 'page' | 'no-file';
  /** With LF line ends. Empty unless the answer is `rules`. */
  readonly text: string;
  /** What it served at an address that no cache had seen. Null when that was not asked or did not work. */
  readonly pastCache: string | null;
}

export type LiveResult =
  'identical' | 'behind-cloudflare' | 'same-meaning' | 'same-verdicts' | 'different' | 'undecided';

export type Cause =
  | { readonly id: 'missing' | 'page' | 'no-file' | 'cached' | 'cloudflare' | 'added-lines' }
  | { readonly id: 'not-uploaded' | 'edited-since' | 'staging' | 'unknown' }
  | { readonly id: 'staging-host'; readonly host: string };

export type History = Pick<Workspace, 'versions' | 'baseline'>;

export interface LiveComparison {
  readonly result: LiveResult;
  /** The likely reasons why the site does not serve the user's text. */
  readonly causes: readonly Cause[];
}

/** Line ends aside, since platforms change them and a paste does not show them. */
export const isSameText = (a: string, b: string): boolean => a.trim() === b.trim();

const STAGING_LABEL = /(^|[.-])(staging|stage|dev|test|preview|preprod|uat|localhost)[.:\d-]/;

function sitemapHosts(file: RobotsFile): string[] {
  return file.lines
    .filter((line) => line.field === 'sitemap')
    .flatMap((line) => originOf(line.value)?.replace(/^https?:\/\//, '') ?? []);
}

function stagingCause(mine: RobotsFile, live: RobotsFile): Cause | null {
  const closesSearch = newLockouts(mine, live).some(({ agent }) => agent === 'Googlebot');
  if (closesSearch) return { id: 'staging' };
  const own = new Set(sitemapHosts(mine));
  const host = sitemapHosts(live).find((each) => !own.has(each) && STAGING_LABEL.test(each));
  return host ? { id: 'staging-host', host } : null;
}

/** Why the site's own text is not the user's, going by the texts that the user has had. */
function causeInHistory(mine: string, served: string, earlier: readonly PastVersion[]): Cause | null {
  const known = earlier.find(({ text }) => isSameText(text, served));
  const downloaded = known?.dates.downloaded;
  const isLastDownload =
    downloaded !== undefined && earlier.every(({ dates }) => (dates.downloaded ?? 0) <= downloaded);
  if (known) return { id: isLastDownload ? 'edited-since' : 'not-uploaded' };
  const holdsMine = mine.trim() !== '' && `\n${served}\n`.includes(`\n${mine.trim()}\n`);
  return holdsMine ? { id: 'added-lines' } : null;
}

function causesOf(mine: RobotsFile, live: LiveFile, earlier: readonly PastVersion[]): Cause[] {
  const served = ownPartOf(live.text);
  const inFront: Cause[] = served === live.text ? [] : [{ id: 'cloudflare' }];
  if (live.answer === 'rules' && isSameText(served, mine.text)) return inFront;
  if (live.pastCache !== null && isSameText(ownPartOf(live.pastCache), mine.text))
    return [{ id: 'cached' }, ...inFront];
  if (live.answer !== 'rules') return [{ id: live.answer }];
  if (inFront.length > 0 && served.trim() === '') return [{ id: 'missing' }, ...inFront];
  const found = [stagingCause(mine, parse(served)), causeInHistory(mine.text, served, earlier)].filter(
    (cause) => cause !== null,
  );
  return [...(found.length > 0 ? found : [{ id: 'unknown' } as const]), ...inFront];
}

/** A field that Portero does not know may still mean something to some crawler. */
function unknownRecords({ lines }: RobotsFile): string {
  const unknown = lines.filter((line) => line.hasColon && line.field === null && line.googleField === null);
  return [...new Set(unknown.map(({ name, value }) => `${name.toLowerCase()}: ${value}`))].sort().join('\n');
}

function resultOf(mine: RobotsFile, live: RobotsFile): LiveResult {
  const verdicts = overallResult(compareAll(live, mine));
  if (verdicts !== 'same') return verdicts;
  const saysTheSame = recordChanges(live, mine).length === 0 && unknownRecords(live) === unknownRecords(mine);
  return saysTheSame ? 'same-meaning' : 'same-verdicts';
}

/** The texts that have been the user's. One that was only ever seen live may be anyone's. */
function ownVersions({ versions, baseline }: History): PastVersion[] {
  const own = versions.filter(({ dates }) => dates.opened ?? dates.downloaded ?? dates.replaced);
  return versions.some(({ text }) => text === baseline.text) ? own : [...own, { ...baseline, dates: {} }];
}

/** How the site's file stands to the user's. */
export function compareWithLive(mine: RobotsFile, live: LiveFile, history: History): LiveComparison {
  const hasFile = live.answer === 'rules';
  if (hasFile && isSameText(live.text, mine.text)) return { result: 'identical', causes: [] };
  const served = ownPartOf(live.text);
  const isBehindCloudflare = served !== live.text && served.trim() !== '';
  if (isBehindCloudflare && resultOf(mine, parse(served)) === 'same-meaning')
    return { result: 'behind-cloudflare', causes: [{ id: 'cloudflare' }] };
  const result = resultOf(mine, parse(live.text));
  const causes = causesOf(mine, live, ownVersions(history));
  // A file that only lost its comments or spacing on the way needs no explaining.
  const needsNone = result === 'same-meaning' && causes.every(({ id }) => id === 'unknown');
  return { result, causes: needsNone ? [] : causes };
}

export const isPublished = ({ result, causes }: LiveComparison): boolean =>
  result === 'identical' ||
  result === 'behind-cloudflare' ||
  (result === 'same-meaning' && causes.length === 0);
