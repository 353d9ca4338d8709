import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ImportError } from '../../../../src/site/import/importError.ts';
import { importFile } from '../../../../src/site/import/importFile.ts';
import { buildSite } from '../../../../src/site/site.ts';
import { unpackSource } from '../../../../src/site/sources/source.ts';
import { FormatError } from '../../../../src/workspace/formatError.ts';
import { readLink } from '../../../../src/workspace/link.ts';
import { packSource } from '../../../../src/workspace/packSource.ts';
import { readProject, writeProject } from '../../../../src/workspace/projectFile.ts';
import { newWorkspace } from '../../../../src/workspace/workspace.ts';
import project from '../../../fixtures/formats/v1/project.json' with { type: 'json' };
import { failureOf, read, urlset, workbookOfOneString, xlsx, zip } from '../../../support/importing.ts';
import { withValue } from '../../../support/withValue.ts';
import { NO_ORIGIN } from '../support.ts';

const words = (...choices) =>
  fc.oneof(
    { arbitrary: fc.constantFrom(...choices), weight: 9 },
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
const joined = (part, separator = '') =>
  fc.array(part, { maxLength: 30, size: 'max' }).map((parts) => parts.join(separator));

const ADDRESSES = [
  '/',
  '/a',
  '/ñ?b=1',
  '//',
  'https://e.com/a',
  'https://',
  'http://[',
  'https://u:p@e.com:99999/',
  'www.e.com',
  'https://é.com\\a',
];
const lists = joined(
  words(...ADDRESSES, '\n', '\n', '\r', ' ', ',', '"', '#', '%', './', 'index.html', '├── ', '│   ', '\\303'),
);
const heading = words(
  'URL',
  'Status',
  'Clicks',
  'Meta Robots',
  'Canonical',
  'Redirect',
  'Meta Refresh',
  'Timestamp',
  'Property',
  'Value',
  '',
);
const cell = words(
  ...ADDRESSES,
  '',
  '200',
  '301',
  '0',
  '1.234',
  '9e99',
  '-1',
  'noindex',
  '0;url=//',
  '2026-13-45',
  '1900-01-01',
  '"',
  '__proto__',
);
const rows = fc
  .tuple(fc.array(heading, { maxLength: 6 }), fc.array(fc.array(cell, { maxLength: 6 })))
  .map(([header, body]) => [['URL', ...header], ...body]);
const tables = fc
  .tuple(rows, fc.constantFrom(',', ';', '\t'))
  .map(([all, mark]) => all.map((row) => row.join(mark)).join('\n'));
const tag = fc.constantFrom(
  'urlset',
  'url',
  'loc',
  'sitemap',
  'entry',
  'link',
  'x:link hreflang="a" href="/b"',
  'a xml:base="//"',
);
const markup = words(...ADDRESSES, '&', '&amp;', '&#0;', '&ntilde;', '<![CDATA[', ']]>', '<!--', '<', '<?');
const xml = fc
  .tuple(
    fc.constantFrom('<urlset>', '<sitemapindex>', '<feed>'),
    joined(
      fc.oneof(
        markup,
        tag.chain((name) => fc.constantFrom(`<${name}>`, `</${name}>`, `<${name}/>`)),
      ),
    ),
  )
  .map((parts) => parts.join(''));
const html = joined(
  words(
    ...ADDRESSES,
    '<link rel=canonical href=',
    '<base href=',
    '<script src=',
    '<meta property=og:image content=',
    '>',
  ),
);
const texts = fc.oneof(lists, tables, xml);

const name = words(
  'a.csv',
  'a/b.xml',
  'index.html',
  'a/index.html',
  '//a.html',
  'xl/workbook.xml',
  '../a',
  'a b%.htm',
);
const archives = fc.oneof(
  fc
    .dictionary(
      name.filter((own) => own !== '__proto__'),
      fc.oneof(texts, html),
      { maxKeys: 4 },
    )
    .map((files) => zip({ ...files })),
  fc.tuple(html, html).map(([home, other]) => zip({ 'index.html': home, 'a.html': other })),
  rows.map((all) => xlsx({ Pages: all })),
  texts.map((text) => gzipSync(text)),
);
const damaged = fc
  .tuple(archives, fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 }))
  .map(([bytes, changes]) => {
    const copy = Uint8Array.from(bytes);
    for (const [at, byte] of changes) copy[at % copy.length] = byte;
    return copy;
  });

