import { expect, test } from 'vitest';
import { layoutAt } from '../../../../src/editing/layout.ts';
import { refusalOf } from '../../../../src/generate/form/formEdit.ts';
import {
  isPlainPath,
  readPathField,
  writePath,
  writeTargets,
} from '../../../../src/generate/form/pathField.ts';
import { sitemapsIn } from '../../../../src/generate/form/sitemapField.ts';
import { applyEdits } from '../../../../src/robots/edits/textEdit.ts';
import { lineAt, parse } from '../../../../src/robots/parse.ts';

const slotAt = (file, line) => ({
  file,
  group: layoutAt(file, line),
  rule: lineAt(file, line),
  allow: false,
});

test.each(['', '/a', '/a b ', '/w_1,h_2/', '*.pdf', '/go?to=https://example.com/x'])(
  '%j is written key by key',
  (typed) => expect(isPlainPath(typed)).toBe(true),
);

test.each([
  ['www.mysite.com/private', 'Disallow: /private'],
  [' https://mysite.com/año?q=1#top\n', 'Disallow: /año?q=1'],
  ['/https://mysite.com/x', 'Disallow: /x'],
  ['/admin/, /tmp/', 'Disallow: /admin/\nDisallow: /tmp/'],
  ['/admin/ # staff', 'Disallow: /admin/ # staff'],
  ['Disallow: /admin/', 'Disallow: /admin/'],
  ['Allow: /a\n/b # why', 'Allow: /a\nDisallow: /b # why'],
  ['?sort', 'Disallow: /*?sort=\nDisallow: /*&sort='],
])('%j is read once it is whole, as %j', (typed, rules) => {
  expect(isPlainPath(typed)).toBe(false);
  const { targets } = readPathField(typed, ['https://mysite.com']);
  const file = parse('User-agent: *\nDisallow: /old\nCrawl-delay: 1');
  const written = (slot) => applyEdits(file.text, writeTargets(slot, targets).edits);
  expect(written(slotAt(file, 2))).toBe(`User-agent: *\n${rules}\nCrawl-delay: 1`);
  expect(written({ ...slotAt(file, 2), rule: null })).toBe(
    `User-agent: *\nDisallow: /old\n${rules}\nCrawl-delay: 1`,
  );
});

test('typing under a line that only Google reads meets the guard', () => {
  const file = parse('User-agent: *\nDisallow: /a\nUseragent: GPTBot\nDisallow:');
  expect(refusalOf(file, writePath(slotAt(file, 4), '/')).line).toBe(3);
});

test('a host is taken for the site’s only on evidence', () => {
  const file = parse('Sitemap: https://www.shop.test/map.xml');
  const hostOf = (typed, origins = []) => readPathField(typed, origins, file).unknownHost;
  expect(hostOf('https://staging.shop.test/')).toBe('staging.shop.test');
  expect([
    hostOf('https://shop.test/a'),
    hostOf('/a'),
    hostOf('https://b.test/a', ['https://b.test']),
  ]).toEqual([null, null, null]);
  expect(readPathField('https://staging.shop.test/', ['https://shop.test']).rejected[0].fault).toBe(
    'other-site',
  );
});

test.each([
  ['https://a.test/1.xml', null],
  ['https://a.test/get?url=https://b.test/1.xml', null],
  ['Sitemap: https://a.test/1.xml', ['https://a.test/1.xml']],
  ['https://a.test/1.xmlhttps://a.test/2.xml', ['https://a.test/1.xml', 'https://a.test/2.xml']],
  ['https://a.test/1.xml,%20https://a.test/2.xml', ['https://a.test/1.xml', 'https://a.test/2.xml']],
  ['User-agent: *\nsitemap:https://a.test/1.xml # main\nSitemap: /2.xml', ['https://a.test/1.xml', '/2.xml']],
])('a sitemap’s field that holds %j', (typed, addresses) => {
  expect(sitemapsIn(typed)).toEqual(addresses);
});
