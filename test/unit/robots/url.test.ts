import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readablePath } from '../../../src/robots/escapes.ts';
import { originOf, requestPath } from '../../../src/robots/url.ts';

test('a request path is what the WHATWG parser gives', () => {
  const parts = [
    '/',
    '/',
    '.',
    '..',
    '%2e',
    '%2E',
    'a',
    '?',
    '#',
    '\\',
    ' ',
    '\t',
    '"',
    "'",
    '<',
    '`',
    '{',
    '%',
    'ñ',
    '😀',
    '[',
    '~',
    '\x7f',
  ];
  const rests = fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((list) => `/${list.join('')}`);
  fc.assert(
    fc.property(rests, (rest) => {
      const url = new URL(`https://example.com${rest}`);
      url.hash = '';
      const expected = url.href.slice('https://example.com'.length);
      // Node leaves dot segments unresolved after a segment that starts with a dot.
      fc.pre(!/\/\.\.?(\/|$)/.test(url.pathname));
      expect(requestPath(rest)).toBe(expected);
      expect(requestPath(`HTTP://user@example.com:80${rest}`)).toBe(expected);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['https://example.com', '/'],
  ['https://example.com?q', '/?q'],
  ['/a?', '/a?'],
  ['//a/b', '//a/b'],
  ['a/b', '/a/b'],
  ['/a/.b/../c', '/a/c'],
  ['/a|b^c', '/a|b^c'],
  ['', '/'],
])('%j is requested as %j', (url, path) => {
  expect(requestPath(url)).toBe(path);
});

test('a path of a million segments is read', () => {
  const path = '/a'.repeat(1_000_000);
  expect(requestPath(path) === path).toBe(true);
});

test('an origin is a scheme, host and port', () => {
  expect(
    ['HTTPS://Example.com:443/a', 'http://example.com:8080?x', '/a', 'ftp://example.com/', 'http://a b/'].map(
      originOf,
    ),
  ).toEqual(['https://example.com', 'http://example.com:8080', null, null, null]);
});

test('a readable path shows letters, and keeps what is invisible or broken escaped', () => {
  expect(readablePath('/a%C3%B1o%20%2F-%E2%80%AE-%F1')).toBe('/año%20%2F-%E2%80%AE-%F1');
});
