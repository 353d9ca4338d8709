import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ImportError } from '../../../../src/site/import/importError.ts';
import { casePath } from '../../../support/files.ts';
import { failureOf, gzipBomb, read, urlset, xlsx, zip } from '../../../support/importing.ts';

const CASES = readdirSync(casePath('lists')).map((name) => [name, readFileSync(casePath(`lists/${name}`))]);
const numbered = (count) => Array.from({ length: count }, (_, at) => `/p/${at}`);

it.each(CASES)('%s yields the five paths, in its own order', async (_, bytes) => {
  const paths = [];
  const { pages } = await read(bytes, { onEntry: ({ path }) => paths.push(path) });
  expect(paths).toEqual([
    '/',
    '/contenido/dummy.html',
    '/contenido/dummy/a.html',
    '/boletines/a%C3%B1o-2026.pdf',
    '/buscar?q=a&p=2',
  ]);
  expect(new Set(pages.map((url) => url.replace('https://example.com', '')))).toEqual(new Set(paths));
});

describe('encodings and line ends', () => {
  const text = '/año\r\n/€\r/b\n';
  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text.replace('€', '\x80'), 'latin1')],
    ['a mix of two', Buffer.concat([Buffer.from('/año\n', 'latin1'), Buffer.from('/€\n/b')])],
  ])('reads %s', async (_, bytes) => {
    expect((await read(bytes)).pages).toEqual(['/%E2%82%AC', '/a%C3%B1o', '/b']);
  });

  it.each(['utf8', 'utf16le'])(
    'keeps characters and line numbers whole across chunks of %s',
    async (encoding) => {
      for (const ending of ['\r\n', '\r']) {
        for (let shift = 0; shift < 5; shift++) {
          const long = `${' '.repeat(shift)}${`/ñ😀${ending}`.repeat(10_000)}oops`;
          const { pages, skipped } = await read(Buffer.from(`\ufeff${long}`, encoding));
          expect([pages, skipped]).toEqual([['/%C3%B1%F0%9F%98%80'], ['not-a-url 10001']]);
        }
      }
    },
  );
});

describe('archives', () => {
  it('reads gzip inside gzip, several members, and junk after the last', async () => {
    expect((await read(gzipSync(gzipSync('/a')))).pages).toEqual(['/a']);
    expect((await read(Buffer.concat([gzipSync('/a\n'), gzipSync('/b')]))).pages).toEqual(['/a', '/b']);
    for (const junk of ['\n', '<!-- cached page -->', '\0'.repeat(20_000)]) {
      expect((await read(Buffer.concat([gzipSync('/a'), Buffer.from(junk)]))).pages).toEqual(['/a']);
    }
  });

  it('reads tables and workbooks in a ZIP, and names what it leaves', async () => {
    const { clicks, skipped } = await read(
      zip({
        'Queries.csv': 'Query,Clicks\nrobots,3\nsitemap,2\nhttps://example.com/query,1',
        'Pages.csv': 'Page,Clicks\n/a,5',
        'more.xlsx': xlsx({
          Pages: [
            ['Page', 'Clicks'],
            ['/b', 7],
          ],
        }),
        'README.txt': 'Exported today',
        '__MACOSX/._Pages.csv': '\0\0\0\0',
      }),
    );
    expect(clicks).toEqual({ '/a': 5, '/b': 7 });
    expect(skipped).toEqual(['no-url-column Queries.csv:0', 'unreadable-file README.txt:0']);
  });

  it('counts only the children of an index that the ZIP lacks', async () => {
    const index = ['a.xml.gz', 'b.xml'].map((name) => `<sitemap><loc>https://e.com/${name}</loc></sitemap>`);
    const { source, pages } = await read(
      zip({
        'index.xml': `<sitemapindex>${index.join('')}</sitemapindex>`,
        'a.xml.gz': gzipSync(urlset(['/a'])),
      }),
    );
    expect([source.format, source.children, pages]).toEqual(['sitemap', ['https://e.com/b.xml'], ['/a']]);
  });

  it('takes a zipped build folder as a folder', async () => {
    const { pages, assets } = await read(
      zip({ 'dist/a/index.html': 'x', 'dist/index.html': 'x', 'dist/a.css': 'x' }),
    );
    expect([pages, assets]).toEqual([['/', '/a/'], ['/a.css']]);
  });

  it('reads ZIP64', async () => {
    const bytes = readFileSync(new URL('../../../fixtures/import/zip64.zip', import.meta.url));
    expect((await read(bytes)).pages).toEqual(['/a', '/b']);
  });

  it.each([
    ['gzip', gzipSync(numbered(5000).join('\n'))],
    ['ZIP', zip({ 'a.txt': numbered(5000).join('\n') })],
    ['stored ZIP', zip({ 'a.txt': numbered(5000).join('\n') }, { level: 0 })],
  ])('refuses a %s that is cut off or has a wrong byte', async (_, bytes) => {
    expect(await failureOf(bytes.subarray(0, bytes.length >> 1))).toEqual({ id: 'damaged' });
    const changed = Uint8Array.from(bytes);
    changed[bytes.length >> 1] ^= 1;
    expect(await failureOf(changed)).toEqual({ id: 'damaged' });
  });
});

