import { expect, test } from 'vitest';
import { answer } from '../../../src/analysis/questions.ts';
import { subjectOf } from '../../../src/analysis/subject.ts';
import { tokensOf } from '../../../src/crawlers/aiPurposes.ts';
import { en } from '../../../src/i18n/overview/en.ts';
import { describeAccess, describeAsides, describeWho, ROOM } from '../../../src/i18n/overview/index.ts';
import { parse } from '../../../src/robots/parse.ts';
import { sourceOfPaths } from '../../../src/site/sources/source.ts';
import { lines, STAR, sharedAndOwn } from '../../support/robotsTexts.ts';

const subject = (text, sources?) => subjectOf(parse(text.replaceAll(' | ', '\n')), sources);
const overviewOf = async (text) => (await answer(subject(text), 'overview')).value;
const said = (row) => describeAccess(row, ROOM.brief, en);
const trainers = tokensOf('ai-training');

test.each([
  ['Allow: /a', 'May go anywhere.'],
  ['Disallow: /a | Allow: /a', 'May go anywhere.'],
  ['Disallow: /a | Disallow: /*', 'Shut out.'],
  ['Disallow: / | Allow: /zh/ | Allow: /zh/a', 'Only `/zh/`.'],
  ['Disallow: / | Allow: /$', 'Only the home page.'],
  [
    'Disallow: / | Allow: /zh/ | Disallow: /zh/cart | Disallow: /en/',
    'Only `/zh/`. Even there, kept out of `/zh/cart`.',
  ],
  [
    'Disallow: /a/b | Disallow: /a | Disallow: /a* | Disallow: x | Disallow: /b c | Allow: /c | Allow: /',
    'Kept out of `/a`.',
  ],
  ['Disallow: /a/ | Allow: /a/b', 'Kept out of `/a/`. Exception: `/a/b`.'],
  ['Disallow: /admin/ | Allow: /*.css', 'Kept out of `/admin/`.'],
  [
    'Disallow: /*?sort= | Disallow: /*&sort= | Disallow: /*?p= | Disallow: /*&p= | Disallow: /cart/',
    'Kept out of `/cart/` and URLs with `sort` or `p`.',
  ],
  ['Disallow: /*?sort=', 'Kept out of `/*?sort=`.'],
  ['Disallow: /*.pdf$ | Disallow: /año`', 'Kept out of URLs ending in `.pdf`.'],
  [
    `Disallow: /a/b/c | ${lines(12, (at) => `Disallow: /${at}/`)}`,
    'Kept out of `/0/`, `/1/`, `/2/`, `/3/` and 9 more.',
  ],
  [lines(3000, (at) => `Disallow: /${1000 + at}/`), /^Kept out of `.*` and more\.$/],
])('%s reads: %s', async (rules, sentence) => {
  const words = said((await overviewOf(STAR + rules)).rows[0]);
  expect(words).toEqual(typeof sentence === 'string' ? sentence : expect.stringMatching(sentence));
});

test.each([
  ['', ['All crawlers']],
  ['User-agent: * | Disallow: /', ['Google, Bing, AI crawlers and everyone else']],
  [
    'User-agent: GPTBot | User-agent: CCBot | Disallow: /',
    ['Google, Bing, AI search, most AI training and everyone else', 'AI training: GPTBot and CCBot'],
  ],
  [
    `${trainers
      .slice(3)
      .map((agent) => `User-agent: ${agent}`)
      .join(' | ')} | Disallow: /`,
    [
      'Google, Bing, AI search, some AI training and everyone else',
      `AI training (${trainers.length - 3} of ${trainers.length})`,
    ],
  ],
  [
    'User-agent: Googlebot | Disallow: /a | User-agent: * | Disallow: /',
    ['Google, Applebot and Brave', 'Bing, most AI search, AI training and everyone else'],
  ],
  [
    'User-agent: Twitterbot | User-agent: LinkedInBot | Disallow: /a',
    ['Google, Bing, AI crawlers and everyone else', 'Link previews: Twitterbot and LinkedInBot'],
  ],
])('the main rows of %j', async (text, names) => {
  const { rows } = await overviewOf(text);
  expect(rows.filter(({ isMain }) => isMain).map(({ who }) => describeWho(who, en))).toEqual(names);
});

test('a row says what sets it apart from one that follows the same lines', async () => {
  const { rows } = await overviewOf('User-agent: * | Disallow: /*.pdf$ | Allow: /docs/');
  expect(said(rows.find(({ lead }) => lead === 'YandexBot'))).toContain(
    'another way: `/docs/page.pdf`, for example, is open.',
  );
});

test('a row that would read like Google’s says where it differs', async () => {
  const shared = 'Disallow: /a/ | Disallow: /b/';
  const { rows } = await overviewOf(
    `User-agent: * | ${shared} | Disallow: /c/d | User-agent: Twitterbot | ${shared}`,
  );
  expect(said(rows[1])).toBe('Kept out of `/a/` and `/b/`. Unlike Google, may crawl `/c/d`.');
});

test('what cannot be proved is one row that says so, and a gap', async () => {
  const { value, gaps } = await answer(subject(sharedAndOwn(3000)), 'overview');
  expect(value.rows.filter(({ access }) => access === 'unknown').map(said)).toEqual([en.unknown]);
  expect(gaps).toMatchObject([{ kind: 'undecided' }]);
});

test.each([
  ['User-agent: Googlebot-News | Crawl-delay: 5 | Sitemap:', 'Lists no sitemap.'],
  [
    'User-agent: * | Crawl-delay: 5 | Content-Signal: search=yes, ai-train=no | Sitemap: https://a.test/s.xml',
    'Lists 1 sitemap. Asks Bing and others to wait 5\u00a0s between requests. Signals `search=yes` and `ai-train=no`.',
  ],
])('beside its rules, %s', async (text, sentences) => {
  expect(describeAsides((await overviewOf(text)).asides, en)).toBe(sentences);
});

test('only real URLs give a bar', async () => {
  const sharesOn = async (sources) =>
    (await answer(subject(`${STAR}Disallow: /a`, sources), 'blockedShares', ['*'])).value;
  expect((await sharesOn([])).size).toBe(0);
  expect((await sharesOn([sourceOfPaths('', 'list', ['/a', '/b', '/c'])])).get('*')).toEqual({
    blocked: 1,
    urls: 3,
  });
});
