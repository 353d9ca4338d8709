import { expect, it } from 'vitest';
import { assetNeeds } from '../../../../src/site/pages/sitePages.ts';
import { buildSite } from '../../../../src/site/site.ts';
import { factsIn, indexabilitiesIn, read, zip } from '../../../support/importing.ts';
import { NO_ORIGIN } from '../support.ts';

const page = (head = '') => `<!doctype html><html><head>${head}</head><body>Text</body></html>`;
const canonical = (url) => `<link rel="canonical" href="${url}">`;

it('reads what the pages of a build folder say of themselves', async () => {
  const { source } = await read(
    zip({
      'dist/index.html': page(canonical('https://e.com/')),
      'dist/draft/index.html': page('<meta name="robots" content="noindex">'),
      'dist/copy.html': page(canonical('https://e.com/')),
      'dist/old.html': page('<meta http-equiv="refresh" content="0; url=draft/">'),
      'dist/año.html': Buffer.from(`\ufeff${page(canonical('https://e.com/año.html'))}`, 'utf16le'),
      'dist/report.pdf': '%PDF',
    }),
  );
  expect(indexabilitiesIn(source)).toEqual({
    '/': 'indexable',
    '/draft/': 'noindex',
    '/copy.html': 'canonicalised',
    '/old.html': 'redirect',
    '/a%C3%B1o.html': 'indexable',
    '/report.pdf': 'unknown',
  });
  expect(factsIn(source, 'canonical')['/copy.html']).toBe('/');
  expect(factsIn(source, 'headersUnseen')['/']).toBe(1);
});

it.each([
  ['about.html', 'https://e.com/about', 'indexable'],
  ['about/index.html', '/about', 'indexable'],
  ['about.html', 'https://e.com/docs/about.html', 'indexable'],
  ['about.html', 'https://e.com/en/about.html', 'canonicalised'],
  ['about.html', 'https://e.com/all-about.html', 'canonicalised'],
])('takes %s with the canonical %s for %s', async (name, url, answer) => {
  const { source } = await read(
    zip({ 'index.html': page(), 'en/about.html': page(), [name]: page(canonical(url)) }),
  );
  expect(indexabilitiesIn(source)[`/${name.replace('index.html', '')}`]).toBe(answer);
});

it('knows the files that pages need, and counts each once', async () => {
  const head = `${canonical('https://e.com/')}<link rel="stylesheet" href="a.css">
    <script src="https://cdn.example/b.js"></script><meta property="og:image" content="https://e.com/api/og">`;
  const { source, pages, assets } = await read(zip({ 'index.html': page(head), 'a.css': '' }));
  expect([pages, assets, source.duplicates.count]).toEqual([['/'], ['/a.css', '/api/og'], 0]);
  const { index } = buildSite([source], NO_ORIGIN);
  const needs = [...assetNeeds(index)].map(([asset, uses]) => [index.path(asset), ...Object.keys(uses)]);
  expect(needs).toEqual([
    ['/a.css', 'rendering'],
    ['/api/og', 'preview'],
  ]);
});
