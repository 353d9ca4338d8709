import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matcherFor } from '../../../src/crawlers/matcher.ts';
import { combinedFix } from '../../../src/lint/fixes.ts';
import { lint } from '../../../src/lint/lint.ts';
import { lintSite } from '../../../src/lint/lintSite.ts';
import type { Problem } from '../../../src/lint/problem.ts';
import { applyEdits } from '../../../src/robots/edits/textEdit.ts';
import { offsetsOf } from '../../../src/robots/offsets.ts';
import { parse } from '../../../src/robots/parse.ts';
import { READING_IDS } from '../../../src/robots/readings.ts';
import { finish } from '../../../src/site/slices.ts';
import { AGENTS, paths, sloppyRobotsTexts } from '../../support/arbitraries.ts';
import { fixFaults } from '../../support/fixFaults.ts';
import { expectWorded, siteOf } from './harness.ts';

const joined = (...parts) => fc.tuple(...parts).map((list) => list.join(''));
const oneOf = fc.constantFrom;

const pieces =
  '/ / /a a * $ , # \u00a0 \u200b " \\. .* (a|b) [0-9] /*?s= /*.css /js/ 5s ^ .zip a.es ,/b'.split(' ');
const values = fc
  .array(oneOf(...pieces, ' ', ' Disallow: ', 'https://example.com', 'Googelbot', 'GPTBot', 'Claude-Web'), {
    maxLength: 4,
  })
  .map((list) => list.join(''));
const mistakes = joined(
  oneOf('', '', '', ' ', '\ufeff'),
  oneOf('Disallow', 'Disallow', 'Allow', 'User-agent', 'User-agnet', 'Disalow', 'Sitemap', 'Crawl-delay', ''),
  oneOf(': ', ': ', ': ', ':', ' ', '; '),
  values,
);

/** Ordinary files with mistakes strewn through them. */
const texts = fc
  .tuple(sloppyRobotsTexts, fc.array(fc.tuple(fc.nat(14), mistakes), { maxLength: 4 }))
  .map(([text, strewn]) =>
    strewn.reduce((lines, [at, line]) => lines.toSpliced(at, 0, line), text.split('\n')).join('\n'),
  );

const site = siteOf(['/a', '/a/b', '/ab', '/b.a', '/b/a', '/ba', '/A', '/js/a.js', '/a/b.css?s=1']);
const problemsIn = (text: string) => [
  ...lint(parse(text), { origin: 'https://example.com' }),
  ...finish(lintSite(parse(text), site)),
];

test('every problem is plain data, in order, on its line and worded in both languages', () => {
  fc.assert(
    fc.property(fc.oneof(texts, fc.string({ unit: 'binary' })), (text) => {
      const file = parse(text);
      const problems = lint(file);
      expect(JSON.parse(JSON.stringify(problems))).toStrictEqual(problems);
      expect(problems).toEqual(problems.toSorted((a, b) => a.line - b.line));
      for (const problem of problems) {
        const { from, to } = offsetsOf(file, file.lines[problem.line - 1]!);
        const offsets = [from, problem.from, problem.to, to];
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
        expectWorded(problem);
      }
    }),
  );
});

test('every example has the verdict that the matcher gives it', () => {
  fc.assert(
    fc.property(texts, (text) => {
      for (const { example } of problemsIn(text)) {
        if (example)
          expect(matcherFor(parse(text), example.agent)(example.path).allowed).toBe(example.allowed);
      }
    }),
  );
});

/** Where a line that a fix keeps stands after it; null when the fix removes the line. */
function lineAfter(text: string, { line, fix }: Problem) {
  const file = parse(text);
  const { nameFrom, to } = offsetsOf(file, file.lines[line - 1]!);
  if (fix!.some((edit) => edit.insert === '' && edit.from <= nameFrom && edit.to > to)) return null;
  const above = fix!.filter((edit) => edit.to <= nameFrom);
  return applyEdits(text.slice(0, nameFrom), above).split('\n').length;
}

test('a fix applies cleanly, removes its problem and keeps every comment', () => {
  fc.assert(
    fc.property(texts, (text) => {
      for (const problem of problemsIn(text).filter(({ fix }) => fix)) {
        const fixed = applyEdits(text, problem.fix!);
        const line = lineAfter(text, problem);
        expect(fixed).not.toBe(text);
        expect(problemsIn(fixed).filter((left) => left.id === problem.id && left.line === line)).toEqual([]);
        for (const [comment] of text.matchAll(/#.*/g)) expect(fixed).toContain(comment);
      }
    }),
  );
});

test('a fix changes its example’s verdict, and brings no new error or warning', () => {
  const lintFile = (file) => lint(file, { origin: 'https://example.com' });
  fc.assert(
    fc.property(texts, (text) => {
      const file = parse(text);
      const before = lintFile(file);
      const fixable = problemsIn(text).filter(({ fix }) => fix);
      expect(fixable.flatMap((problem) => fixFaults(file, problem, before, lintFile))).toEqual([]);
    }),
  );
});

test('all the fixes of one id apply together', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const problems = problemsIn(text);
      for (const { id } of problems) {
        expect(() =>
          applyEdits(text, combinedFix(problems.filter((other) => other.id === id))),
        ).not.toThrow();
      }
    }),
  );
});

test('removing any of the redundant rules together changes no verdict under any reading', () => {
  fc.assert(
    fc.property(sloppyRobotsTexts, fc.nat(), fc.array(paths, { minLength: 8 }), (text, mask, probes) => {
      const redundant = lint(parse(text)).filter(({ id }) => id === 'redundant-rule');
      const chosen = redundant.filter((_, index) => (mask >> index) % 2 === 0);
      const [before, after] = [text, applyEdits(text, combinedFix(chosen))].map((version) => {
        const file = parse(version);
        const matchers = READING_IDS.flatMap((reading) =>
          AGENTS.map((agent) => matcherFor(file, agent, { reading })),
        );
        return matchers.map((matcher) => probes.map((path) => matcher(path).allowed));
      });
      expect(after).toEqual(before);
    }),
  );
});
