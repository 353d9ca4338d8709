import { expect, test } from 'vitest';
import { NO_FILTER } from '../../../src/site/tree/filter.ts';
import { Jobs } from '../../../src/worker/siteJobs.ts';
import { SiteService } from '../../../src/worker/siteService.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { sourceOf } from '../site/support.ts';

const VIEW = { filter: NO_FILTER, open: null, toggled: new Map() };
const VIEWPOINT = { agent: 'Googlebot', word: 'page' };
const textOf = (rule) => `User-agent: *\nDisallow: ${rule}\n`;

function serviceOf(paths) {
  const service = new SiteService();
  const inSitemap = Object.fromEntries(paths.map((path) => [path, 1]));
  const sources = [packSource(sourceOf('map', [['', paths, { inSitemap }]], { format: 'sitemap' }))];
  let unsent = newWorkspace({ text: textOf(''), sources });
  let ticket = 0;
  async function ask(rule, id, args?, changed = {}) {
    const inputs = { ...unsent, text: textOf(rule), ...changed };
    unsent = {};
    return (await service.ask(inputs, { ticket: ++ticket, id, args, precedence: 0 })).value;
  }
  const rows = (rule, view = VIEW, seek = null) =>
    ask(rule, 'rows', { ...VIEWPOINT, view, from: 0, to: 9, seek });
  return { service, ask, rows };
}

test('each question is answered for the text that it was asked of, and one that is cancelled rejects', async () => {
  const { service, ask, rows } = serviceOf(['/a', '/b', '/b2']);
  const asked = Promise.allSettled([
    ask('/', 'verdicts', VIEWPOINT),
    rows('/a'),
    ask('/b', 'verdicts', VIEWPOINT),
  ]);
  service.cancel(1);
  expect(await asked).toMatchObject([
    { status: 'rejected' },
    { value: { matching: { blocked: 1 } } },
    { value: { tally: { blocked: 2, newlyBlocked: 2 } } },
  ]);
  expect([...(await ask('/b', 'lineCounts', { ...VIEWPOINT, groups: 'all' }))]).toEqual([-1, -1, 2, -1]);
  expect((await ask('/b', 'problems')).problems.map(({ id }) => id)).toContain('sitemap-url-blocked');
});

test('verdicts are for the site that was sent last', async () => {
  const { ask } = serviceOf(['/a']);
  await ask('/a', 'verdicts', VIEWPOINT);
  const sources = [packSource(sourceOf('two', [['', ['/b', '/c']]]))];
  expect((await ask('/a', 'verdicts', VIEWPOINT, { sources })).tally).toMatchObject({ pages: 2, blocked: 0 });
});

test('example paths fill the tree, and count for nothing else', async () => {
  const { ask } = serviceOf([]);
  expect(await ask('/a/', 'verdicts', VIEWPOINT)).toMatchObject({ isExample: true, tally: { blocked: 1 } });
  expect(await ask('/a/', 'siteEffect')).toMatchObject({ siteSize: 0, agentsLeftOut: 0, entries: [] });
  expect(await ask('/a/', 'completePath', '/')).toEqual([]);
});

test('a large site starts folded, and opens for a search', async () => {
  const { rows } = serviceOf(Array.from({ length: 100 }, (_, id) => `/a/${id}`));
  expect((await rows('/a/1')).size).toBe(2);
  const filter = { text: '7', show: 'blocked', line: null };
  expect(await rows('/a/1', { ...VIEW, filter }, { kind: 'url', path: '/a/17' })).toMatchObject({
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
  await service.rows('/a', view);
  const { rows } = await service.rows('/b', view);
  expect(rows.map(({ path }) => path)).toEqual(paths);
  expect(rows.at(-1).tally.blocked).toBe(1);
});

test('endless work stops when it is cancelled, and idle work waits for it', async () => {
  const jobs = new Jobs();
  const control = new AbortController();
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
  const waiting = jobs.run(idle(), 2, new AbortController().signal);
  const running = jobs.run(endless(), 1, control.signal);
  await isRunning;
  log.push('cancel');
  control.abort(new Error('Cancelled'));
  await expect(running).rejects.toThrow('Cancelled');
  await waiting;
  expect(log).toEqual(['cancel', 'idle']);
});
