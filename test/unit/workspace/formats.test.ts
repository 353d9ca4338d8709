import { CHECK_KINDS } from '../../../src/site/checks/check.ts';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { createStore, get, keys, setMany } from 'idb-keyval';
import { describe, expect, test } from 'vitest';
import { requestPath } from '../../../src/robots/url.ts';
import { SourceBuilder } from '../../../src/site/import/sourceBuilder.ts';
import { REQUEST_FIELDS } from '../../../src/site/sources/requests.ts';
import { sourceOfPaths, unpackSource } from '../../../src/site/sources/source.ts';
import { readLink, writeLink } from '../../../src/workspace/link.ts';
import { isPackedByThisVersion, packSource } from '../../../src/workspace/packSource.ts';
import { readProject, writeProject } from '../../../src/workspace/projectFile.ts';
import {
  deleteRecord,
  listRecords,
  loadWorkspace,
  recordOf,
  saveRecord,
} from '../../../src/workspace/storage.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { SAMPLE, SAMPLE_SOURCE } from '../../fixtures/formats/v1/workspace.ts';
import { paths } from '../../support/arbitraries.ts';

const frozen = (name) =>
  readFileSync(new URL(`../../fixtures/formats/v1/${name}`, import.meta.url), 'utf8').trim();
const unpacked = async (workspace) => ({
  ...workspace,
  sources: await Promise.all(workspace.sources.map(unpackSource)),
});
const withPaths = (list) => [packSource(sourceOfPaths('list', 'list', list))];
const database = createStore('portero', 'data');

function fragmentOf(json) {
  const data = deflateSync(json).toString('base64url');
  return `v1.${data.length}.${data}`;
}

describe('version 1 opens whole', () => {
  const { weightKind, lists, ...source } = SAMPLE_SOURCE;
  const withColumns = lists.map(({ weights, ...list }) => ({
    ...list,
    columns: weights ? { [weightKind]: { values: weights } } : {},
  }));
  const whole = {
    ...SAMPLE,
    checks: [{ kind: 'allowed', agent: 'Googlebot', about: 'url', target: '/' }],
    sources: [{ ...source, importedAt: null, lists: withColumns }],
  };

  test('from a link', async () => {
    expect(await unpacked((await readLink(frozen('link.txt'))).workspace)).toMatchObject(whole);
  });

  test('from a project file, however it was saved again', async () => {
    const pretty = JSON.stringify(JSON.parse(frozen('project.json')), null, 2).replaceAll('\n', '\r\n');
    for (const bytes of [
      frozen('project.json'),
      `\ufeff${pretty}`,
      Buffer.from(`\ufeff${pretty}`, 'utf16le'),
    ]) {
      expect(await unpacked(await readProject(new Blob([bytes])))).toMatchObject(whole);
    }
  });

  test('from browser storage', async () => {
    const entries = Object.entries(JSON.parse(frozen('storage.json')));
    await setMany(
      entries.map(([key, value]) => [key, key.startsWith('source:') ? new Blob([value]) : value]),
      database,
    );
    const record = (await listRecords()).find(({ id }) => id === 'w1');
    const workspace = await loadWorkspace(record);
    expect(await unpacked(workspace)).toMatchObject(whole);
    expect(await unpacked(await readProject(writeProject(workspace)))).toMatchObject(whole);

    // A closing page may leave a record of this version while the lists are still in the old one.
    const next = recordOf('w1', record.revision, workspace);
    expect(await unpacked(await loadWorkspace(next))).toMatchObject(whole);

    expect(await saveRecord(next, workspace.sources)).toBe(true);
    expect(await isPackedByThisVersion(await get('source:w1:s1', database))).toBe(true);
    expect(await unpacked(await loadWorkspace(next))).toMatchObject(whole);
  });

  async function openedAs(fields) {
    const document = JSON.parse(frozen('project.json'));
    Object.assign(document.sources[0], fields);
    return (await unpacked(await readProject(new Blob([JSON.stringify(document)])))).sources[0];
  }

  test('with a sitemap, whose pages are still known to be in one', async () => {
    const { lists } = await openedAs({ format: 'sitemap', weightKind: null });
    expect(lists.map(({ columns }) => columns)).toEqual([{ inSitemap: { values: [1, 1] } }, {}]);
  });

  test('with a log, which keeps its hits and loses the text of its bad lines', async () => {
    const samples = [{ line: 2, text: '203.0.113.9 - ana [x] "-" 400' }];
    const skipped = [{ reason: 'not-a-request', count: 1, samples }];
    const log = await openedAs({ format: 'log', weightKind: 'hits', skipped });
    expect(log.lists[0].columns).toEqual({ hits: { values: [50, 20] } });
    expect(log.skipped[0].samples).toEqual([{ line: 2, text: '' }]);
  });
});

