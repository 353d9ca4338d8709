import { expect, test } from 'vitest';
import { addressOf, readTypedUrl, siteUrl } from '../../../../src/robots/typed/address.ts';

test.each([
  [' /año#top ', { path: '/a%C3%B1o', origin: null }],
  ['HTTPS://Example.com', { path: '/', origin: 'https://example.com' }],
  ['example.com:8080/a?b', { path: '/a?b', origin: 'http://example.com:8080' }],
  ['www.acme.test', { path: '/', origin: 'http://www.acme.test' }],
  ['example.com?a=1', { path: '/?a=1', origin: 'http://example.com' }],
  ['report.pdf', null],
  ['index.html', null],
  ['blog/post', null],
  ['https://', null],
])('reads "%s"', (typed, expected) => expect(readTypedUrl(typed, 'http://example.com')).toEqual(expected));

test.each([
  ['münchen.de/rathaus', 'https://xn--mnchen-3ya.de/rathaus'],
  ['localhost:3000/a', 'http://localhost:3000/a'],
  ['192.168.1.20/a', 'http://192.168.1.20/a'],
  ['[::1]:8080/a', 'http://[::1]:8080/a'],
  ['shop.xn--p1ai/a', 'https://shop.xn--p1ai/a'],
  ['index.php/news', null],
  ['66.249.64.0/19', null],
])('a list, the test box and a field for the site agree on %s', (typed, url) => {
  const tested = readTypedUrl(typed, '');
  expect([addressOf(typed), tested && tested.origin + tested.path, siteUrl(typed)?.href ?? null]).toEqual([
    url,
    url,
    url,
  ]);
});
