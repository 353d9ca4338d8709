import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redundantRules } from '../../../src/crawlers/redundancy.ts';
import { editedFile, removeRecord } from '../../../src/robots/edits/textEdit.ts';
import { lineAt, parse } from '../../../src/robots/parse.ts';
import { sloppyRobotsTexts } from '../../support/arbitraries.ts';
import { expectSameVerdicts, repetitiveTexts } from '../../support/sameVerdicts.ts';

const found = (lines) =>
  redundantRules(parse(['User-agent: *', ...lines].join('\n'))).map(({ line, by, reason }) => [
    line,
    by,
    reason,
  ]);

test.each([
  [
    ['Disallow: /a', 'Disallow: /a', 'disallow:/a'],
    [
      [3, 2, 'duplicate'],
      [4, 2, 'duplicate'],
    ],
  ],
  [
    ['Disallow: /a/b/c', 'Disallow: /a/b', 'Disallow: /a'],
    [
      [2, 4, 'covered'],
      [3, 4, 'covered'],
    ],
  ],
  [['Disallow: /a*', 'Disallow: /a'], [[2, 3, 'covered']]],
  [['Disallow: /*.pdf', 'Disallow: /docs/*.pdf$'], [[3, 2, 'covered']]],
  [['Disallow: /', 'Allow: /a/', 'Disallow: /a/b', 'Disallow: /a/b/c'], [[5, 4, 'covered']]],
  [['Disallow: /', 'Disallow: /a', 'Allow: /a'], [[3, 4, 'overridden']]],
  [['Disallow: /a', 'Allow: /b'], [[3, null, 'no-effect']]],
  [['Disallow: /a', 'User-agent: *', 'Disallow: /a/b', 'Disallow: /c'], [[4, 2, 'covered']]],
])('%j has needless rules', (lines, expected) => expect(found(lines)).toEqual(expected));

test.each([
  ['it outranks an Allow', ['Disallow: /a/', 'Disallow: /a/secret/', 'Allow: /*.css']],
  ['only some readings decode it', ['Disallow: /a', 'Disallow: /%61b']],
  ['only Google reads its cover', ['Disalow: /a', 'Disallow: /ab']],
  ['it opens the site to Yandex', ['Disallow: /', 'Disallow:']],
  ['it opens the folder to Google', ['Disallow: /a/$', 'Allow: /a/index.html']],
  ['its group would merge with the next', ['Allow: /a', 'User-agent: b', 'Disallow: /']],
  [
    'another crawler lacks its cover',
    ['Disallow: /a', 'User-agent: *', 'User-agent: b', 'Disallow: /ab', 'Disallow: /c'],
  ],
  ['it states an intention', ['Allow: /', 'Disallow: /a']],
  ['it is a mistake to correct', ['Allow: a', 'Disallow: b', 'Disallow: /c']],
  [
    'unread rules would come into reach',
    ['Disallow: /a', 'Disallow: /a', `#${'x'.repeat(511_950)}`, 'Disallow: /b'],
  ],
])('a rule stays when %s', (_, lines) => expect(found(lines)).toEqual([]));

test('it finds every covered rule among 26,000', () => {
  const lines = Array.from({ length: 6500 }, (_, n) => [`/${n}/`, `/${n}/a`, `/*x${n}y`, `/*x${n}y$`]).flat();
  const result = found(lines.map((pattern) => `Disallow:${pattern}`));
  expect(result).toHaveLength(13_000);
  expect(result.filter(([line, by]) => by !== line - 1)).toEqual([]);
});

test('removing all of them, or any of them, changes no verdict', () => {
  let total = 0;
  fc.assert(
    fc.property(fc.oneof(sloppyRobotsTexts, repetitiveTexts), fc.nat(), (text, choice) => {
      const file = parse(text);
      const all = redundantRules(file);
      total += all.length;
      expect(all.filter(({ by }) => all.some(({ line }) => line === by))).toEqual([]);
      for (const some of [all, all.filter((_, index) => (choice >> index) & 1)]) {
        if (some.length === 0) continue;
        expectSameVerdicts(
          file,
          editedFile(
            file,
            some.map(({ line }) => removeRecord(file, lineAt(file, line))),
          ),
        );
      }
    }),
  );
  expect(total).toBeGreaterThan(50);
});