test('links and project files round-trip', async () => {
  const text = fc.string({ unit: 'binary' }).map((value) => value.replaceAll('\r', '\n'));
  const lineEnding = fc.constantFrom('LF', 'CRLF', 'CR');
  const fields = fc.record(
    {
      name: text,
      text,
      lineEnding,
      agent: text,
      origin: fc.webUrl().map((url) => new URL(url).origin),
      baseline: fc.record({ text, lineEnding }),
      checks: fc.array(
        fc.record({
          kind: fc.constantFrom(...CHECK_KINDS),
          agent: text,
          about: fc.constantFrom('url', 'source'),
          target: paths.map(requestPath),
        }),
      ),
      sources: fc.array(paths.map(requestPath)).map(withPaths),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(fields, async (some) => {
      const workspace = newWorkspace(some);
      const { fragment } = await writeLink(workspace);
      expect(fragment).toMatch(/^[\w.-]+$/);
      expect(await unpacked((await readLink(fragment)).workspace)).toEqual(await unpacked(workspace));
      expect(await unpacked(await readProject(writeProject(workspace)))).toEqual(await unpacked(workspace));
    }),
    { numRuns: 100 },
  );
});

describe('facts', () => {
  const builder = new SourceBuilder();
  builder.add('/a', 1, { facts: { clicks: 3, status: 200, canonical: '/b', reference: 'case 17' } });
  builder.add('/b', 2);
  builder.requests = {
    crawlers: ['GPTBot'],
    ...Object.fromEntries(REQUEST_FIELDS.map((field) => [field, [0]])),
  };
  const source = builder.build('crawl', 'table');
  const workspace = newWorkspace({ sources: [packSource(source)] });

  test('all go in a project file', async () => {
    const plain = JSON.stringify(source, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));
    expect((await unpacked(await readProject(writeProject(workspace)))).sources).toEqual([JSON.parse(plain)]);
  });

  test('go in a link, but for the private ones', async () => {
    const opened = await unpacked((await readLink((await writeLink(workspace)).fragment)).workspace);
    const { reference, ...shared } = source.lists[0].columns;
    expect(reference.texts).toEqual(['case 17']);
    expect(opened.sources[0].lists[0].columns).toEqual(shared);
  });

  test.each([
    (list) => list.columns.clicks.values.pop(),
    (list) => list.columns.clicks.values.fill(-1),
    (list) => Object.assign(list.columns.clicks, { texts: ['a'] }),
    (list) => list.columns.canonical.texts.pop(),
    (list) => list.requests.url.fill(2),
    (list) => list.requests.crawlers.pop(),
    (list) => list.requests.count.pop(),
  ])('that do not fit their list are refused (%#)', async (damage) => {
    const document = JSON.parse(await writeProject(workspace).text());
    damage(document.sources[0].lists[0]);
    await expect(readProject(new Blob([JSON.stringify(document)]))).rejects.toThrow('corrupt');
  });
});

test('a long URL list is left out of the link, which says how many', async () => {
  const list = Array.from({ length: 20_000 }, (_, index) => `/${(index * 2654435761) % 2 ** 32}`);
  const link = await writeLink(newWorkspace({ text: 'User-agent: *', sources: withPaths(list) }));
  expect(link.omittedUrls).toBe(20_000);
  expect(await readLink(link.fragment)).toMatchObject({
    omittedUrls: 20_000,
    workspace: { text: 'User-agent: *', sources: [] },
  });
});