it.each(Object.entries({ lists, tables, xml, archives, damaged }))(
  'any input gives a named refusal, or a source that a project file keeps: %s',
  async (_, inputs) => {
    await fc.assert(
      fc.asyncProperty(inputs, async (content) => {
        const imported = await importFile(new Blob([content]), 'file').catch((error) => {
          if (!(error instanceof ImportError)) throw error;
        });
        if (!imported) return;
        const opened = await readProject(
          writeProject(newWorkspace({ sources: [packSource(imported.source)] })),
        );
        expect(await unpackSource(opened.sources[0])).toEqual(imported.source);
      }),
    );
  },
);

it('a link of either version with any value changed is refused by name, or gives a site', async () => {
  const { source } = await read('URL,Status,Canonical,Clicks\n/a,200,/b,1\n/b,404,,2');
  const current = JSON.parse(await writeProject(newWorkspace({ sources: [packSource(source)] })).text());
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(0, 1, -1, 2 ** 40, '', [], '__proto__'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(project, current),
      fc.boolean(),
      fc.array(fc.nat(), { minLength: 1, maxLength: 7 }),
      values,
      async (document, isInSources, choices, value) => {
        const changed = isInSources
          ? { ...document, sources: withValue(document.sources, choices, value) }
          : withValue(document, choices, value);
        const data = deflateSync(JSON.stringify(changed)).toString('base64url');
        const opened = await readLink(`v${document.version}.${data.length}.${data}`).catch((error) => {
          if (!(error instanceof FormatError)) throw error;
        });
        if (!opened) return;
        const { index } = buildSite(await Promise.all(opened.workspace.sources.map(unpackSource)), NO_ORIGIN);
        for (let entry = 0; entry < index.size; entry++) expect(index.path(entry)).toMatch(/^\//);
      },
    ),
  );
});

it('a link with any part of its text changed is refused by name, or opens', async () => {
  const data = deflateSync(JSON.stringify(project)).toString('base64url');
  const link = `v1.${data.length}.${data}`;
  const place = fc.oneof(fc.nat(12), fc.nat(link.length));
  await fc.assert(
    fc.asyncProperty(place, fc.nat(9), fc.string({ unit: 'binary', maxLength: 3 }), async (at, cut, put) => {
      const opened = await readLink(link.slice(0, at) + put + link.slice(at + cut)).catch((error) => error);
      if (!(opened instanceof FormatError)) expect(opened.workspace.text).toBeTypeOf('string');
    }),
  );
});

it('counts a shared string towards the limit each time that a workbook names it', async () => {
  const cells = `<row>${'<c t="s"><v>0</v></c>'.repeat(600)}</row>`;
  expect(await failureOf(xlsx({ Pages: cells }, [`<si><t>/${'a'.repeat(900_000)}</t></si>`]))).toEqual({
    id: 'too-large',
  });
  expect((await read(workbookOfOneString(`/${'a'.repeat(200)}`, 600))).pages).toHaveLength(1);
});

it('refuses a ZIP whose entries share their bytes', async () => {
  const bytes = Buffer.from(zip({ 'a.xml': urlset(Array(100).fill('/a')) }, { level: 0 }));
  const [directory, end] = ['PK\x01\x02', 'PK\x05\x06'].map((mark) => bytes.indexOf(mark));
  const twice = Buffer.concat([bytes.subarray(0, end), bytes.subarray(directory)]);
  twice.writeUInt32LE(2 * (end - directory), twice.length - 10);
  expect(await failureOf(twice)).toEqual({ id: 'damaged' });
});
