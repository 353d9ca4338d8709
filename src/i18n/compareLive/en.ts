import type { Cause, LiveResult } from '../../workspace/liveComparison.ts';

type Sentences = readonly [headline: string, detail: string];

const results: Record<LiveResult, (host: string) => Sentences> = {
  identical: (host) => [
    'Identical',
    `Your file is live on ${host}. You are done. Crawlers may keep their earlier copy for about a day.`,
  ],
  'behind-cloudflare': (host) => [
    'Your file is live',
    `${host} serves it, with lines from Cloudflare added. Crawlers read both.`,
  ],
  'same-meaning': (host) => [
    'Same meaning',
    `The text on ${host} is not exactly yours, but it tells every crawler the same thing.`,
  ],
  'same-verdicts': (host) => [
    'Different',
    `${host} blocks the same URLs as your file, but other lines differ, such as a sitemap, a delay or an AI signal.`,
  ],
  different: (host) => ['Different', `The rules that are live on ${host} are not the ones in your file.`],
  undecided: (host) => [
    'Different text',
    `The rules on ${host} and yours are too intricate to tell whether they mean the same.`,
  ],
};

const causes: Record<Cause['id'], (host: string) => Sentences> = {
  missing: () => [
    'The file is not uploaded.',
    'The site has no robots.txt of its own. If you uploaded one, check that it is in the top folder and named exactly robots.txt.',
  ],
  page: () => [
    'A web page is served in its place.',
    'Many sites answer with a page when a file is missing. Check that yours is in the top folder, and that no redirect or rewrite catches its address.',
  ],
  'no-file': () => [
    'The file is not uploaded, or a web page is served in its place.',
    'Check that it is in the top folder and named exactly robots.txt, and that no redirect or rewrite catches its address.',
  ],
  cached: () => [
    'A cache still serves the old copy.',
    'Your new file is on the server. Clear the cache of your CDN, hosting or caching plugin, or wait for it to expire.',
  ],
  cloudflare: () => [
    'Cloudflare puts its own lines in front.',
    'If you do not want them, turn off its robots.txt setting, under Security → Settings → Bot traffic in Cloudflare.',
  ],
  'added-lines': () => [
    'Your file is there, with lines added.',
    'A CDN, a plugin or your platform adds them. Look for a robots.txt or AI crawler setting there.',
  ],
  'not-uploaded': () => [
    'Your new file is probably not uploaded yet.',
    'The site still serves an earlier version. If you have uploaded it, check the folder and the name, and clear the cache of your CDN or hosting.',
  ],
  'edited-since': () => [
    'You have edited the file since you downloaded it.',
    'The site serves your last download. Download the file again and publish it.',
  ],
  staging: () => [
    'This looks like the file of a test site.',
    'It keeps Google out of the whole site. If the site is meant to be found, replace it now, and check that your next deployment does not bring it back.',
  ],
  'staging-host': (host) => [
    'This looks like the file of a test site.',
    `Its sitemap is on ${host}. Check which file your deployment copies.`,
  ],
  unknown: () => [
    'This is not one of your versions.',
    'Yours may not be uploaded yet, or a cache may serve an old copy. It may also have been changed by your platform, a plugin or a colleague.',
  ],
};

export const en = {
  results,
  causes,
  addressHint: 'Portero reads the robots.txt there, and compares it with yours.',
  compare: 'Compare',
  otherAddress: 'Change the address',
  again: 'Check again',
  done: 'Done',
  effect: 'What your file would change',
  lines: 'The lines, from the live file to yours',
  makeBaseline: 'Use the live file as the baseline',
  baselineHint: 'The Changes panel measures your edits from the baseline.',
};
