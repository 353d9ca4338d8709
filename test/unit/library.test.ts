import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const { compare, decode, lint, matcherFor, parse } = library;
const TEXT = 'User-agent: *\nDisallow: /a';

test('the library exports these and no more, as each is a promise', () => {
  expect(Object.keys(library).sort()).toEqual([
    'compare',
    'decode',
    'lint',
    'matcherFor',
    'overview',
    'parse',
    'print',
  ]);
});

test.each([
  [() => decode(TEXT), 'takes a Uint8Array'],
  [() => decode(new ArrayBuffer(4)), 'takes a Uint8Array'],
  [() => parse(Buffer.from(TEXT)), 'through decode first'],
  [() => matcherFor(TEXT, '*'), 'through parse first'],
  [() => matcherFor(parse(TEXT)), 'name of a crawler'],
  [() => lint(parse(TEXT), { urls: '/a' }), 'array of strings'],
  [() => library.overview(TEXT), 'through parse first'],
  [() => lint(TEXT), 'through parse first'],
  [() => compare(parse(TEXT), TEXT, '*'), 'through parse first'],
  [() => compare(parse(TEXT), parse(TEXT)), 'name of a crawler'],
])('a wrong argument is named (%#)', (call, message) => {
  expect(call).toThrow(message);
});
