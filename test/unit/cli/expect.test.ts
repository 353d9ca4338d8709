import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { importFile } from '../../../src/site/import/importFile.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { writeProject } from '../../../src/workspace/projectFile.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { Command } from '../../support/command.ts';
import { hangUp, html, RULES, reply, startSite, stopSites } from '../../support/testSite.ts';

const portero = new Command();
const CHECKS =
  '# Never ship the staging file\r\nallowed Googlebot /\r\nblocked * /private/*  # all of it\r\n';
const noindexed = html('<p>Gazette', { 'x-robots-tag': 'noindex' });

beforeAll(async () => {
  await portero.build();
  portero.write({
    'robots.txt': RULES,
    'staging.txt': 'User-agent: *\nDisallow: /\n',
    'leaky.txt': `${RULES}Allow: /*/report.pdf$\n`,
    'checks.txt': CHECKS,
    'utf16.txt': Buffer.from(`\ufeff${CHECKS}`, 'utf16le'),
    'bad.txt': `${CHECKS}allow Googlebot /a\n`,
    'empty.txt': '# to do\n',
    'noindex.txt': 'noindex Googlebot /a\n',
    'dist/a.html': '<meta name="robots" content="noindex">',
  });
}, 60_000);
afterEach(stopSites);
afterAll(() => portero.remove());

test.each([
  ['robots.txt / /a --expect allowed', 0, '2 of 2 checks passed.'],
  ['staging.txt / --expect allowed', 1, 'Failed: / must stay allowed for Googlebot, but is blocked  (line 2'],
  ['robots.txt /private/a --expect blocked --agent GPTBot --agent bingbot', 0, '2 of 2'],
  ['robots.txt / --expect indexable', 1, 'Not verified: / must be indexable'],
  ['robots.txt --urls dist --expect noindex', 0, '1 of 1'],
  [
    'robots.txt https://a.example/ https://a.example/b https://b.example/ --expect allowed',
    1,
    'another origin',
  ],
  ['robots.txt --checks checks.txt', 0, '2 of 2'],
  ['robots.txt --checks utf16.txt', 0, '2 of 2'],
  ['leaky.txt --checks checks.txt', 1, '/private/page/report.pdf  A made-up example.'],
  ['robots.txt --checks bad.txt', 2, 'bad.txt: Line 4, “allow Googlebot /a”'],
  ['robots.txt --checks empty.txt', 2, 'has no checks'],
  ['robots.txt --expect allowed', 2, '--expect needs URLs'],
  ['robots.txt / --expect open', 2, 'not “open”'],
])('check %s exits %i', async (line, code, words) => {
  const outcome = await portero.run(['check', ...line.split(' ')]);
  expect(outcome).toMatchObject({ code, [code === 2 ? 'stderr' : 'stdout']: expect.stringContaining(words) });
});

test('JSON has each outcome, and the URLs that break a pattern', async () => {
  expect((await portero.json(['check', 'leaky.txt', '--checks', 'checks.txt'])).checks).toMatchObject([
    { url: '/', kind: 'allowed', outcome: 'holds', passed: true, expected: true, allowed: true },
    { url: '/private/*', outcome: 'fails', coverage: 'every', unmet: [{ line: 3, isExample: true }] },
  ]);
});

test('a 401 for robots.txt checks nothing', async () => {
  const { origin } = await startSite({ '/robots.txt': reply(401) });
  const checks = [{ kind: 'allowed', agent: '*', about: 'url', target: '/' }];
  portero.write({ 'open.json': await writeProject(newWorkspace({ checks })).text() });
  for (const args of [
    ['/', '--expect', 'allowed'],
    ['--checks', 'checks.txt'],
    ['--project', 'open.json'],
  ])
    expect(await portero.run(['check', origin, ...args])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('HTTP 401'),
    });
});

test('--inspect fetches the pages that a file of checks names', async () => {
  const { origin } = await startSite({ '/robots.txt': RULES, '/a': noindexed });
  expect((await portero.run(['check', origin, '--checks', 'noindex.txt'])).code).toBe(1);
  expect((await portero.run(['check', origin, '--checks', 'noindex.txt', '--inspect'])).code).toBe(0);
});

test('a project’s list is verified afresh, and its references are not printed', async () => {
  const { origin, routes } = await startSite({ '/robots.txt': RULES, '/a': noindexed, '/b': hangUp });
  const rows = ['a', 'b'].map((name) => `${origin}/${name},200,noindex,SECRET`);
  const table = new Blob([['Address,Status Code,Meta Robots 1,Case', ...rows].join('\n')]);
  const { source } = await importFile(table, 'may.csv', {});
  const checks = [
    { kind: 'noindex', agent: 'Googlebot', about: 'source', target: source.id, name: 'may.csv' },
  ];
  const project = newWorkspace({ origin, checks, sources: [packSource(source)] });
  portero.write({ 'gazette.json': await writeProject(project).text() });
  const run = (...more) => portero.json(['check', origin, '--project', 'gazette.json', ...more]);

  expect((await run()).code).toBe(0);
  const broken = await run('--inspect');
  expect(broken).toMatchObject({ code: 1, checks: [{ counts: { holds: 1, unverified: 1 } }] });
  expect(JSON.stringify(broken)).not.toContain('SECRET');
  routes['/b'] = noindexed;
  expect((await run('--inspect')).code).toBe(0);
});
