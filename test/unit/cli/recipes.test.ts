import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Command } from '../../support/command.ts';
import { commandsUnder, GOOD_FILE, PORTERO, repositoryWith, STAGING_FILE } from '../../support/recipes.js';
import { reply, startSite, stopSites } from '../../support/testSite.ts';

const portero = new Command();
beforeAll(() => portero.build());
afterEach(stopSites);
afterAll(() => portero.remove());

async function exitCodes(heading, origin = '') {
  const codes = [];
  for (const command of commandsUnder(heading)) {
    const args = command.slice(PORTERO.length).replace('https://example.com', origin).split(' ');
    codes.push((await portero.run(args)).code);
  }
  return codes;
}

test.each([
  ['a good file', GOOD_FILE, [0, 0]],
  ['the staging file', STAGING_FILE, [1, 1]],
  ['a file that opens /admin/', 'User-agent: *\nDisallow: /tmp/\n', [1, 0]],
  [
    'a file that blocks a page of the sitemap',
    'User-agent: *\nDisallow: /admin/\nDisallow: /blog/\n',
    [0, 1],
  ],
])('the pull-request guard, on %s', async (_, robots, codes) => {
  portero.write(repositoryWith(robots));
  expect(await exitCodes('Guard a pull request')).toEqual(codes);
});

test.each([
  ['a preview that is closed', "'/'", [0, 0]],
  ['a preview that is open', "'/admin/'", [0, 1]],
])('the Next.js guard, on %s', async (_, inPreview, codes) => {
  const disallow = `process.env.VERCEL_ENV === 'production' ? '/admin/' : ${inPreview}`;
  portero.write({
    ...repositoryWith(''),
    'app/robots.ts': `export default () => ({ rules: { disallow: ${disallow} } });`,
  });
  expect(await exitCodes('Guard a Next.js site')).toEqual(codes);
});

test.each([
  ['the same file', GOOD_FILE, [0, 0]],
  ['the staging file', STAGING_FILE, [1, 1]],
  ['a sitemap on localhost', GOOD_FILE.replace('https://example.com', 'http://localhost:3000'), [1, 0]],
  ['a request for a password', reply(401), [2, 2]],
  ['an error', reply(503), [2, 2]],
])('the nightly comparison, when the site serves %s', async (_, answer, codes) => {
  portero.write(repositoryWith(GOOD_FILE));
  const { origin } = await startSite({ '/robots.txt': answer });
  expect(await exitCodes('Compare with the live site each night', origin)).toEqual(codes);
});

test('the monthly job adds the crawlers that an older AI policy lacks', async () => {
  portero.write(repositoryWith(`${GOOD_FILE}\n# AI policy: training\nUser-agent: GPTBot\nDisallow: /\n`));
  expect(await exitCodes('Keep the AI policy current')).toEqual([0]);
  const { results } = await portero.json([
    'check',
    'public/robots.txt',
    '/',
    '--agent',
    'ClaudeBot',
    '--agent',
    'Googlebot',
  ]);
  expect(results.map(({ allowed }) => allowed)).toEqual([false, true]);
});
