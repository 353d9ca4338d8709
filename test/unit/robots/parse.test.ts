import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruleSetFor } from '../../../src/crawlers/policy.ts';
import { previewLines } from '../../../src/robots/edits/preview.ts';
import { applyEdits, smallestEdit } from '../../../src/robots/edits/textEdit.ts';
import { offsetsOf } from '../../../src/robots/offsets.ts';
import { LAST_LINE, lineAt, parse, print } from '../../../src/robots/parse.ts';
import { reparse } from '../../../src/robots/reparse.ts';
import { cutoffOf, sizeOf } from '../../../src/robots/size.ts';

const pieces = [
  '\n',
  '\n',
  '\r',
  '\r\n',
  ' ',
  '\t',
  ':',
  '#',
  'Allow',
  'User-agent',
  '/a',
  '\ufeff',
  '😀',
  '😁',
];
const texts = fc
  .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
  .map((list) => list.join(''));

test('any text prints back as it was, and every offset points at its part', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const file = parse(text);
      expect(print(file)).toBe(text);
      expect(file.lines.map((line) => line.text)).toEqual(text.split(/\r\n|\r|\n/));
      for (const line of file.lines) {
        const { from, to, nameFrom, valueFrom } = offsetsOf(file, line);
        expect(text.slice(from, to)).toBe(line.text);
        expect(text.startsWith(line.name, nameFrom) && text.startsWith(line.value, valueFrom)).toBe(true);
      }
    }),
  );
});

test('a line is split into its field, value and comment', () => {
  expect(parse('\ufeff  disALLOW :\t/a b # why').lines[0]).toMatchObject({
    field: 'disallow',
    name: 'disALLOW',
    value: '/a b',
    commentAt: 19,
  });
  expect(parse('Disallow:\u00a0/a').lines[0].value).toBe('\u00a0/a');
  expect(parse('constructor: x').lines[0].field).toBeNull();
});

test('a key press leaves the other lines, and their compiled rules, as they are', () => {
  const before = parse('User-agent: *\nDisallow: /a\nDisallow: /b\nDisallow: /c\nDisallow: /d\n');
  const after = reparse(before, [{ from: 26, to: 26, insert: 'x' }]);
  expect(after.lines.filter((line) => !before.lines.includes(line)).map(({ text }) => text)).toEqual([
    'Disallow: /ax',
  ]);
  const [old, now] = [before, after].map((file) => ruleSetFor(file, '*').rules);
  expect(now.filter((rule) => !old.includes(rule)).map(({ line }) => line)).toEqual([2]);
  expect(offsetsOf(after, lineAt(after, 5)).from).toBe(after.text.indexOf('Disallow: /d'));
});

test('reparse gives what a fresh parse would', () => {
  fc.assert(
    fc.property(
      texts,
      fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
      texts,
      texts,
      (text, cuts, first, second) => {
        const [a, b, c, d] = cuts.map((cut) => cut % (text.length + 1)).sort((x, y) => x - y);
        const edits = [
          { from: a, to: b, insert: first.slice(0, 3) },
          { from: c, to: d, insert: second },
        ];
        const many = [...edits, ...Array(4).fill({ from: d, to: d, insert: first.slice(3, 5) })];
        for (const some of [edits, edits.slice(0, 1), many])
          expect(reparse(parse(text), some)).toEqual(parse(applyEdits(text, some)));
      },
    ),
  );
});

test('the smallest edit gives the new text and never splits a character', () => {
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const edit = smallestEdit(before, after);
      expect(applyEdits(before, [edit])).toBe(after);
      expect(edit.insert.isWellFormed()).toBe(true);
    }),
  );
});

test('a preview shows changed lines with their neighbours, and gaps between', () => {
  const file = parse('a\nb\nc\nd\ne\nf\ng\nh\ni\n');
  const edits = [
    { from: 0, to: 1, insert: 'A' },
    { from: 17, to: 17, insert: '\nj' },
  ];
  expect(previewLines(file, edits).map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    'removed a',
    'added A',
    'same b',
    'same c',
    'gap ',
    'same h',
    'same i',
    'added j',
  ]);
  expect(previewLines(file, [])).toEqual([]);
});

test('lines past the reach of any crawler are kept as one, and nothing is lost', () => {
  const text = `${'\n'.repeat(LAST_LINE - 2)}a\nDisallow: /a\nAllow: /b\n`;
  const file = parse(text, { savedEnding: 'CRLF' });
  expect(file.lines.length).toBe(LAST_LINE);
  expect(file.lines.at(-1)).toMatchObject({ text: 'Disallow: /a\nAllow: /b\n', field: null });
  expect(lineAt(file, LAST_LINE + 1)).toBe(file.lines.at(-1));
  expect(print(file) === text).toBe(true);
  expect(sizeOf(file)).toBe(text.length + LAST_LINE + 1);
  expect(cutoffOf(parse(text))?.line.number).toBe(LAST_LINE - 1);

  const shorter = reparse(file, [{ from: 0, to: 5, insert: '' }]);
  expect(shorter.lines.slice(-3).map(({ field }) => field)).toEqual(['disallow', 'allow', null]);
  expect(reparse(shorter, [{ from: 0, to: 0, insert: '\n'.repeat(5) }]).lines.at(-1)).toEqual(
    file.lines.at(-1),
  );
});