test('no link is written that could not be opened', async () => {
  expect((await writeLink(newWorkspace({ text: '\n'.repeat(9_000_000) }))).fragment).toBeNull();
});

describe('a bad link names its cause', () => {
  const link = frozen('link.txt');

  test('cut off anywhere', async () => {
    for (let length = 2; length < link.length; length += 7)
      await expect(readLink(link.slice(0, length))).rejects.toThrow('cut-off');
  });

  test.each([
    ['corrupt', `${link.slice(0, 60)}AAAA${link.slice(64)}`],
    ['corrupt', 'section-2'],
    ['corrupt', fragmentOf('{"format":"portero","version":1}')],
    ['corrupt', fragmentOf('null')],
    ['corrupt', fragmentOf(frozen('project.json').replace('/logo.png', 'logo.png'))],
    ['newer-version', link.replace('v1', 'v9')],
    ['too-large', fragmentOf(Buffer.alloc(17_000_000, ' '))],
  ])('%s (%#)', async (reason, fragment) => {
    await expect(readLink(fragment)).rejects.toThrow(reason);
  });

  test('but punctuation after it does no harm', async () => {
    expect((await readLink(`${link}).`)).workspace.name).toBe(SAMPLE.name);
  });
});

test.each([
  ['cut-off', frozen('project.json').slice(0, 200)],
  ['newer-version', frozen('project.json').replace('"version":1', '"version":9')],
  ['corrupt', frozen('project.json').replace('"count":2', '"count":3')],
  ['cut-off', frozen('project.json').slice(0, -2)],
  ['corrupt', `${frozen('project.json').slice(0, -1)},}`],
  ['not-a-project', '{"name":"other"}'],
])('a project file can be %s', async (reason, text) => {
  await expect(readProject(new Blob([text]))).rejects.toThrow(reason);
});

describe('a document that Portero did not write', () => {
  function opened(change) {
    const document = JSON.parse(frozen('project.json'));
    change(document);
    return readProject(new Blob([JSON.stringify(document)]));
  }

  // An origin starts each row of the CSV export, and is written into links and `Sitemap` lines.
  test.each(['=1+1', 'javascript:alert(1)//', 'https://example.com\nDisallow: /', 'https://example.com/a'])(
    'cannot have %j as an origin',
    async (origin) => {
      for (const change of [
        (document) => Object.assign(document, { origin }),
        (document) => Object.assign(document, { includedOrigins: [origin] }),
        (document) => Object.assign(document.sources[0].lists[0], { origin }),
      ]) {
        await expect(opened(change)).rejects.toThrow('corrupt');
      }
    },
  );

  test('cannot have a list that the index would miscount', async () => {
    await expect(opened(({ sources }) => (sources[0].lists[0].paths += '\n'))).rejects.toThrow('corrupt');
  });

  test('has its checks read as a crawler would request them', async () => {
    const { checks } = await opened((document) => (document.checks[0].path = 'https://example.com/año#top'));
    expect(checks[0].target).toBe('/a%C3%B1o');
  });

  test('keeps both of two sources with one id, which is their key in storage', async () => {
    const { sources } = await opened((document) => document.sources.push(document.sources[0]));
    expect(new Set(sources.map(({ summary }) => summary.id)).size).toBe(2);
  });
});

test('storage refuses a save that would overwrite a newer one, and drops lists that are no longer used', async () => {
  const save = (previous, fields) => {
    const workspace = newWorkspace(fields);
    return saveRecord(recordOf('shared', previous, workspace), workspace.sources);
  };
  const storedKeys = async () => (await keys(database)).filter((key) => key.includes('shared'));
  expect(await save(0, { text: 'first', sources: withPaths(['/a']) })).toBe(true);
  expect(await save(1, { text: 'one tab', sources: withPaths(['/b']) })).toBe(true);
  expect(await save(1, { text: 'another tab' })).toBe(false);
  expect((await listRecords()).find(({ id }) => id === 'shared').settings.text).toBe('one tab');
  expect(await storedKeys()).toHaveLength(2);
  await deleteRecord('shared');
  expect(await storedKeys()).toEqual([]);
});
