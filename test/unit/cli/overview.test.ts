import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { overview, parse } from '../../../src/index.ts';
import { Command } from '../../support/command.ts';
import { RULES, reply, startSite, stopSites } from '../../support/testSite.ts';

const portero = new Command();
const NO_AI = `${RULES}\nUser-agent: GPTBot\nDisallow: /\n`;

beforeAll(async () => {
  await portero.build();
  portero.write({
    'shop.txt': RULES,
    'twin.txt': `${RULES}Disallow: /private/a\n`,
    'no-ai.txt': NO_AI,
    'staging.txt': 'User-agent: *\nDisallow: /\n',
  });
});
afterEach(stopSites);
afterAll(() => portero.remove());

test('one file is put into words', async () => {
  const { code, stdout } = await portero.run(['overview', 'no-ai.txt']);
  expect(code).toBe(0);
  expect(stdout).toContain('everyone else\n  Kept out of /private/.\nAI training: GPTBot\n  Shut out.');
});

test('its JSON is a list of one, with the library’s audiences', async () => {
  const { stdout } = await portero.run(['overview', '-', '--json'], { input: NO_AI });
  expect(JSON.parse(stdout)).toEqual({
    files: [
      {
        name: 'standard input',
        ...overview(parse(NO_AI)),
        problems: [expect.objectContaining({ id: 'reveals-path' })],
        sameAs: null,
      },
    ],
  });
});

test('many make a table, in which a host that cannot be read is a row with its reason', async () => {
  const [site, locked] = [
    await startSite({ '/robots.txt': RULES }),
    await startSite({ '/robots.txt': reply(403) }),
  ];
  const hosts = [
    'shop.txt',
    'staging.txt',
    'no-ai.txt',
    'twin.txt',
    site.origin,
    locked.origin,
    'missing.txt',
  ];
  const { code, stdout } = await portero.run(['overview', ...hosts]);
  expect(code).toBe(2);
  expect(
    stdout
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(/ {2,}/)),
  ).toEqual([
    ['shop.txt', 'Part of the site', 'Part of the site', 'None'],
    ['staging.txt', 'Shut out', 'Shut out', '1 warning'],
    ['no-ai.txt', 'Part of the site', expect.stringMatching(/^1 of \d+ shut out$/), 'None'],
    ['twin.txt', 'Part of the site', 'Part of the site', 'None', 'shop.txt'],
    [site.origin, 'Part of the site', 'Part of the site', 'None', 'shop.txt'],
    [locked.origin, expect.stringMatching(/^Not read: .*403/)],
    ['missing.txt', expect.stringContaining('no such file')],
  ]);
  const { files } = await portero.json(['overview', ...hosts]);
  expect(files.map(({ sameAs }) => sameAs)).toEqual([null, null, null, 'shop.txt', 'shop.txt', null, null]);
  expect(files.at(-1)).toMatchObject({ audiences: [], error: expect.stringContaining('no such file') });
});

test('it needs a file', async () => {
  expect(await portero.run(['overview'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('ROBOTS...'),
  });
});
