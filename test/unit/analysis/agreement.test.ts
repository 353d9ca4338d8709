import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { renderReport } from '../../../src/report/renderReport.ts';
import { importFile } from '../../../src/site/import/importFile.ts';
import { SiteService } from '../../../src/worker/siteService.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { Command } from '../../support/command.ts';
import { logLine } from '../../support/logs.ts';
import { urlset } from '../../support/testSite.ts';

const ORIGIN = 'https://shop.example';
const PATHS = ['/cartoon', '/cart/1', '/Admin/users', '/blog/a'];
const FILES = {
  'old.txt': 'User-agent: *\nDisallow: /tmp/\n',
  // The first two rules go wrong only on these URLs, and the last is right only with this origin.
  'robots.txt':
    'User-agent: *\nDisallow: /cart\nDisallow: /admin/\nDisallow: /blog/\nSitemap: /sitemap.xml\n',
  'sitemap.xml': urlset(...[...PATHS, '/lost'].map((path) => ORIGIN + path)).slice(0, -25),
  'access.log': ['01', '02', '03']
    .map((day) => logLine({ path: '/blog/a', time: `${day}/Dec/2026:10:00:00 +0000` }))
    .join(''),
};
const SITE = ['--origin', ORIGIN, '--urls', 'sitemap.xml'];

const portero = new Command();
beforeAll(async () => {
  await portero.build();
  portero.write(FILES);
}, 60_000);
afterAll(() => portero.remove());

async function askPage(id, args = {}, fields = {}) {
  const sources = await Promise.all(
    ['sitemap.xml', 'access.log'].map(async (name) =>
      packSource((await importFile(new Blob([FILES[name]]), name)).source),
    ),
  );
  const workspace = newWorkspace({ text: FILES['robots.txt'], origin: ORIGIN, sources, ...fields });
  return new SiteService().ask(workspace, { ticket: 1, id, args, precedence: 0 });
}

async function pageReport(fields?) {
  const { value, gaps } = await askPage('report', { mostFindings: 10 }, fields);
  const file = { name: 'robots.txt', text: FILES['robots.txt'] };
  return renderReport({ ...value, gaps, date: 0, site: ORIGIN, file, baseline: file }, 'en');
}

async function command(...args) {
  const json = await portero.json([...args, ...SITE, '--report', 'report.html']);
  return { ...json, report: readFileSync(join(portero.folder, 'report.html'), 'utf8') };
}

const problemsIn = (report) => /<h2>Problems<\/h2>.*?<\/section>/s.exec(report)[0];
const outline = (problems) => problems.map(({ id, line, example, fix }) => ({ id, line, example, fix }));

test('the page, each command and every report give the same problems, counts and gaps', async () => {
  const check = await command('check', 'robots.txt', '--urls', 'access.log');
  const diff = await command('diff', 'old.txt', 'robots.txt', '--urls', 'access.log');
  const traffic = await command('traffic', 'robots.txt', 'access.log');

  const { value, gaps } = await askPage('problems');
  expect(value.problems.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['prefix-overreach', 'near-miss', 'sitemap-url-blocked', 'bad-sitemap']),
  );
  expect(gaps).toEqual([{ kind: 'cut-off', source: 'sitemap.xml' }]);
  expect(outline(check.problems)).toEqual(outline(value.problems));
  const report = await pageReport();
  for (const each of [check, diff, traffic]) {
    expect(each.gaps).toEqual(gaps);
    expect(problemsIn(each.report)).toBe(problemsIn(report));
  }
  for (const each of [report, check.report, diff.report, traffic.report])
    expect(each).toContain('sitemap.xml is cut off');

  const { tally } = (await askPage('verdicts', { agent: 'Googlebot' })).value;
  expect([tally.pages, tally.blocked]).toEqual([4, 3]);
  expect([check.results.length, check.results.filter(({ allowed }) => !allowed).length]).toEqual([4, 3]);
  const baseline = { text: FILES['old.txt'], lineEnding: 'LF' };
  expect((await askPage('siteEffect', {}, { baseline })).value.changed).toBe(3);
  expect(diff.changes[0].blocked).toHaveLength(3);
  expect((await askPage('traffic')).value.crawlers).toMatchObject([{ requests: 3, forbidden: 3 }]);
  expect(traffic.crawlers).toMatchObject([{ requests: 3, blocked: 3 }]);
});

test('URLs on the command line show the same problems as in a list', async () => {
  portero.write({ 'list.txt': PATHS.join('\n') });
  const typed = await portero.json(['check', 'robots.txt', ...PATHS]);
  expect(typed.problems.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['prefix-overreach', 'near-miss']),
  );
  expect(typed.problems).toEqual(
    (await portero.json(['check', 'robots.txt', '--urls', 'list.txt'])).problems,
  );
});

test('the report says from which day it counts forbidden requests', async () => {
  expect(await pageReport({ liveSince: '2026-12-03' })).toMatch(
    /1 request that [^<]* forbids, counting from 3 Dec 2026/,
  );
});
