import fc from 'fast-check';
import { expect } from 'vitest';
import { compareAll } from '../../src/crawlers/compare.ts';
import { READING_IDS } from '../../src/robots/readings.ts';

export function expectSameVerdicts(before, after) {
  for (const reading of READING_IDS) {
    expect(compareAll(before, after, { reading }).filter(({ result }) => result !== 'same')).toEqual([]);
  }
}

const lines = (choices, minLength, maxLength) =>
  fc.array(fc.constantFrom(...choices), { minLength, maxLength });
const PATTERNS = [
  '',
  '/',
  '/*',
  '/a',
  '/a',
  '/a*',
  '/a$',
  '/ab',
  '/%61',
  '/*b',
  '*/a',
  '/a/index.html',
  '/a/$',
];
const RULES = PATTERNS.flatMap((pattern) => [`Allow: ${pattern}`, `Disallow: ${pattern}`]);
const EXTRAS = [
  'Crawl-delay: 5',
  'Crawl-delay: 9',
  'Sitemap: https://a.example/s',
  'Disalow: /b',
  'Useragent: b',
];

const groups = fc
  .tuple(
    lines(['', '', '# heading'], 0, 2),
    lines(
      ['User-agent: *', 'User-agent: a', 'User-agent: b # bee', 'User-agent: c/1', 'User-agent: c'],
      1,
      2,
    ),
    fc.oneof(lines(['Disallow: /a', 'Allow: /ab # why'], 0, 2), lines([...RULES, ...EXTRAS, '# note'], 0, 7)),
    lines(EXTRAS, 0, 1),
  )
  .map((parts) => parts.flat());

/** Files in which rules and whole groups often repeat, with any mix of line ends. */
export const repetitiveTexts = fc
  .tuple(
    fc.array(groups, { maxLength: 5, size: 'max' }),
    lines(['\n', '\n', '\r\n', '\r'], 1, 3),
    fc.boolean(),
  )
  .map(([list, endings, trimmed]) => {
    const text = list
      .flat()
      .map((line, index) => line + endings[index % endings.length])
      .join('');
    return trimmed ? text.trimEnd() : text;
  });
