import { expect, test } from 'vitest';
import { NO_FILTER } from '../../../src/site/tree/filter.ts';
import { Jobs } from '../../../src/worker/siteJobs.ts';
import { SiteService } from '../../../src/worker/siteService.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { NO_ORIGIN, sourceOf } from '../site/support.ts';

const VIEW = { filter: NO_FILTER, open: null, toggled: new Map() };
const version = (rule) => ({ text: `User-agent: *\nDisallow: ${rule}\n`, lineEnding: 'LF' });
const revision = (number, rule) => ({
  number,
  current: version(rule),
  baseline: version(''),
  agent: 'Googlebot',
  words: { page: 'page', other: 'other' },
});

function serviceOf(paths) {
  const service = new SiteService();
  const inSitemap = Object.fromEntries(paths.map((path) => [path, 1]));
  void service.load(
    [packSource(sourceOf('map', [['', paths, { inSitemap }]], { format: 'sitemap' }))],
    NO_ORIGIN,
  );
  return service;
}

test('a revision that is overtaken is dropped, and rows come from the last finished one meanwhile', async () => {
  const service = serviceOf(['/a', '/b', '/b2']);
  await service.judge(revision(1, '/a'));
  const [overtaken, latest, rows] = await Promise.all([
    service.judge(revision(2, '/')),
    service.judge(revision(3, '/b')),
    service.rows(VIEW, 0, 9, null),
  ]);
  expect(overtaken).toBeNull();
  expect(latest).toMatchObject({ revision: 3, tally: { blocked: 2, newlyBlocked: 2 } });
  expect(rows).toMatchObject({ overview: { revision: 1 }, matching: { blocked: 1 } });
  expect([...(await service.countLines('all'))]).toEqual([-1, -1, 2, -1]);
  expect((await service.lint()).map(({ id }) => id)).toContain('sitemap-url-blocked');
});

test('verdicts are for the site that was loaded last', async () => {
  const service = serviceOf(['/a']);
  const judging = service.judge(revision(1, '/a'));
  await service.load([packSource(sourceOf('two', [['', ['/b', '/c']]]))], NO_ORIGIN);
  expect((await judging).tally).toMatchObject({ pages: 2, blocked: 0 });
});

test('example paths fill the tree, and count for nothing else', async () => {
  const service = serviceOf([]);
  expect(await service.judge(revision(1, '/a/'))).toMatchObject({ isExample: true, tally: { pages: 3 } });
  expect(await service.effect('asker', version(''), version('/a/'))).toMatchObject({
    siteSize: 0,
    agentsLeftOut: 0,
    entries: [],
  });
  expect(await service.complete('/')).toEqual([]);
});

test('a large site starts folded, and opens for a search', async () => {
  const service = serviceOf(Array.from({ length: 100 }, (_, id) => `/a/${id}`));
  await service.judge(revision(1, '/a/1'));
  expect((await service.rows(VIEW, 0, 9, null)).size).toBe(2);
  const filter = { text: '7', show: 'blocked', line: null };
  expect(await service.rows({ ...VIEW, filter }, 0, 0, { kind: 'url', path: '/a/17' })).toMatchObject({
    size: 3,
    matching: { pages: 19, blocked: 1 },
    sought: { row: 2 },
  });
});

test.each([
  [{}, ['/', '/a', '/b']],
  [{ show: 'blocked' }, ['/', '/b']],
  [{ line: 2 }, ['/', '/b']],
])('rows follow an edit under the filter %o', async (filter, paths) => {
  const service = serviceOf(['/a', '/b']);
  const view = { ...VIEW, filter: { ...NO_FILTER, ...filter } };
  await service.judge(revision(1, '/a'));
  await service.rows(view, 0, 9, null);
  await service.judge(revision(2, '/b'));
  const { rows } = await service.rows(view, 0, 9, null);
  expect(rows.map(({ path }) => path)).toEqual(paths);
  expect(rows.at(-1).tally.blocked).toBe(1);
});

test('endless work stops when it is cancelled, and idle work waits for it', async () => {
  const jobs = new Jobs();
  const log = [];
  let onSlice;
  const isRunning = new Promise((resolve) => (onSlice = resolve));
  function* endless() {
    for (;;) yield onSlice();
  }
  function* idle() {
    log.push('idle');
    yield;
  }
  const waiting = jobs.runWhenIdle('idle', idle());
  const running = jobs.run('endless', endless());
  await isRunning;
  log.push('cancel');
  jobs.cancel('endless');
  expect(await running).toBeNull();
  await waiting;
  expect(log).toEqual(['cancel', 'idle']);
});
