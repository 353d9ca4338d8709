import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Command } from '../../support/command.ts';
import { casePath, readJsonLines } from '../../support/files.ts';
import { ANSWERS, RULES, startSite, stopSites } from '../../support/testSite.ts';

const portero = new Command();

beforeAll(async () => {
  await portero.build();
  portero.write({
    'old.txt': RULES,
    'wider.txt': 'User-agent: *\nDisallow: /p\n',
    'no-ai.txt': `${RULES}\nUser-agent: GPTBot\nDisallow: /\n`,
    'pages.csv':
      'Page,Clicks\nhttps://example.com/,900\nhttps://example.com/press,20\nhttps://example.com/prices,3200\n',
  });
});
afterEach(stopSites);
afterAll(() => portero.remove());

test.each(readJsonLines(casePath('comparisons.jsonl')))(
  'comparison %# exits 0 only when the same',
  async ({ before, after, same }) => {
    portero.write({ 'before.txt': before });
    expect(await portero.json(['diff', 'before.txt', '-'], { input: after })).toMatchObject(
      same ? { code: 0, result: 'same' } : { code: 1, result: 'different' },
    );
  },
);

test('every crawler is compared unless one is named', async () => {
  const { code, stdout } = await portero.run(['diff', 'old.txt', 'no-ai.txt']);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^Different for GPTBot\. For example:\n {2}now blocked {2}\/.*Same for every other crawler/s,
  );
  expect(await portero.run(['diff', 'old.txt', 'no-ai.txt', '--agent', 'Googlebot'])).toEqual({
    code: 0,
    stdout: 'Same for Googlebot: no possible URL changes its verdict.\n',
    stderr: '',
  });
});

test('the URLs that change are listed, most clicked first', async () => {
  const args = ['diff', 'old.txt', 'wider.txt', '--urls', 'pages.csv', '--agent', 'bingbot'];
  expect((await portero.run(args)).stdout).toContain(
    'bingbot: 2 URLs newly blocked (3,220 clicks)\n  https://example.com/prices  (3,200 clicks)\n',
  );
  expect((await portero.json(args)).changes).toEqual([
    {
      agents: ['bingbot'],
      blocked: [
        { url: 'https://example.com/prices', line: 2, clicks: 3200 },
        { url: 'https://example.com/press', line: 2, clicks: 20 },
      ],
      opened: [],
      unnamed: { blocked: 0, opened: 0 },
    },
  ]);
});

test('clicks and hits are both given where both are known', async () => {
  portero.write({ 'access.log': '192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET /press HTTP/1.1" 200 1\n' });
  const args = [
    'diff',
    'old.txt',
    'wider.txt',
    '--urls',
    'pages.csv',
    '--urls',
    'access.log',
    '--agent',
    'bingbot',
  ];
  expect((await portero.run(args)).stdout).toContain('2 URLs newly blocked (3,220 clicks, 1 hit)');
  expect((await portero.json(args)).changes[0].blocked).toEqual([
    { url: 'https://example.com/prices', line: 2, clicks: 3200, hits: 0 },
    { url: 'https://example.com/press', line: 2, clicks: 20, hits: 1 },
  ]);
});

test('a live file is compared, but never an error page', async () => {
  const [live, broken] = [await startSite(ANSWERS.redirected), await startSite(ANSWERS.broken)];
  expect(await portero.json(['diff', live.origin, 'old.txt'])).toMatchObject({
    code: 0,
    responses: { old: { outcome: 'rules', redirects: 5 }, new: null },
  });
  expect(await portero.run(['diff', broken.origin, 'old.txt'])).toMatchObject({ code: 2, stdout: '' });
});

test.each([[['old.txt']], [['old.txt', 'old.txt', 'old.txt']], [['old.txt', 'absent.txt']], [['-', '-']]])(
  'diff %j exits 2',
  async (args) => {
    expect(await portero.run(['diff', ...args])).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^portero: .+\n$/),
    });
  },
);

test('changed records are listed, and fail only with --records', async () => {
  const file = (signal, host) =>
    `User-agent: *\nContent-Signal: ai-train=${signal}\nAllow: /\nSitemap: ${host}/s.xml\n`;
  portero.write({
    'live.txt': file('no', 'https://example.com'),
    'local.txt': file('yes', 'http://localhost'),
  });
  const args = ['diff', 'live.txt', 'local.txt', '--agent', 'GPTBot'];
  const { code, stdout } = await portero.run(args);
  expect(code).toBe(0);
  expect(stdout).toContain(
    'Sitemap changes:\n  - Sitemap: https://example.com/s.xml\n  + Sitemap: http://localhost/s.xml\n',
  );
  expect(stdout).toContain('Content-Signal changes for GPTBot:\n  - Content-Signal: ai-train=no\n');
  expect(await portero.json([...args, '--records'])).toMatchObject({
    code: 1,
    result: 'same',
    records: [
      { field: 'sitemap', agents: null },
      { field: 'content-signal', agents: ['GPTBot'], removed: ['ai-train=no'], added: ['ai-train=yes'] },
    ],
  });
  expect((await portero.run(['diff', 'live.txt', 'live.txt', '--records'])).code).toBe(0);
});
