import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mainOrigin } from '../../../../src/site/import/origins.ts';
import { buildSite } from '../../../../src/site/site.ts';
import { findRepeatedLogs, holdsLogsOf, logsOf } from '../../../../src/site/sources/repeatedLogs.ts';
import { read, zip } from '../../../support/importing.ts';
import { BROWSER, GOOGLEBOT, logLine } from '../../../support/logs.ts';
import { NO_ORIGIN } from '../support.ts';

const line = (target, day = 1, bytes = 1) =>
  `192.0.2.1 - ana [0${day}/Dec/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" 200 ${bytes}\n`;

/** Some lines of a server's endless log, in which every third request is Googlebot's. */
const part = (from, to, server = 1) =>
  Array.from({ length: to - from }, (_, at) =>
    logLine({ path: '/a', header: (from + at) % 3 ? BROWSER : GOOGLEBOT, end: ` ${server} ${from + at}` }),
  ).join('');

async function readInTurn(...files) {
  const sources = [];
  for (const file of files) sources.push((await read(file, { earlierLogs: logsOf(sources) })).source);
  return sources;
}

function countsOf(sources) {
  const { index } = buildSite(sources, NO_ORIGIN);
  return [index.number('hits', 0), (index.requests?.count ?? []).reduce((sum, count) => sum + count, 0)];
}

const count = async (...files) => countsOf(await readInTurn(...files));
const repeatsOf = (sources) => sources.map(({ id }) => findRepeatedLogs(sources).get(id));

it.each([
  ['rotations', [part(0, 30), part(30, 60)], 60],
  ['two servers on the same days', [part(0, 30), part(0, 30, 2)], 60],
  [
    'two servers with the same health checks',
    [1, 2].map((at) => part(0, 3, 9) + part(0, 24, at) + part(3, 6, 9)),
    60,
  ],
  ['a log and its gzipped copy', [part(0, 3), gzipSync(part(0, 3))], 3],
  ['a short log that grew', [part(0, 1), part(0, 3), part(0, 6)], 6],
  ['logs that overlap', [part(0, 3000), part(2000, 5001)], 5001],
  ['logs that overlap, the later first', [part(2000, 5001), part(0, 3000)], 5001],
  ['logs that share one line', [part(0, 31), part(30, 60), part(59, 90)], 90],
  [
    'rotations and their concatenation',
    [part(0, 1500), part(1500, 3000), part(1500, 3000) + part(0, 1500)],
    3000,
  ],
  [
    'a concatenation and its rotations',
    [part(0, 4500), part(0, 1501), part(1501, 3001), part(3001, 4500)],
    4500,
  ],
  ['a grown copy inside a ZIP', [zip({ 'a.log': part(0, 30), 'b.log.gz': gzipSync(part(0, 60)) })], 60],
  [
    'archives that overlap',
    [0, 30].map((at) => zip({ a: part(at, at + 30), b: part(at + 30, at + 60) })),
    90,
  ],
])('counts each request once: %s', async (_, files, hits) => {
  expect(await count(...files)).toEqual([hits, hits / 3]);
});

it('counts the lines of any stretches of one log once, whichever of them are then removed', async () => {
  const stretch = fc.record({
    from: fc.nat(80),
    length: fc.integer({ min: 2, max: 60 }),
    isKept: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(stretch, { minLength: 2, maxLength: 4 }), async (stretches) => {
      const sources = await readInTurn(...stretches.map(({ from, length }) => part(from, from + length)));
      const kept = stretches.filter(({ isKept }) => isKept);
      const lines = [
        ...new Set(kept.flatMap(({ from, length }) => Array.from({ length }, (_, at) => from + at))),
      ];
      expect(countsOf(sources.filter((_, at) => stretches[at].isKept))).toEqual([
        lines.length,
        lines.filter((at) => at % 3 === 0).length,
      ]);
    }),
    { numRuns: 60 },
  );
});

it('counts equal lines as often as the longer copy has them, also with no user agent', async () => {
  const sources = await readInTurn(line('/a').repeat(2), line('/a').repeat(5));
  expect([countsOf(sources), buildSite(sources, NO_ORIGIN).index.requests]).toEqual([[5, 0], null]);
});

it('says which sources repeat others, and which hold an older one whole', async () => {
  const sources = await readInTurn(part(0, 30), part(10, 20), part(20, 40), part(0, 35));
  expect(repeatsOf(sources)).toEqual([undefined, 'whole', 'some', 'whole']);
  expect(sources.slice(0, 3).map((older) => holdsLogsOf(sources[3], older))).toEqual([true, true, false]);
});

describe('a log that version 2 stored', () => {
  const stored = async (file) => {
    const { source } = await read(file);
    return { ...source, logs: source.logs.map(({ start, size }) => ({ start, size })) };
  };

  it('counts once beside a copy, at the length of the longer', async () => {
    const [short, long] = [await stored(part(0, 90)), await stored(part(0, 120))];
    const { source: added } = await read(part(0, 120), { earlierLogs: logsOf([short]) });
    for (const sources of [
      [short, long],
      [long, short],
      [short, added],
    ])
      expect(countsOf(sources)).toEqual([120, 40]);
    expect(holdsLogsOf(added, short)).toBe(true);
  });

  it('says so when archives overlap', async () => {
    const archives = [0, 30].map((at) => zip({ a: part(at, at + 30), b: part(at + 30, at + 60) }));
    expect(repeatsOf(await Promise.all(archives.map(stored)))).toContain('part');
  });
});

it('does not take the target of a proxy request for the site', async () => {
  const { source } = await read(line('/a') + line('http://proxycheck.test/x'));
  expect(mainOrigin([source])).toBe('');
});

it.each([
  ['a log', `${line('/a')}${line('/b')}192.0.2.1 - ana [01/Dec/2026:10:00:00 +0000] "-" 400 0\n`],
  ['a list', `/a\n/b\n/c\n/d\n${line('/e')}2001:db8::1 - ana\n`],
])('keeps no raw line of a log that is skipped in %s', async (_, text) => {
  const { source, skipped } = await read(text);
  expect(skipped).not.toEqual([]);
  expect(JSON.stringify(source)).not.toMatch(/192\.0\.2|db8| ana/);
});
