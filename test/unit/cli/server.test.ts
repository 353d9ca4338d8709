import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { REPORT_PATH, WORKSPACE_PATH } from '../../../src/live/handOver.ts';
import { countUrls } from '../../../src/site/import/origins.ts';
import { readProject } from '../../../src/workspace/projectFile.ts';
import { Command } from '../../support/command.ts';
import { ANSWERS, html, RULES, sitemapIndex, startSite, stopSites, urlset } from '../../support/testSite.ts';

const portero = new Command();

beforeAll(async () => {
  await portero.build();
  portero.write({
    'dist/index.html': '<head></head>',
    'dist/assets/app.js': 'app',
    'shop/robots.txt': 'User-agent: *\r\n',
  });
});
afterEach(() => {
  portero.stopAll();
  stopSites();
});
afterAll(() => portero.remove());

/** `fetch` would tidy the path, and set the Host header itself. */
async function statusOf(address, options) {
  const [response] = await once(request(address, { agent: false, ...options }).end(), 'response');
  return response.resume().statusCode;
}

async function open(...args) {
  const { address, stop } = await portero.serve('open', ...args);
  const workspace = await readProject(await (await fetch(address + WORKSPACE_PATH)).blob());
  const report = await (await fetch(address + REPORT_PATH)).json();
  return {
    workspace,
    report,
    urls: countUrls(workspace.sources.map(({ summary }) => summary)),
    stderr: await stop(),
  };
}

describe('the server', () => {
  test('hands out the app on loopback, and nothing else', async () => {
    const other = await startSite(ANSWERS.rules);
    const { address } = await portero.serve();
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(address)).text()).toBe('<head><meta name="portero-command" content=""></head>');
    const script = await fetch(`${address}assets/app.js?v=1`);
    expect(script.headers.get('content-type')).toContain('text/javascript');
    expect(script.headers.has('access-control-allow-origin')).toBe(false);

    const paths = [
      '/../package.json',
      '/%2e%2e/package.json',
      '/assets/..%2f..%2fpackage.json',
      '/assets',
      '/%',
      `/${WORKSPACE_PATH}`,
    ];
    for (const path of [...paths, `${other.origin}/robots.txt`])
      expect(await statusOf(address, { path }), path).toBe(404);
    expect(await statusOf(address, { method: 'POST' })).toBe(405);
    expect(other.requests).toEqual([]);
  });

  test('answers only under its own name', async () => {
    const { address } = await portero.serve('open', 'shop/robots.txt');
    const { port } = new URL(address);
    const askAs = (host) => statusOf(address + WORKSPACE_PATH, { headers: { host } });
    expect(await askAs(`localhost:${port}`)).toBe(200);
    for (const host of [`example.com:${port}`, `localhost.example.com:${port}`])
      expect(await askAs(host)).toBe(403);
  });

  test('says that a port is busy before it fetches anything', async () => {
    const site = await startSite(ANSWERS.rules);
    expect(await portero.run(['open', site.origin, '--port', String(site.port)])).toEqual({
      code: 2,
      stdout: '',
      stderr: `portero: Port ${site.port} is in use. Stop what is using it, or choose another with --port.\n`,
    });
    expect(site.requests).toEqual([]);
  });
});

describe('portero open', () => {
  test('loads a site with its sitemaps and the live file as baseline, and lists other hosts', async () => {
    const other = await startSite();
    const site = await startSite();
    const text = `${RULES}Sitemap: ${site.origin}/index.xml\nSitemap: ${other.origin}/more.xml\n`;
    Object.assign(site.routes, {
      '/robots.txt': text,
      '/index.xml': sitemapIndex(`${site.origin}/index.xml`, `${site.origin}/pages.xml.gz`),
      '/pages.xml.gz': gzipSync(urlset(`${site.origin}/`, `${site.origin}/private/a`)),
    });
    other.routes['/more.xml'] = urlset(`${site.origin}/more`);

    const opened = await open(`127.0.0.1:${site.port}/some/page`);
    expect(opened).toMatchObject({ urls: 2, workspace: { text, baseline: { text }, origin: site.origin } });
    expect(opened.stderr).toContain(
      `Read 2 sitemaps with 2 URLs.\nNot everything was checked:\n  ${other.origin}/more.xml: on another host`,
    );
    expect(other.requests).toEqual([]);

    const byHand = await open(site.origin, '--urls', `${other.origin}/more.xml`);
    expect(byHand.urls).toBe(3);
    expect(byHand.stderr).not.toContain('on another host');
    expect((await open(site.origin, '--no-sitemaps')).urls).toBe(0);
  });

  test('crawls from the page that was typed, and leaves out what Cloudflare adds', async () => {
    const site = await startSite({
      '/robots.txt': `# BEGIN Cloudflare Anything\nUser-agent: GPTBot\nDisallow: /\n# END Cloudflare Anything\n${RULES}`,
      '/project/': html('<a href=one>One</a>'),
      '/project/one': html('<p>One'),
    });
    const { workspace } = await open(`${site.origin}/project/`, '--crawl');
    expect(workspace).toMatchObject({ text: RULES, basePath: '/project/' });
    expect(site.requests).toContain('/project/one');
  });

  test('loads local files', async () => {
    portero.write({ 'urls.txt': 'https://example.com/a\nhttps://example.com/b\n' });
    expect(await open('shop/robots.txt', '--urls', 'urls.txt')).toMatchObject({
      urls: 2,
      report: null,
      workspace: {
        name: 'shop/robots.txt',
        text: 'User-agent: *\n',
        lineEnding: 'CRLF',
        origin: 'https://example.com',
      },
    });
  });

  test.each([
    ['redirected', RULES, 'After 5 redirects'],
    ['looping', '', 'loop'],
    ['notFound', '', 'HTTP 404'],
    ['forbidden', '', 'HTTP 403'],
    ['page', '', 'web page'],
  ])('%s opens the rules in force', async (answer, text, words) => {
    const site = await startSite(ANSWERS[answer]);
    expect(await open(site.origin)).toMatchObject({
      workspace: { text },
      stderr: expect.stringContaining(words),
    });
  });

  test.each([
    ['rateLimited', 'HTTP 429'],
    ['broken', 'whole site as blocked'],
    ['pageWithRules', 'rules inside it'],
    ['silent', 'in time'],
  ])('%s is explained, and opens nothing', async (answer, words) => {
    const site = await startSite(ANSWERS[answer]);
    const outcome = await portero.run(['open', site.origin, '--port', '0', '--timeout', '2']);
    expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
  });

  test('a file that is not there is not taken for a site', async () => {
    expect((await portero.run(['open', './absent/robots.txt', '--port', '0'])).stderr).toContain(
      'no such file',
    );
  });
});
