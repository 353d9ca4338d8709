import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { REPORT_PATH, WORKSPACE_PATH } from '../../../src/live/handOver.ts';
import { Command } from '../../support/command.ts';
import { html, RULES, redirect, reply, startSite, stopSites, urlset } from '../../support/testSite.ts';

const portero = new Command();
beforeAll(async () => {
  await portero.build();
  portero.write({
    'robots.txt': RULES,
    'warning.txt': 'User-agent: *\nDisallow: /\n',
    'error.txt': 'User-agent: *\nDisalow: /a\n',
    'project.json': readFileSync(new URL('../../fixtures/formats/v1/project.json', import.meta.url)),
    'dist/index.html': '<head></head>',
  });
});
afterEach(stopSites);
afterAll(() => portero.remove());

test.each([
  ['robots.txt --fail-on warning', 0],
  ['warning.txt --fail-on error', 0],
  ['warning.txt --fail-on warning', 1],
  ['warning.txt --strict --fail-on warning', 1],
  ['error.txt --fail-on error', 1],
  ['error.txt --fail-on warning', 1],
  ['robots.txt --fail-on note', 2],
])('check %s exits %i', async (line, code) => {
  expect((await portero.run(['check', ...line.split(' ')])).code).toBe(code);
});

test('a URL of another origin is marked on its own line, unless the user chose that origin', async () => {
  const args = [
    'check',
    'robots.txt',
    'https://a.example/1',
    'https://b.example/2',
    'https://a.example/3',
    '/4',
  ];
  const marked = (await portero.run(args)).stdout
    .split('\n')
    .filter((line) => line.includes('another origin'));
  expect(marked).toEqual([expect.stringContaining('https://b.example/2')]);
  const marks = async (...more) =>
    (await portero.json([...args, ...more])).results.map((each) => each.otherOrigin);
  expect(await marks()).toEqual([undefined, true, undefined, undefined]);
  expect(await marks('--origin', 'a.example', '--origin', 'b.example')).not.toContain(true);
});

describe('--header', () => {
  const SECRET = 'Bearer s3cr3t';
  const HEADER = ['--header', `Authorization: ${SECRET}`];

  /** A site that wants the password, and remembers what it was sent. */
  async function lockedSite(routes) {
    const site = { ...(await startSite()), sent: [] };
    for (const [path, answer] of Object.entries(routes)) {
      site.routes[path] = (response, { headers }) => {
        site.sent.push(headers.authorization);
        (headers.authorization === SECRET ? answer : reply(401))(response);
      };
    }
    return site;
  }

  test('opens robots.txt, sitemaps and pages, and is in no output', async () => {
    const site = await lockedSite({
      '/robots.txt': redirect('/real.txt'),
      '/real.txt': reply(200, RULES),
      '/sitemap.xml': (response) => reply(200, urlset(`${site.origin}/a`))(response),
      '/a': html('<meta name="robots" content="noindex">'),
    });
    const list = ['--urls', `${site.origin}/sitemap.xml`];
    const checked = await portero.json(['check', site.origin, ...list, '--inspect', ...HEADER]);
    expect(checked.results).toMatchObject([{ indexability: 'noindex' }]);
    const compared = await portero.json(['diff', 'robots.txt', site.origin, ...HEADER]);
    expect(compared.result).toBe('same');

    const { address, stop } = await portero.serve('open', site.origin.slice('http://'.length), ...HEADER);
    const served = await Promise.all(
      [WORKSPACE_PATH, REPORT_PATH, ''].map(async (path) => (await fetch(address + path)).text()),
    );
    expect(served[0]).toContain('/private/');
    expect(JSON.stringify([checked, compared, served, await stop()])).not.toContain('s3cr3t');
  });

  test('does not follow a redirect to another origin, or go to the host of a list', async () => {
    const other = await lockedSite({ '/robots.txt': reply(200, RULES), '/list.txt': reply(200, '/a') });
    const site = await lockedSite({ '/robots.txt': redirect(`${other.origin}/robots.txt`) });
    const { stderr } = await portero.run([
      'check',
      site.origin,
      '--urls',
      `${other.origin}/list.txt`,
      ...HEADER,
    ]);
    expect([site.sent, other.sent]).toEqual([[SECRET], [undefined, undefined]]);
    expect(stderr).toContain(`--header was not sent there: it goes to ${site.origin} alone`);
  });

  test('goes to one of two sites, and the user says which', async () => {
    const live = await lockedSite({ '/robots.txt': reply(200, RULES) });
    const staging = await lockedSite({ '/robots.txt': reply(200, RULES) });
    const args = ['diff', live.origin, staging.origin, ...HEADER];
    expect(await portero.run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('--origin') });
    await portero.run([...args, '--origin', staging.origin]);
    expect([live.sent, staging.sent]).toEqual([[undefined], [SECRET]]);
  });

  test.each([
    [['check', 'robots.txt', '--header', 's3cr3t']],
    [['check', 'robots.txt', '--header', 'Bad name: s3cr3t']],
    [['check', 'robots.txt', '--header', 'X-Key: s3cr3t\nX-Other: 1']],
    [['check', 'robots.txt', '--header', 'X-Key: s3cr3t多']],
    [['check', 'robots.txt', '--header', 'X-Key: s3cr3t']],
    [['check', 'robots.txt', '--header', 'Authorization:Bearer', 's3cr3t']],
    [['check', 'robots.txt', '--header X-Key: s3cr3t']],
    [['--header', 'X-Key:', 's3cr3t', 'check']],
    [['traffic', 'robots.txt', '--header=X-Key: s3cr3t']],
  ])('%j is refused without being repeated', async (args) => {
    const { code, stdout, stderr } = await portero.run(args);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toContain('--header');
    expect(stderr).not.toContain('s3cr3t');
  });

  test('when it is missing, a project’s checks are not run', async () => {
    const site = await lockedSite({ '/robots.txt': reply(200, RULES) });
    expect(await portero.run(['check', site.origin, '--project', 'project.json'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('send one with --header'),
    });
  });
});
