import { lintWithUrls } from '../../src/analysis/lintWithUrls.ts';
import { compareAll, overallResult } from '../../src/crawlers/compare.ts';
import { lint } from '../../src/lint/lint.ts';
import { openText } from '../../src/robots/open.ts';
import { parse } from '../../src/robots/parse.ts';
import { lines, name, STAR, sharedAndOwn, times } from '../support/robotsTexts.ts';

/** A pattern of its own for each number, with no literal run that an index could use. */
const bits = (at) => `/*${[...at.toString(2)].map((bit) => 'ab'[bit]).join('*')}`;

const linted = (title, size, make) => ({
  name: `lint: ${title}`,
  size,
  make,
  run: (text) => `${lint(parse(openText(text).text)).length} problems`,
});

const lintedWithSite = (title, size, make) => ({
  name: `lint with URLs: ${title}`,
  size,
  make,
  run: ([text, urls]) => `${lintWithUrls(parse(text), { urls }).length} problems`,
});

const compared = (title, size, make) => ({
  name: `diff: ${title}`,
  size,
  make,
  run: ([before, after]) => overallResult(compareAll(parse(before), parse(after))),
});

export const ROBOTS_SHAPES = [
  linted('/*a*b and /*b*a in turn', 1500, (count) => STAR + 'Disallow: /*a*b\nAllow: /*b*a\n'.repeat(count)),
  linted(
    'wildcard rules that differ',
    1200,
    (count) => STAR + lines(count, (at) => `${at % 2 ? 'Allow' : 'Disallow'}: ${bits(at)}*c`),
  ),
  linted(
    'wildcard rules of * that a group loses',
    1200,
    (count) => `${STAR + lines(count, (at) => `Disallow: ${bits(at)}*c`)}User-agent: bingbot\nAllow: /x\n`,
  ),
  linted('blank lines', 1_000_000, (count) => '\n'.repeat(count)),
  linted('one-letter lines', 500_000, (count) => 'a\n'.repeat(count)),
  linted('agents with a shared group and their own', 600, sharedAndOwn),
  linted(
    'groups that each lose the rules of *',
    800,
    (count) =>
      STAR +
      lines(count, (at) => `Disallow: /${at}/`) +
      lines(count, (at) => `User-agent: ${name(at)}\nDisallow: /x`),
  ),
  linted(
    'groups that each keep the rules of *',
    800,
    (count) =>
      STAR +
      lines(count, (at) => `Disallow: /x/${at}/`) +
      lines(count, (at) => `User-agent: ${name(at)}\nDisallow: /x`),
  ),
  linted(
    'one group of agents with delays',
    1000,
    (count) =>
      lines(count, (at) => `User-agent: ${name(at)}\nCrawl-delay: 1`) +
      lines(count, (at) => `Disallow: /${at}/`),
  ),
  linted(
    'one group of agents that keeps the rules of *',
    1000,
    (count) =>
      `${STAR}Disallow: /a/\n${lines(count, (at) => `User-agent: ${name(at)}`)}${lines(count, (at) => `Allow: /${at}/`)}Disallow: /a/`,
  ),
  linted(
    'one agent in many groups',
    1500,
    (count) => `${STAR}Disallow: /a/\n${lines(count, (at) => `User-agent: b\nDisallow: /${at}/`)}`,
  ),
  linted(
    'exceptions to every rule of *',
    1200,
    (count) =>
      `${STAR + lines(400, (at) => `Disallow: /${at}/`) + lines(count, (at) => `Allow: /x/${at}`)}${lines(count / 10, (at) => `User-agent: ${name(at)}\nDisallow: /x`)}`,
  ),
  linted('rules for assets', 2500, (count) => `${STAR + 'Disallow: /*.css$\n'.repeat(count)}`),
  linted('rules outside a group', 3000, (count) => lines(count, (at) => `Disallow: /${at}`)),
  linted('sitemaps on many hosts', 1200, (count) =>
    lines(count, (at) => `Sitemap: https://h${at}.example/s\nSitemap: /${at}`),
  ),
  linted('a long browser string', 40_000, (count) => `User-agent: Mozilla/5 (${'a'.repeat(count)}\n`),
  linted('one line of records', 3000, (count) => `${STAR + 'Disallow: a '.repeat(count)}\n`),
  lintedWithSite('rules that all miss', 2000, (count) => [
    STAR + lines(count, (at) => `Disallow: /Page${at}/`),
    times(10 * count, (at) => `/page${at}/a.js`),
  ]),
  lintedWithSite('rules that all overreach', 2000, (count) => [
    STAR + lines(count, (at) => `Disallow: /${name(at)}`),
    times(10 * count, (at) => `/${name(at)}`),
  ]),
  compared('a change to a group that agents share', 600, (count) => [
    sharedAndOwn(count),
    sharedAndOwn(count, 'Disallow: /0/b\n'),
  ]),
  compared('a comment above such a group', 600, (count) => [
    sharedAndOwn(count),
    `# note\n${sharedAndOwn(count)}`,
  ]),
  compared('wildcard rules that all change', 1200, (count) =>
    ['c', 'c*'].map(
      (end) => STAR + lines(count, (at) => `${at % 2 ? 'Allow' : 'Disallow'}: ${bits(at)}*${end}`),
    ),
  ),
];
