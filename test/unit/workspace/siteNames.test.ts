import { expect, test } from 'vitest';
import { siteNames } from '../../../src/workspace/siteNames.ts';

test.each([
  [['www.a.test.txt', 'robots-b.test.txt', 'c.test_robots.txt'], [], ['www.a.test', 'b.test', 'c.test']],
  [['all/shop/public/robots.txt', 'all/blog/src/app/robots.ts'], [], ['shop', 'blog']],
  [
    ['robots.txt', 'robots (1).txt'],
    ['a.test', 'b.test'],
    ['a.test', 'b.test'],
  ],
  [
    ['all/robots-1.txt', 'all/robots-2.txt'],
    ['a.test', 'b.test'],
    ['a.test', 'b.test'],
  ],
  [
    ['all/shop.txt', 'all/blog.txt'],
    ['a.test', 'a.test'],
    ['shop', 'blog'],
  ],
  [
    ['a.test/robots.txt', 'b.test/robots.txt'],
    ['a.test', 'a.test'],
    ['a.test', 'b.test'],
  ],
])('%s, with sitemaps on %s', (paths, hosts, names) => {
  const files = paths.map((path, at) => ({
    path,
    text: hosts[at] ? `Sitemap: https://${hosts[at]}/s.xml` : '',
  }));
  expect(siteNames(files)).toEqual(names);
});
