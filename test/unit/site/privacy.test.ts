import { expect, test } from 'vitest';
import { masked, sharedUrl } from '../../../src/site/privacy.ts';
import { urlset, zip } from '../../support/importing.ts';
import { BROWSER, indexOfFiles, logLine } from '../../support/logs.ts';

test.each([
  ['/reset?token=abc&email=ana%40example.com&lang=es', '/reset?token=…&email=…&lang=es'],
  [
    '/a?resetKey=1&user%5Bname%5D=ana&keyword=red&author=7',
    '/a?resetKey=…&user%5Bname%5D=…&keyword=red&author=7',
  ],
  ['/a?to=ana@example.com&t=600+123+456&x=aB3dE9fG1hJ2', '/a?to=…&t=…&x=…'],
  ['/a?ana@example.com', '/a?…'],
  ['/login?next=%2Freset%3Ftoken%3Dabc', '/login?next=…'],
  ['/password-reset/Mg/abc/?a=1', '/password-reset/…?a=1'],
  ['/d/9f86d081884c7d65/edit', '/d/…/edit'],
  ['/f/123e4567-e89b-12d3-a456-426614174000.pdf', '/f/….pdf'],
  ['https://a1b2c3d4.example/u/ana%40example.com/', 'https://a1b2c3d4.example/u/…/'],
  ['/a;jsessionid=1A2B?b=1', '/a;jsessionid=…?b=1'],
])('masks %s', (url, expected) => {
  expect(masked(url)).toBe(expected);
});

test.each([
  '/shop/iphone-15-pro-256gb?color=red&size=42&page=2',
  '/2026/12/01/a%C3%B1o-nuevo.html',
  '/%D0%BD%D0%BE%D0%B2%D0%BE%D1%81%D1%82%D0%B8/',
  '/img/logo@2x.png',
  '/_next/image?url=%2Fimg%2Fa.png&w=640&q=75',
])('leaves %s', (url) => {
  expect(masked(url)).toBe(url);
});

const DOCUMENT = '/f/123e4567-e89b-12d3-a456-426614174000.pdf';
const log = [
  ...['/mine', '/both', DOCUMENT].map((path) => logLine({ path, header: BROWSER })),
  ...['/both', '/go?token=abc'].map((path) => logLine({ path })),
].join('');
const sitemap = urlset([DOCUMENT, '/s?token=abc'].map((path) => `https://example.com${path}`));

test.each([
  ['apart', [log, sitemap]],
  ['in one archive', [zip({ 'a.log': log, 'a.xml': sitemap })]],
])(
  'names a URL only if a crawler requested it or the site lists it: a log and a sitemap %s',
  async (_, files) => {
    const index = await indexOfFiles(files);
    const urls = [
      '/mine',
      'https://example.com/mine',
      '/both',
      DOCUMENT,
      '/go?token=abc',
      '/s?token=abc',
      '/typed',
    ];
    expect(urls.map((url) => sharedUrl(index, url))).toEqual([
      null,
      null,
      '/both',
      DOCUMENT,
      '/go?token=…',
      '/s?token=…',
      '/typed',
    ]);
  },
);

test('a log that does not say who asked names nothing', async () => {
  const index = await indexOfFiles(['192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET /a HTTP/1.0" 200 5\n']);
  expect(sharedUrl(index, '/a')).toBeNull();
});
