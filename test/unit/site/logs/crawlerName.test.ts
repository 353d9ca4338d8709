import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crawlerName } from '../../../../src/site/logs/crawlerName.ts';
import { HEADERS } from '../../../support/headers.ts';

test.each(HEADERS)('$header is $agent', ({ agent, header }) => {
  expect(crawlerName(header)).toBe(agent);
});

test('a missing header is no crawler, and a bot with no name is *', () => {
  expect(['', '-', 'Mozilla/5.0 (compatible; +https://bots.example/)'].map(crawlerName)).toEqual([
    null,
    null,
    '*',
  ]);
});

test('a name never holds a contact or an address', () => {
  const headers = [
    'ana@crawler.example',
    'bot-192.0.2.7/1.0',
    'Mozilla/5.0 (compatible; 192.0.2.7; +http://a.example)',
  ];
  expect(headers.map(crawlerName)).toEqual(['*', '*', '*']);
});

test('any header gives a short, plain name or none', () => {
  const pieces = fc.constantFrom(
    'Mozilla/5.0',
    ' ',
    '(',
    ')',
    ';',
    'compatible',
    'bot',
    'like ',
    '/1.0',
    'spider',
    '"',
  );
  const header = fc.array(fc.oneof(pieces, fc.string({ unit: 'binary' })), { maxLength: 30 });
  fc.assert(
    fc.property(header, (parts) => {
      expect(crawlerName(parts.join('')) ?? '*').toMatch(/^(\*|\w[\w. -]{1,170})$/i);
    }),
  );
});

test.each([
  [
    'Mozilla/5.0 (Linux; Android 9; CUBOT X19) AppleWebKit/537.36 Chrome/99.0.4844.73 Mobile Safari/537.36',
    null,
  ],
  ['Mozilla/5.0 (compatible; Applebot/0.1; +http://www.apple.com/go/applebot)', 'Applebot'],
])('no-break spaces do not change who %s is', (header, name) => {
  expect(crawlerName(header.replaceAll(' ', '\u00a0'))).toBe(name);
});
