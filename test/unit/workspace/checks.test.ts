import { expect, test } from 'vitest';
import { parse } from '../../../src/robots/parse.ts';
import { newLockouts, runChecks, withCheck } from '../../../src/workspace/checks.ts';

test('each check is judged for its own crawler', () => {
  const file = parse('User-agent: GPTBot\nDisallow: /\n\nUser-agent: *\nDisallow: /año\n');
  const results = runChecks(file, [
    { path: '/', agent: 'Googlebot', allowed: true },
    { path: '/', agent: 'GPTBot', allowed: false },
    { path: '/a%C3%B1o/1', agent: 'bingbot', allowed: true },
    { path: '/admin', agent: '*', allowed: false },
  ]);
  expect(results.map(({ passed, line }) => [passed, line])).toEqual([
    [true, null],
    [true, 2],
    [false, 5],
    [false, null],
  ]);
});

test('a check takes the place of one for the same URL and crawler', () => {
  const first = { path: '/a', agent: 'Googlebot', allowed: true };
  const second = { ...first, agent: 'bingbot' };
  const opposite = { path: '/a', agent: 'googlebot', allowed: false };
  expect(withCheck(withCheck([first], second), opposite)).toEqual([opposite, second]);
});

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
