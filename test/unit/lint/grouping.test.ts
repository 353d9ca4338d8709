import { expect, test } from 'vitest';
import { groupRepeats } from '../../../src/lint/grouping.ts';
import { lint } from '../../../src/lint/lint.ts';
import { parse } from '../../../src/robots/parse.ts';
import { star } from './harness.ts';

test('repeats are grouped by id and severity, the gravest first', () => {
  const problems = lint(parse(star('Host: example.com', 'Disallow: a', 'Noindex: /b', 'Disallow: c')));
  expect(groupRepeats(problems).map((group) => group.map(({ line }) => line))).toEqual([[3, 5], [4], [2]]);
});
