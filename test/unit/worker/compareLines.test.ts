import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareLines } from '../../../src/analysis/compareLines.ts';

test('it shows changed lines with two neighbours, and counts what it hides', () => {
  const { added, removed, rows } = compareLines('a\nb\nc\nd\ne\nf\ng\nh\n', 'a\nb\nc\nd\nE\nf\ng\nh\n');
  expect([added, removed]).toEqual([1, 1]);
  expect(rows.map(({ kind, number, text }) => `${kind} ${number} ${text}`)).toEqual([
    'gap 2 ',
    'same 3 c',
    'same 4 d',
    'removed 5 e',
    'added 5 E',
    'same 6 f',
    'same 7 g',
  ]);
});

test('it pinpoints thousands of scattered changes in a huge file', () => {
  const lines = Array.from({ length: 60_000 }, (_, n) => `Disallow: /${n}`);
  const edited = lines.map((line, n) => (n % 20 === 0 ? `${line}/` : line));
  expect(compareLines(lines.join('\n'), edited.join('\n'))).toMatchObject({ added: 3000, removed: 3000 });
});

test('both texts are the same once the removed and added lines are taken out', () => {
  const texts = fc
    .array(fc.constantFrom('a', 'b', 'c', 'd', ''), { maxLength: 20 })
    .map((lines) => lines.join('\n'));
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const { rows } = compareLines(before, after);
      const without = (text, kind) =>
        text
          .split('\n')
          .filter((_, index) => !rows.some((row) => row.kind === kind && row.number === index + 1));
      expect(without(before, 'removed')).toEqual(without(after, 'added'));
    }),
  );
});