describe('limits', () => {
  /** A ZIP whose directory states another size for its one member. */
  function stating(size, content) {
    const bytes = Buffer.from(zip({ 'a.txt': content }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  }

  it('refuses what unpacks past 500 MB before reading any URL', async () => {
    const entries = [];
    for (const bomb of [zip({ 'a.gz': gzipBomb() }), stating(500_000_001, '/a')]) {
      expect(await failureOf(bomb, { onEntry: (entry) => entries.push(entry) })).toEqual({ id: 'too-large' });
    }
    expect(entries).toEqual([]);
  });

  it('does not let a member outgrow its stated size', async () => {
    expect(await failureOf(stating(10, '/a\n'.repeat(1_000_000)))).toEqual({ id: 'damaged' });
  });

  it('refuses archives nested without end', async () => {
    expect(await failureOf(gzipSync(gzipSync(gzipSync(gzipSync('/a')))))).toEqual({ id: 'too-nested' });
  });

  it('counts distinct URLs against the room left', async () => {
    expect((await read('/a\n/b\n/a', { room: 2 })).pages).toEqual(['/a', '/b']);
    expect(await failureOf('/a\n/b\n/c', { room: 2 })).toEqual({ id: 'too-many-urls' });
  });

  it('takes a path 10,000 segments deep', async () => {
    const deep = '/segment'.repeat(10_000);
    const log = `::1 - - [x] "GET ${deep} HTTP/1.1" 200 1`;
    for (const content of [deep, urlset([deep]), `URL,Clicks\n${deep},1`, log]) {
      expect((await read(content)).pages).toEqual([deep]);
    }
    expect((await read(`${deep}\n${deep}/a`)).pages).toEqual([deep, `${deep}/a`]);
  });

  it('stops when cancelled part way', async () => {
    const controller = new AbortController();
    let entries = 0;
    const onEntry = () => ++entries === 10 && controller.abort();
    const failure = await failureOf(numbered(100_000).join('\n'), { signal: controller.signal, onEntry });
    expect(failure).toEqual({ id: 'cancelled' });
    expect(entries).toBeLessThan(20_000);
  });
});

describe('what is no list', () => {
  it.each([
    [{ id: 'empty' }, ' \n\n'],
    [{ id: 'no-urls' }, 'hello\nthere'],
    [{ id: 'no-url-column' }, 'Query,Clicks\nrobots,3'],
    [{ id: 'html' }, '<!DOCTYPE html><a href="https://example.com/">x</a>'],
    [{ id: 'json' }, '[\n"https://example.com/"\n]'],
    [{ id: 'other-xml' }, '<?xml version="1.0"?><Error>Denied</Error>'],
    [{ id: 'robots' }, '# hi\nUser-agent: *\nDisallow: /a'],
    [{ id: 'binary' }, '%PDF-1.7\n/Type'],
    [{ id: 'other-spreadsheet' }, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    [{ id: 'other-spreadsheet' }, zip({ mimetype: 'x', 'content.xml': '<a/>' })],
    [{ id: 'long-line', line: 2 }, `/a\n/${'b'.repeat(1_200_000)}`],
    [{ id: 'deep-xml', line: 1 }, `<urlset>${'<a>'.repeat(100_000)}`],
  ])('fails with %o', async (failure, content) => {
    expect(await failureOf(content)).toEqual(failure);
  });

  it('gives a result or a named cause for any damage to a good file', async () => {
    const files = [...CASES.map(([, bytes]) => bytes), xlsx({ A: [['URL'], ['/a']] })];
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...files),
        damage,
        fc.option(fc.nat(900)),
        async (file, changes, cut) => {
          const bytes = Uint8Array.from(file);
          for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
          const error = await read(bytes.subarray(0, cut ?? undefined)).then(
            () => null,
            (thrown) => thrown,
          );
          expect(error === null || error instanceof ImportError, String(error?.stack)).toBe(true);
        },
      ),
    );
  });
});
