import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audiencesOf, overview } from '../../../src/crawlers/audiences.ts';
import { compare } from '../../../src/crawlers/compare.ts';
import { sameAsEarlier, standingOf } from '../../../src/crawlers/standing.ts';
import { parse } from '../../../src/robots/parse.ts';
import { requestPath } from '../../../src/robots/url.ts';
import { paths, patterns, sloppyRobotsTexts } from '../../support/arbitraries.ts';
import { expectTrueOverview } from '../../support/overviewClaims.ts';
import { probesFor } from '../../support/probes.ts';
import { name, sharedAndOwn } from '../../support/robotsTexts.ts';

const fileOf = (text) => parse(text.replaceAll(' | ', '\n'));
const audienceOf = (text, agent) =>
  overview(fileOf(text)).audiences.find(({ agents }) => agents.includes(agent));
const rules = fc
  .array(fc.tuple(fc.constantFrom('Allow', 'Disallow'), patterns), { maxLength: 7 })
  .map((list) => list.map((rule) => rule.join(': ')).join('\n'));

test('every claim holds against the matcher', () => {
  const texts = fc.oneof(
    sloppyRobotsTexts,
    rules.map((own) => `User-agent: *\n${own}`),
  );
  fc.assert(
    fc.property(texts, fc.array(paths), (text, more) => {
      const file = parse(text);
      const values = file.lines.map(({ value }) => value).filter((value) => /^[/*]/.test(value));
      expectTrueOverview(file, [...probesFor(file, file, values), ...more.map((path) => requestPath(path))]);
    }),
  );
});

test('two crawlers share an audience just when their rules mean the same', () => {
  fc.assert(
    fc.property(rules, rules, (first, second) => {
      const text = `User-agent: A\n${first}\nDisallow:\nUser-agent: B\n${first}\n${second}`;
      const [a, b] = [first, `${first}\n${second}`].map((own) => parse(`User-agent: *\n${own}`));
      expect(audienceOf(text, 'A').agents.includes('B')).toBe(compare(a, b, 'A').result === 'same');
    }),
  );
});

test.each([
  ['', 'everything', '/', null],
  ['User-agent: * | Disallow: /', 'nothing', null, '/'],
  ['User-agent: * | Disallow: / | Allow: /', 'everything', '/', null],
  ['User-agent: * | Disallow: /a b', 'everything', '/', null],
  ['User-agent: * | Disallow: /cart/', 'some', '/', '/cart/'],
  ['User-agent: * | Disallow: / | Allow: /zh/', 'some', '/zh/', '/'],
])('%s leaves %s open to Google, Bing and GPTBot alike', (text, access, open, blocked) => {
  const agents = expect.arrayContaining(['Googlebot', 'bingbot', 'GPTBot', '*']);
  expect(overview(fileOf(text)).audiences[0]).toEqual({ agents, access, open, blocked });
});

test.each([
  ['User-agent: * | Disallow: / | Allow: /index.html', 'bingbot'],
  ['User-agent: * | Disalow: /a', 'bingbot'],
  ['User-agent: * | Disallow: /%7Ejo', 'bingbot'],
  ['User-agent: * | Disallow: /*.pdf$ | Allow: /docs/', 'YandexBot'],
  ['User-agent: * | Disallow: /a', 'AdsBot-Google'],
])('%s parts Googlebot from %s', (text, other) => {
  expect(audienceOf(text, 'Googlebot').agents).not.toContain(other);
});

test('the main audiences answer for search and AI training, before those that the file names first', () => {
  const text =
    'User-agent: Zap | Allow: /z | Disallow: / | User-agent: GPTBot | Disallow: / | User-agent: * | Disallow: /a';
  expect(audiencesOf(fileOf(text)).map(({ lead, isMain }) => [lead, isMain])).toEqual([
    ['Googlebot', true],
    ['GPTBot', true],
    ['Zap', true],
    ['AdsBot-Google', false],
  ]);
});

test('what there are not the steps to prove is unknown', () => {
  const { audiences } = overview(parse(sharedAndOwn(3000)));
  expect(audiences[0].access).toBe('everything');
  expect(audiences.find(({ agents }) => agents.includes(name(2999))).access).toBe('unknown');
});

test('several files are told apart by meaning', () => {
  const files = [
    'User-agent: * | Disallow: /a',
    'User-agent: GPTBot | Disallow: /',
    'user-agent: * | Disallow: /a*',
  ].map(fileOf);
  expect(sameAsEarlier([null, ...files])).toEqual([null, null, null, 1]);
  expect(standingOf(audiencesOf(files[1]))).toMatchObject({
    google: 'everything',
    training: { nothing: 1, some: 0 },
  });
});
