import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Command } from '../../support/command.ts';
import {
  RULES,
  redirect,
  reply,
  sitemapIndex,
  startSite,
  stopSites,
  urlset,
} from '../../support/testSite.ts';

const portero = new Command();
const request = (target) =>
  `192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" 200 1 "-" "Googlebot/2.1"\n`;

beforeAll(async () => {
  await portero.build();
  portero.write({ 'open.txt': 'User-agent: *\nDisallow:\n', 'robots.txt': RULES });
});
afterEach(stopSites);
afterAll(() => portero.remove());

test('a list that redirects to another origin is reported, and its sitemaps are read there', async () => {
  const moved = await startSite({ '/pages.xml': urlset('/a') });
  moved.routes['/index.xml'] = sitemapIndex(`${moved.origin}/pages.xml`);
  const site = await startSite({ '/index.xml': redirect(`${moved.origin}/index.xml`) });
  const { stderr, results } = await portero.json([
    'check',
    'robots.txt',
    '--urls',
    `${site.origin}/index.xml`,
  ]);
  expect(stderr).toContain(`redirected to another origin: the list came from ${moved.origin}/index.xml`);
  expect(results).toMatchObject([{ url: '/a' }]);
});

test('a log counts once however often it is given, and a proxy request does not name its site', async () => {
  const log = request('/private/a') + request('http://proxycheck.test/x');
  portero.write({ 'access.log': log, 'copy.log': log });
  const lists = ['--urls', 'access.log', '--urls', 'copy.log'];
  const { changes, stderr } = await portero.json(['diff', 'open.txt', 'robots.txt', ...lists]);
  expect(changes[0].blocked).toMatchObject([{ url: '/private/a', hits: 1 }]);
  expect(stderr).toContain('so they are counted once');
});

test('a robots.txt whose gzip stream is cut off is not judged', async () => {
  const cutOff = gzipSync(RULES).subarray(0, -12);
  const site = await startSite({ '/robots.txt': reply(200, cutOff, { 'content-encoding': 'gzip' }) });
  const { code, stdout, stderr } = await portero.run(['check', site.origin, '/private/a']);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain('cut off or damaged');
});

test('the pages of a build folder are read', async () => {
  portero.write({
    'dist/index.html': '<p>Home',
    'dist/draft/index.html': '<meta name="robots" content="noindex">',
  });
  expect((await portero.json(['check', 'robots.txt', '--urls', 'dist'])).results).toMatchObject([
    { url: '/draft/', indexability: 'noindex' },
    { url: '/', indexability: 'indexable' },
  ]);
});
