import { expect, test } from 'vitest';
import { parse } from '../../../src/robots/parse.ts';
import { compareWithLive } from '../../../src/workspace/liveComparison.ts';

const SITEMAP = 'Sitemap: https://bakery.org/sitemap.xml\n';
const MINE = `# Mine\nUser-agent: *\nCrawl-delay: 2\nDisallow: /a/\nDisallow: /b/\n\n${SITEMAP}`;
const OLD = MINE.replace('Disallow: /b/\n', '');
const DRAFT = MINE.replace('/b/', '/c/');
const POLICY = '# As a condition of accessing this website, and so on.\n\n';
const CLOUDFLARE = `${POLICY}# BEGIN Cloudflare Managed content\nUser-agent: GPTBot\nDisallow: /\n# END Cloudflare Managed Content\n`;
const SYNCED = CLOUDFLARE.replace(POLICY, '').replace(/Managed content/gi, 'Bot Preference Sync');

const version = (text, dates) => ({ text, lineEnding: 'LF', dates });
const HISTORY = [version(OLD, { opened: 1 }), version(DRAFT, { downloaded: 2 })];

function judge(live, history = HISTORY, mine = MINE) {
  const { result, causes } = compareWithLive(
    parse(mine),
    { answer: 'rules', text: '', pastCache: null, ...live },
    { versions: history, baseline: { text: OLD, lineEnding: 'LF' } },
  );
  return [result, ...causes.map(({ id }) => id)].join(' ');
}

test.each([
  ['the same text', { text: MINE }, 'identical'],
  ['the same text, less its last line end', { text: MINE.trim() }, 'identical'],
  [
    'the same records, in another order and with no comment',
    { text: `${SITEMAP}user-agent: *\ndisallow:/b/\ndisallow:/a/\ncrawl-delay: 2` },
    'same-meaning',
  ],
  ['another sitemap', { text: MINE.replace('sitemap.xml', 'map.xml') }, 'same-verdicts unknown'],
  ['another delay', { text: MINE.replace(': 2', ': 20') }, 'same-verdicts unknown'],
  [
    'a field that is not known',
    { text: MINE.replace('Crawl-delay', 'No-training: /\nCrawl-delay') },
    'same-verdicts unknown',
  ],
  ['the file from before', { text: OLD, pastCache: OLD }, 'different not-uploaded'],
  ['the last download, edited since', { text: DRAFT }, 'different edited-since'],
  ['a cached copy', { text: OLD, pastCache: MINE }, 'different cached'],
  ['a cached 404', { answer: 'missing', pastCache: MINE }, 'different cached'],
  ['no file', { answer: 'missing' }, 'different missing'],
  ['a web page', { answer: 'page' }, 'different page'],
  ['Cloudflare in front of the file', { text: CLOUDFLARE + MINE }, 'behind-cloudflare cloudflare'],
  ['its newer markers', { text: SYNCED + MINE }, 'behind-cloudflare cloudflare'],
  ['two of its blocks', { text: `${CLOUDFLARE}\n${SYNCED}\n${MINE}` }, 'behind-cloudflare cloudflare'],
  ['its block after the file', { text: MINE + SYNCED }, 'behind-cloudflare cloudflare'],
  ['a marker with no pair', { text: `${SYNCED.replace('# END', '#')}${MINE}` }, 'different added-lines'],
  ['Cloudflare in front of the old file', { text: CLOUDFLARE + OLD }, 'different not-uploaded cloudflare'],
  ['Cloudflare in front of nothing', { text: CLOUDFLARE }, 'different missing cloudflare'],
  ['only the policy of Cloudflare', { text: POLICY }, 'different missing cloudflare'],
  [
    'lines added by something else',
    { text: `User-agent: CCBot\nDisallow: /\n${MINE}` },
    'different added-lines',
  ],
  ['a closed site', { text: 'User-agent: *\nDisallow: /\n' }, 'different staging'],
  ['the sitemap of a test copy', { text: MINE.replace('//', '//staging.') }, 'same-verdicts staging-host'],
  ['a host that only looks like one', { text: MINE.replace('//', '//latest.') }, 'same-verdicts unknown'],
  ['a file never seen', { text: 'User-agent: *\nDisallow: /z\n' }, 'different unknown'],
])('%s', (_name, live, expected) => {
  expect(judge(live)).toBe(expected);
});

test('an older download on the site means that the last one was not uploaded', () => {
  expect(judge({ text: DRAFT }, [...HISTORY, version(MINE, { downloaded: 3 })])).toBe(
    'different not-uploaded',
  );
});

test('a second look at a file with added lines gives the same cause', () => {
  const text = `${MINE}Disallow: /added\n`;
  expect(judge({ text }, [...HISTORY, version(text, { live: 3 })])).toBe('different added-lines');
});

test('the baseline counts as an earlier version where there is no history, as after a link', () => {
  expect(judge({ text: OLD }, [])).toBe('different not-uploaded');
});

test('a site with no file is never identical, even to an empty one', () => {
  expect(judge({ answer: 'missing' }, [], '')).toBe('same-meaning missing');
});

test('a delay that moves to another crawler changes the meaning', () => {
  const file = (a, b) => `User-agent: A\nDisallow: /x\n${a}\nUser-agent: B\nDisallow: /x\n${b}`;
  expect(judge({ text: file('Crawl-delay: 5\n', '') }, [], file('', 'Crawl-delay: 5\n'))).toBe(
    'same-verdicts unknown',
  );
});

test('the spacing of a signal does not change the meaning, as in Changes', () => {
  const file = (signal) => `User-agent: *\nContent-Signal: ${signal}\nDisallow: /x\n`;
  expect(judge({ text: file('search=yes,ai-train=no') }, [], file('search=yes, ai-train=no'))).toBe(
    'same-meaning',
  );
});
