import { expect, test } from 'vitest';
import { layoutAt } from '../../../../src/editing/layout.ts';
import { gistOf } from '../../../../src/generate/form/meaning.ts';
import { formRows, kindOfRow, lineOfRow, rowId } from '../../../../src/generate/form/rows.ts';
import { parse } from '../../../../src/robots/parse.ts';
import { lines } from '../../../support/robotsTexts.ts';

const VIEW = { agent: 'Googlebot', filter: '', toggled: new Map(), revealed: null, newRuleIn: null };
const rowsOf = (text, view) => formRows(parse(text.replaceAll('|', '\n')), { ...VIEW, ...view });
const listed = (text, view) =>
  Array.from(rowsOf(text, view).ids, (id) => `${kindOfRow(id)} ${lineOfRow(id) || ''}`.trim()).join(', ');
const END = 'addGroup, sitemaps, sitemapsEnd';

/** Twenty groups that are shut out on lines 1 to 40, GPTBot on 41, and `*` on 43. */
const LONG = `${lines(20, (at) => `User-agent: Bot${at}\nDisallow: /${at % 2 ? '*' : ''}`)}User-agent: GPTBot|Disallow: /ai/|User-agent: *|Disallow: /cart/|Disallow: /tmp/`;

test('in a short file, every line that is not blank has a row', () => {
  expect(
    listed(
      'Disallow: /x||User-agent: a|User-agent: b # why|Sitemap: s|Foo: 1|Allow: /|Crawl-delay: 2||# end',
    ),
  ).toBe(
    'note 1, head 3, note 4, note 6, rule 7, delay 8, groupEnd 3, note 10, addGroup, sitemaps, sitemap 5, sitemapsEnd',
  );
});

test('a line leads to its row, and a new rule stands where its line will be', () => {
  const text = '# Shops|User-agent: a|User-agent: b|Allow: /|Crawl-delay: 2||User-agent: c|Sitemap: s';
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((line) => rowsOf(text).indexOf(line))).toEqual([
    0, 1, 1, 2, 3, -1, 5, 9,
  ]);
  expect([2, 7].map((newRuleIn) => rowsOf(text, { newRuleIn }).indexOf('newRule'))).toEqual([3, 6]);
});

test('in a long file only the chosen crawler’s group is open, and groups with one meaning fold together', () => {
  expect(listed(LONG)).toBe(`run 1, head 41, head 43, rule 44, rule 45, groupEnd 43, ${END}`);
  expect(listed(LONG, { agent: 'Bot1' })).toBe(
    `head 1, head 3, rule 4, groupEnd 3, run 5, head 41, head 43, ${END}`,
  );
  expect(listed(LONG, { toggled: new Map([[rowId('run', 1), true]]) })).toMatch(/^run 1, head 1, head 3, /);
  expect(listed(LONG, { revealed: 6 })).toContain('head 3, head 5, rule 6, groupEnd 5, head 7');
});

test('a long comment folds', () => {
  const text = '# a|# b||# c||User-agent: *|# d|# e|Disallow: /';
  expect(listed(text)).toMatch(/^comment 1, head 6, note 7, note 8, rule 9/);
  expect(listed(text, { revealed: 4 })).toMatch(/^comment 1, note 1, note 2, note 4, head 6/);
});

test.each([
  ['CART', 'head 43, rule 44, groupEnd 43'],
  ['gptb', 'head 41, rule 42, groupEnd 41'],
  ['bingbot', 'head 43, rule 44, rule 45, groupEnd 43'],
  ['nowhere', 'noMatch'],
])('the filter %s', (filter, rows) => {
  expect(listed(LONG, { filter })).toBe(rows);
});

test.each([
  ['Disallow:', 'nothing'],
  ['Disallow: /a|Disallow: /*', 'everything'],
  ['Disallow: /|Allow: /zh/', 'only'],
  ['Disallow: /|Allow: /', 'mixed'],
  ['Disallow: /a|Disallow: /b', 'blocks'],
])('the gist of %s is %s', (rules, kind) => {
  expect(gistOf(layoutAt(parse(`User-agent: a|${rules}`.replaceAll('|', '\n')), 1)).kind).toBe(kind);
});
