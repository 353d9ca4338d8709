import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { buildSite } from '../../../src/site/site.ts';
import { unpackSource } from '../../../src/site/sources/source.ts';
import { unpackLarge } from '../../../src/site/sources/unpackLarge.ts';
import { indexService } from '../../../src/worker/indexService.ts';
import { loadSite } from '../../../src/worker/loadSite.ts';
import { movedToDisk } from '../../../src/worker/movedToDisk.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { sitePaths, sourceOf } from '../site/support.ts';

const SCOPE = { origin: 'https://a.example', includedOrigins: ['https://b.example'] };
const numbered = (from, count) =>
  Array.from({ length: count }, (_, at) => `/${'long/'.repeat(20)}${from + at}?q=\\`);

function described({ index, census }) {
  const entries = Array.from(
    { length: index.size },
    (_, entry) => `${index.url(entry)} ${index.number('clicks', entry)}`,
  );
  return { census, entries: entries.join('\n') };
}

const sources = [
  sourceOf('map', [['https://a.example', numbered(0, 15_000), { clicks: { [numbered(7, 1)]: 3 } }]]),
  sourceOf('other', [
    ['https://b.example', numbered(10_000, 10_000)],
    ['https://c.example', ['/x']],
  ]),
];

test('a large site that is built in a worker of its own is the same, and that worker ends', async () => {
  const indexer = { call: vi.fn(async (use) => structuredClone(await use(indexService))), release: vi.fn() };
  const site = await loadSite(sources.map(packSource), SCOPE, async () => indexer);
  expect(described(site)).toEqual(described(buildSite(sources, SCOPE)));
  await expect(indexer.call.mock.results[0].value).resolves.toHaveProperty('textBytes');
  expect([site.index.size, indexer.release.mock.calls.length]).toEqual([20_000, 1]);
});

test('if that worker fails, the site is built all the same', async () => {
  const indexer = { call: () => Promise.reject(new Error('No workers here')), release: vi.fn() };
  expect((await loadSite(sources.map(packSource), SCOPE, async () => indexer)).index.size).toBe(20_000);
  expect(indexer.release).toHaveBeenCalledOnce();
});

test('a source unpacks the same from its bytes, whatever its texts hold', async () => {
  const tricky = fc
    .array(fc.constantFrom(',"paths":"', '"', '\\', '\n', '\t', 'é', 'n', ','))
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(fc.array(sitePaths, { maxLength: 3 }), tricky, tricky, async (lists, name, odd) => {
      const own = lists.map((paths) => ['', [...paths, `/${odd}`], { reference: { [paths[0]]: name } }]);
      const packed = packSource(sourceOf(name, own));
      expect(await unpackLarge(packed)).toEqual(await unpackSource(packed));
    }),
  );
});

test('a large source is the same on disk, and stays where it is when the disk is full', async () => {
  const packed = packSource(sourceOf('map', [['', numbered(0, 50_000)]]));
  const moved = await movedToDisk(packed);
  expect(moved.data).not.toBe(packed.data);
  expect((await moved.data.text()) === (await packed.data.text())).toBe(true);
  const full = vi.spyOn(Response.prototype, 'blob').mockRejectedValue(new TypeError('Failed to fetch'));
  expect(await movedToDisk(packed)).toBe(packed);
  full.mockRestore();
});
