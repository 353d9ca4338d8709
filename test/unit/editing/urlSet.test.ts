import { expect, test } from 'vitest';
import { ruleSetFor } from '../../../src/crawlers/policy.ts';
import { UrlSet } from '../../../src/editing/urlSet.ts';
import { parse } from '../../../src/robots/parse.ts';
import { lines, STAR } from '../../support/robotsTexts.ts';

const numbered = (count, write) => Array.from({ length: count }, (_, at) => write(at));

test('a file type meets the rules that can end as it does, among thousands that cannot', () => {
  const types = numbered(4000, (at) => `/*.x${at}$`);
  const text = `${STAR}Disallow: /\n${lines(4000, (at) => `Allow: /*.open${at}$`)}Allow: /docs/*.x7$\nAllow: /*7.x8$\n`;
  const found = [...new UrlSet(types).mismatches(ruleSetFor(parse(text), '*'), false)];
  expect(found.map(({ glob }) => glob)).toEqual(['/docs/#.x7', '/#7.x8']);
});

test('thousands of patterns that must each be held against thousands of rules are refused', () => {
  const ruleSet = ruleSetFor(
    parse(`${STAR}Disallow: /*-*******\n${lines(4000, (at) => `Allow: /*${at}`)}`),
    '*',
  );
  expect(() => new UrlSet(numbered(4000, (at) => `/*-${at}-`)).hasVerdict(ruleSet, false)).toThrow(
    'too-intricate',
  );
});
