import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { INDEXABILITIES, indexabilityIfAllowed } from '../../../../src/site/pages/indexability.ts';
import { decodeHtml, readPage } from '../../../../src/site/pages/readPage.ts';
import { casePath, readJsonLines } from '../../../support/files.ts';

const NOW = Date.parse('2026-12-01');
const PAGE = 'https://example.com/page';

const read = (html, { status = 200, headers = {}, url = PAGE } = {}) =>
  readPage({ url, status, headers: new Headers(headers), html });
const answer = (html, { agent = 'Googlebot', ...response } = {}) =>
  indexabilityIfAllowed(read(`${html}<p>Text`, response).facts, agent, NOW);
const meta = (content, name = 'robots') => `<meta name="${name}" content="${content}">`;
const canonical = (href) => `<link rel="canonical" href="${href}">`;

test.each(readJsonLines(casePath('pages.jsonl')))('case %#: $expect for $agent', (each) => {
  expect(answer(each.html, each)).toBe(each.expect);
});

describe('noindex', () => {
  test.each([
    ['NoIndex,NoFollow', 'noindex'],
    ['noindex nofollow', 'noindex'],
    ['index, noindex', 'noindex'],
    ['max-image-preview: none', 'indexable'],
    ['max-snippet: -1, noindex', 'noindex'],
    ['noimageindex, nofollow', 'indexable'],
    ['unavailable_after: 25 Jun 2010 15:00:00 PST', 'noindex'],
    ['unavailable_after: Friday, 25-Jun-10 15:00:00 GMT', 'noindex'],
    ['unavailable_after: 2026-11-30T23:00:00-05:00', 'indexable'],
    ['unavailable_after: 2026-11-30T23:00:00', 'noindex'],
    ['unavailable_after: Wed, 03 Dec 2098 13:09:53 GMT', 'indexable'],
    ['unavailable_after: Wed, 03 Dec 2098 13:09:53 GMT, noindex', 'noindex'],
    ['unavailable_after: week 1', 'indexable'],
  ])('“%s” is %s, as a tag and as a header', (value, expected) => {
    expect(answer(meta(value))).toBe(expected);
    expect(answer('', { headers: { 'x-robots-tag': value } })).toBe(expected);
  });

  test.each([
    ['googlebot', 'Googlebot-News', 'noindex'],
    ['googlebot', 'Applebot', 'indexable'],
    ['googlebot', '*', 'indexable'],
    ['yandex', 'YandexBot', 'noindex'],
    ['examplebot', 'ExampleBot', 'noindex'],
    ['description', 'Googlebot', 'indexable'],
  ])('a tag named %s makes the page, for %s, %s', (name, agent, expected) => {
    expect(answer(meta('none', name), { agent })).toBe(expected);
  });

  test('each name in a header holds up to the next', () => {
    const headers = { 'x-robots-tag': 'googlebot: nofollow, bingbot: nosnippet, noindex' };
    expect(answer('', { headers })).toBe('indexable');
    expect(answer('', { headers, agent: 'bingbot' })).toBe('noindex');
  });

  test('counts in the body, but not as text', () => {
    expect(answer(`<body><svg><title/></svg><p>Text${meta('noindex')}`)).toBe('noindex');
    for (const tag of ['script', 'textarea', 'template'])
      expect(answer(`<${tag}>${meta('noindex')}</${tag}>`)).toBe('indexable');
  });
});

