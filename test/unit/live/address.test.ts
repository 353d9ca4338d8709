import { expect, test } from 'vitest';
import { openCommandFor, robotsUrlOf, siteAfterRedirects } from '../../../src/live/address.ts';
import { siteUrl } from '../../../src/robots/typed/address.ts';

test.each([
  ['example.com', 'https://example.com'],
  ['  WWW.Example.com/a page?x=1#top ', 'https://www.example.com'],
  ['example.com:8443', 'https://example.com:8443'],
  ['example.com:80', 'https://example.com:80'],
  ['http://example.com/robots.txt', 'http://example.com'],
  ['https://ana:secret@example.com/', 'https://example.com'],
  ['localhost:3000', 'http://localhost:3000'],
  ['127.0.0.1:8080', 'http://127.0.0.1:8080'],
  ['[::1]:8080', 'http://[::1]:8080'],
  ['año.example', 'https://xn--ao-zja.example'],
])('%s is the site %s', (typed, origin) => {
  expect(robotsUrlOf(siteUrl(typed))).toBe(`${origin}/robots.txt`);
});

test.each([
  '',
  'shop',
  '42',
  'my site.com',
  '/robots.txt',
  './a.b',
  'ftp://example.com',
  'javascript:alert(1)',
  'ana@example.com',
  'https://',
])('"%s" is not a site', (typed) => {
  expect(siteUrl(typed)).toBeNull();
});

test.each([
  ['https://shop.example/a', 'portero open shop.example/a'],
  ['http://shop.example', 'portero open http://shop.example'],
  ['https://a;b$(c).example', 'portero open example.com'],
])('the command for %s is safe to paste', (address, command) => {
  expect(openCommandFor(new URL(address))).toBe(command);
});

test.each([
  ['https://www.example.com/robots.txt', 'https://www.example.com'],
  ['https://example.com/robots.txt', 'https://example.com'],
  ['https://cdn.example.com/robots.txt', 'http://example.com'],
  ['https://www.example.com/files/robots.txt', 'http://example.com'],
])('a site whose robots.txt ends at %s is at %s', (finalUrl, origin) => {
  expect(siteAfterRedirects(new URL('http://example.com'), finalUrl).origin).toBe(origin);
});
