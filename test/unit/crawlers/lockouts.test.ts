import { expect, test } from 'vitest';
import { newLockouts } from '../../../src/crawlers/lockouts.ts';
import { parse } from '../../../src/robots/parse.ts';

const lockouts = (before, after) => newLockouts(parse(before), parse(after));
const googlebotIn = (before, after) =>
  lockouts(`User-agent: *\n${before}`, `User-agent: *\n${after}`).find(({ agent }) => agent === 'Googlebot');

test.each([
  ['', 'Disallow: /', false],
  ['', 'Disallow: *', false],
  ['', 'Disallow: /*\nAllow: /', false],
  ['', 'Disallow: /\nAllow: /ads.txt', true],
  ['Disallow: /\nAllow: /blog', 'Disallow: /', false],
])('going from %j to %j locks Googlebot out', (before, after, hasExceptions) => {
  expect(googlebotIn(before, after)).toEqual({ agent: 'Googlebot', line: 2, hasExceptions });
});

test.each([
  ['', 'Disallow: /$'],
  ['', 'Disallow: /\nAllow: /'],
  ['Disallow: /', 'Disallow: /*'],
  ['Disallow: /', 'Disallow: /\nAllow: /blog'],
])('going from %j to %j is no new lockout', (before, after) => {
  expect(googlebotIn(before, after)).toBeUndefined();
});

test('only search engines count, those that follow the blocked one too', () => {
  expect(lockouts('', 'User-agent: GPTBot\nDisallow: /')).toEqual([]);
  expect(lockouts('', 'User-agent: Googlebot\nDisallow: /').map(({ agent }) => agent)).toContain('Applebot');
});