describe('canonicals', () => {
  test.each([
    [canonical('https://EXAMPLE.com:443/p%61ge#top'), ''],
    [canonical('http://example.com/page'), 'http://example.com/page'],
    [canonical('?a=1&amp;b=2'), '/page?a=1&b=2'],
    [`<base href="/shop/">${canonical('page')}`, '/shop/page'],
    [`<title>A</title><noscript><img src="/pixel"></noscript>${canonical('/b')}`, '/b'],
    [`<body>${canonical('/b')}`, ''],
    [`<head><div></div>${canonical('/b')}`, ''],
    [canonical('/a') + canonical('/b'), ''],
    [canonical('/a') + canonical('https://example.com/a'), '/a'],
    ['<link rel="canonical" hreflang="es" href="/es">', ''],
    [canonical(''), ''],
  ])('%s names “%s”', (html, expected) => {
    expect(read(html).facts.canonical).toBe(expected);
  });

  test('are found among other links in a header', () => {
    const link = '</a,b.css>; rel=preload; as=style, <https://example.com/b>; REL=canonical';
    expect(read('', { headers: { link } }).facts.canonical).toBe('/b');
  });

  test('a page of unknown origin that names its own path is not canonicalised', () => {
    expect(answer(canonical(PAGE), { url: '/page' })).toBe('indexable');
    expect(answer(canonical(PAGE), { url: '/copy' })).toBe('canonicalised');
  });
});

test.each([
  ["0;URL='/new'", '/new'],
  ['0, /new', '/new'],
  ['5; url=/new', '/new'],
  ['0.5; url=/page', ''],
  ['0', ''],
])('the refresh “%s” redirects to “%s”', (content, expected) => {
  const tag = `<meta http-equiv="Refresh" content="${content}">`;
  expect(read(tag).facts.redirect).toBe(expected);
  expect(read('', { headers: { refresh: content } }).facts.redirect).toBe(expected);
  expect(read(`<noscript>${tag}</noscript>`).facts.redirect).toBe('');
});

test('finds links, and assets with their uses', () => {
  const { links, assets } = read(`
    <link rel="stylesheet" href="a.css"><script src="//cdn.example/b.js"></script>
    <link rel="shortcut icon" href="/icon.png"><meta property="og:image" content="/api/og?id=1">
    <link rel="alternate" hreflang="es" href="/es/"><link rel="preconnect" href="https://fonts.example">
    <a href="año#a">1</a><A HREF=año#b>2</A><a href="#top">3</a><a href="mailto:a@example.com">4</a>
    <iframe src="/map"></iframe><img src="/photo.jpg">`);
  expect(links).toEqual(['/es/', '/a%C3%B1o', '/map']);
  expect(assets).toEqual({
    rendering: ['/a.css', 'https://cdn.example/b.js'],
    favicon: ['/icon.png'],
    preview: ['/api/og?id=1'],
  });
});

test('tells a page that scripts would write', () => {
  const shell = `<title>Shop</title><noscript>${'Turn scripts on. '.repeat(9)}</noscript><div id="app"></div>`;
  expect(read(`${shell}<script src="/app.js"></script>`).looksEmpty).toBe(true);
  expect(read(shell).looksEmpty).toBe(false);
  expect(read(`<script src="/app.js"></script>${'Words. '.repeat(9)}`).looksEmpty).toBe(false);
});

test('decodes a page as it asks', () => {
  const latin = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  expect(decodeHtml(latin('a\xf1o'))).toBe('año');
  expect(decodeHtml(latin('\xe4\xe0'), 'text/html; charset=windows-1251')).toBe('да');
  expect(decodeHtml(latin('<meta charset="nonsense">a\xc3\xb1o'))).toMatch(/año$/);
});

test('any markup and headers give an answer', () => {
  const markup =
    '<|>|"|<a href="|<base href=|<link rel=canonical href=|<meta name=robots content="|<svg>|<!--';
  const values =
    '&#x110000;|http://[|//|%|,|:|;| |0; url=|unavailable_after:|9999-99-99|31 feb 20|; rel=canonical';
  const pieces = fc.constantFrom(...`${markup}|${values}`.split('|'));
  const text = fc.array(fc.oneof(pieces, fc.string()), { maxLength: 30 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, fc.constantFrom(200, 301), (html, value, status) => {
      const { facts } = readPage({ url: PAGE, status, headers: { get: () => value }, html });
      expect(INDEXABILITIES).toContain(indexabilityIfAllowed(facts, 'Googlebot', NOW));
    }),
  );
});
