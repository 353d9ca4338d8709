import { expect, test } from 'vitest';
import { matcherFor, parse } from '../../../src/index.ts';
import { casePath, readJsonLines } from '../../support/files.ts';

test.each(readJsonLines(casePath('verdicts.jsonl')))('$name', ({ text, checks }) => {
  const file = parse(text);
  const got = checks.map(({ agent, url }) => ({ agent, url, allowed: matcherFor(file, agent)(url).allowed }));
  expect(got).toEqual(checks);
});
