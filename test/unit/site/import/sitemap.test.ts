import { expect, it } from 'vitest';
import { isChildNamed } from '../../../../src/site/import/children.ts';
import { read, urlset } from '../../../support/importing.ts';

it.each([
  ['a prefix', '<s:urlset xmlns:s="x"><s:url><s:loc>/a?b&amp;c</s:loc></s:url></s:urlset>'],
  ['a stray ampersand', urlset(['/a?b&c'])],
  ['numeric entities and CDATA', urlset(['/&#97;?<![CDATA[b&]]>c'])],
  ['much leading white space', `${'\n '.repeat(100_000)}${urlset(['/a?b&c'])}`],
  ['a warning before it', `<br /><b>Notice</b>: undefined, in /index.php\n${urlset(['/a?b&c'])}`],
  ['junk after it', `${urlset(['/a?b&c'])}<!-- x --><url><loc>/junk</loc></url> <b`],
  ['a long comment first', `<!-- ${'x '.repeat(100_000)} -->${urlset(['/a?b&c'])}`],
])('reads a sitemap with %s', async (_, xml) => {
  expect(await read(xml)).toMatchObject({ format: 'sitemap', pages: ['/a?b&c'], skipped: [] });
});

it('does not take a parameter for an HTML entity', async () => {
  expect((await read(urlset(['/a?x&copy=1&reg;']))).pages).toEqual(['/a?x&copy=1&reg;']);
});

it('follows a declared encoding', async () => {
  const xml = `<?xml version="1.0" encoding="windows-1251"?>${urlset(['/\xff'])}`;
  expect((await read(Buffer.from(xml, 'latin1'))).pages).toEqual(['/%D1%8F']);
});

it('keeps images and videos apart', async () => {
  const { pages, assets } = await read(`<urlset><url>
    <image:image><image:loc>/a.jpg</image:loc></image:image><loc>/a</loc>
    <v:video><v:content_loc>/a.mp4</v:content_loc><v:thumbnail_loc>/t.jpg</v:thumbnail_loc></v:video>
    <xhtml:link rel="alternate" href="/de/a"/></url></urlset>`);
  expect([pages, assets]).toEqual([['/a'], ['/a.jpg', '/a.mp4', '/t.jpg']]);
});

it('reports what it skips and what repeats by line, far into a file', async () => {
  const urls = Array.from({ length: 5000 }, (_, at) => `https://example.com/${at}`);
  const { source, skipped } = await read(urlset([...urls, urls[0], 'ftp://example.com/', '', 'None']));
  expect(source.duplicates).toEqual({ count: 1, lines: [5002] });
  expect(skipped).toEqual(['not-a-url 5005', 'other-scheme 5003', 'no-url 5004']);
});

it('never yields half a URL, and says so, wherever a file is cut', async () => {
  const xml = urlset(['/first', '/second']);
  for (let length = xml.indexOf('<url>'); length < xml.indexOf('</urlset>'); length++) {
    const { pages, skipped } = await read(xml.slice(0, length));
    expect(['/first', '/second'].slice(0, pages.length)).toEqual(pages);
    expect(skipped, xml.slice(0, length)).toEqual([expect.stringMatching(/^cut-off/)]);
  }
});

it('reads sitemaps that were joined into one file', async () => {
  expect((await read(urlset(['/a']) + urlset(['/b']))).pages).toEqual(['/a', '/b']);
});

it('lists the children of an index, and no pages', async () => {
  const { source } = await read(
    '<sitemapindex><sitemap><loc> https://e.com/a.xml </loc></sitemap></sitemapindex>',
  );
  expect(source).toMatchObject({ format: 'sitemap-index', children: ['https://e.com/a.xml'], lists: [] });
});

it('knows a child by its URL or by the name it was saved under', () => {
  const isLoaded = isChildNamed(['https://e.com/x/a.xml', 'b (1).xml', 'c.xml']);
  const children = ['x/a.xml', 'y/a.xml', 'b.xml', 'c.xml.gz', 'd.xml'].map(
    (name) => `https://e.com/${name}`,
  );
  expect(children.map(isLoaded)).toEqual([true, false, true, true, false]);
});

it('reads the items of RSS', async () => {
  const result = await read(`<rss><channel><link>/home</link><image><url>/logo.png</url></image>
    <item><link>/a</link><guid>/?p=1</guid><enclosure url="/a.mp3"/><description>a<br>b</description></item>
    <item><guid>/b</guid></item>
    <item><guid isPermaLink="false">/c</guid></item></channel></rss>`);
  expect(result).toMatchObject({
    format: 'feed',
    pages: ['/a', '/b'],
    assets: ['/a.mp3'],
    skipped: ['no-url 4'],
  });
});

it('reads the entries of Atom', async () => {
  const result = await read(`<feed xml:base="https://e.com/blog/"><link href="/feed" rel="self"/>
    <entry><link href="a"/><link rel="edit" href="/edit"/><source><link href="/other"/></source></entry>
    <entry><link rel="alternate" href="https://e.com/b"></link></entry></feed>`);
  expect(result).toMatchObject({ pages: ['https://e.com/b', 'https://e.com/blog/a'], skipped: [] });
});
