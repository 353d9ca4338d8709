import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { isAction } from '../../../src/live/crawl/actions.ts';
import { crawl } from '../../../src/live/crawl/crawl.ts';
import { withHeaders } from '../../../src/live/extraHeaders.ts';
import { Pace } from '../../../src/live/pace.ts';
import { fetchRobots } from '../../../src/live/robots.ts';
import { fetchSitemaps } from '../../../src/live/sitemaps.ts';
import { readablePath } from '../../../src/robots/escapes.ts';
import { importFile } from '../../../src/site/import/importFile.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { factsIn, indexabilitiesIn, urlsOf } from '../../support/importing.ts';
import { sitemapIndex, urlset } from '../../support/testSite.ts';

const ORIGIN = 'https://example.com';
const page = (markup = 'Text', headers = {}, status = 200) =>
  new Response(markup, { status, headers: { 'content-type': 'text/html', ...headers } });

function siteOf(answer, headers = {}) {
  const requests = [];
  const fetch = async (url) => {
    const path = url.replace(ORIGIN, '');
    requests.push({ path, at: Date.now() });
    return answer(path) ?? page('Not found', {}, 404);
  };
  return { requests, network: withHeaders({ fetch, pace: new Pace() }, ORIGIN, headers) };
}

async function crawled(answer, { headers, ...options } = {}) {
  const { network, requests } = siteOf(answer, headers);
  const result = await crawl(ORIGIN, network, { robotsText: '', paths: [], followsLinks: true, ...options });
  const answers = Object.entries(indexabilitiesIn(result.source)).map(([url, it]) => [
    url.replace(ORIGIN, ''),
    it,
  ]);
  return {
    ...result,
    paths: requests.map(({ path }) => String(path)).sort(),
    answers: Object.fromEntries(answers),
  };
}

describe('links that act', () => {
  test.each([
    '/logout',
    '/users/sign_out',
    '/account/log-out/',
    '/Account/LogOff',
    '/logout.php?next=/',
    '/wp-login.php?action=logout',
    '/?add-to-cart=12',
    '/cart/add?id=1',
    '/cart/?remove_item=ab',
    '/wp-admin/post.php?post=1&action=trash&_wpnonce=ab',
    '/posts/1/delete',
    '/index.php?route=account/logout',
    '/index.php?option=com_users&task=user.logout',
    '/cerrar-sesion',
  ])('%s acts', (path) => expect(isAction(path)).toBe(true));

  test.each([
    '/blog/how-to-delete-a-page',
    '/login',
    '/cart/',
    '/removals',
    '/search?q=logout',
    '/w/index.php?action=history',
    '/shop?orderby=price',
  ])('%s does not', (path) => expect(isAction(path)).toBe(false));

  const HOME = `<a href=/logout>a</a><a href=/posts/1 data-method=delete>b</a><a href=/posts/2 data-turbo-method=post>c</a>
    <a href=/posts/2>d</a><a href=/print rel="nofollow">e</a><a href=/leave>f</a>`;
  const answer = (path) =>
    path === '/leave' ? page('', { location: '/signout' }, 302) : page(path === '/' ? HOME : 'Text');

  test('are listed and not fetched, unless a plain link leads there too', async () => {
    const { paths, answers, report } = await crawled(answer, {
      former: ['/posts/1', '/logoff'],
      paths: ['/logout'],
    });
    expect(paths).toEqual(['/', '/leave', '/posts/2', '/print']);
    expect(answers).toMatchObject({ '/logout': 'unknown', '/posts/1': 'unknown', '/signout': 'unknown' });
    expect(report).toMatchObject({ end: 'done', remarks: { action: { count: 3 } } });
  });

  test('with credentials, so are nofollow links', async () => {
    const { paths, report } = await crawled(answer, {
      headers: { cookie: 'a=1' },
      paths: ['/?add-to-cart=1'],
    });
    expect(paths).toEqual(['/', '/leave', '/posts/2']);
    expect(report.remarks).toMatchObject({ nofollow: { paths: ['/print'] }, action: { count: 4 } });
  });
});

describe('one pace', () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
  afterEach(() => void vi.useRealTimers());
  const children = Array.from({ length: 40 }, (_, at) => `${ORIGIN}/s${at}.xml`);
  const importSitemap = async (url, body) => packSource((await importFile(body, url)).source);

  async function visited(robotsText, child) {
    const routes = { '/robots.txt': robotsText, '/sitemap.xml': sitemapIndex(...children), '/': 'Text' };
    const { network, requests } = siteOf((path) => (path in routes ? new Response(routes[path]) : child()));
    const work = (async () => {
      await fetchRobots(`${ORIGIN}/robots.txt`, network);
      const sitemaps = await fetchSitemaps(robotsText, new URL(ORIGIN), network, { importSitemap });
      const { report } = await crawl(ORIGIN, network, { robotsText, paths: [], followsLinks: true });
      return { sitemaps: sitemaps.report, report, requests };
    })();
    let isDone = false;
    void work.finally(() => (isDone = true));
    while (!isDone) await vi.advanceTimersByTimeAsync(100);
    return work;
  }

  test('keeps a Crawl-delay between robots.txt, the sitemaps and the pages', async () => {
    const { requests, sitemaps } = await visited(
      'User-agent: *\nCrawl-delay: 2',
      () => new Response(urlset()),
    );
    expect([sitemaps.read, requests.length]).toEqual([41, 43]);
    expect(
      Math.min(...requests.slice(1).map(({ at }, before) => at - requests[before].at)),
    ).toBeGreaterThanOrEqual(2000);
  });

  test('leaves alone a site whose sitemaps stay busy', async () => {
    const { requests, sitemaps, report } = await visited('', () => page('', { 'retry-after': '5' }, 429));
    expect(requests.length).toBe(2 + 8 * 3);
    expect(sitemaps).toMatchObject({ limits: ['busy'], unread: 32 });
    expect(report).toMatchObject({ end: 'busy', fetched: 0 });
  });
});

describe('a header that the site sends back', () => {
  const redirectsOf = async (headers, location) => {
    const { source, paths } = await crawled((path) => (path === '/' ? page('', { location }, 302) : page()), {
      headers,
    });
    return [readablePath(factsIn(source, 'redirect')[`${ORIGIN}/`]), paths[1]];
  };

  test.each([
    [{ authorization: 'Bearer s3cr+et' }, '/login?token=s3cr%2bet', '/login?token=•••'],
    [{ authorization: `Basic ${btoa('ana:t0p.secret')}` }, '/as/t0p.secret/', '/as/•••/'],
    [{ cookie: 'lang=es; sid=Zx81kq' }, '/a;jsessionid=Zx81kq', '/a;jsessionid=•••'],
    [{ cookie: 'lang=es; seen=true' }, '/a?lang=es&all=true', '/a?lang=es&all=true'],
    [{ 'x-token': 'swordfish' }, '/in/swordfish', '/in/•••'],
    [{ 'x-env': 'private' }, '/private/a?env=private', '/private/a?env=•••'],
    [{ 'x-forwarded-host': 'example.com' }, `${ORIGIN}/example.com`, '/example.com'],
  ])('%j is masked in %s, which is still followed', async (headers, location, shown) => {
    const [redirect, followed] = await redirectsOf(headers, location);
    expect([redirect, followed.toLowerCase()]).toEqual([shown, location.replace(ORIGIN, '').toLowerCase()]);
  });

  test('is masked in a page too', async () => {
    const markup = '<link rel=canonical href="/c?k=Zx81kq"><a href="/año/Zx81kq">a</a>';
    const { source } = await crawled(() => page(markup), { headers: { 'x-preview': 'Zx81kq' } });
    expect(urlsOf(source).map(readablePath)).toContain(`${ORIGIN}/año/•••`);
    expect(JSON.stringify(source)).not.toContain('Zx81kq');
  });
});

describe('crawling again', () => {
  const routes = { '/': page('<a href=/broken>a</a>'), '/moved': page('', { location: '/' }, 301) };

  test('asks for what the last crawl knew, and keeps a missing page only if something leads to it', async () => {
    const { paths, answers } = await crawled((path) => routes[path]?.clone(), {
      former: ['/broken', '/deleted', '/moved'],
    });
    expect(paths).toEqual(['/', '/broken', '/deleted', '/moved']);
    expect(answers).toEqual({ '/': 'indexable', '/broken': 'error', '/moved': 'redirect' });
  });

  test('leaves unchecked what the limit cut off', async () => {
    const { answers, source } = await crawled((path) => routes[path]?.clone(), {
      former: ['/moved'],
      maxPages: 2,
    });
    expect(answers['/moved']).toBe('unknown');
    expect(source.crawl).toMatchObject({ end: 'max-pages', waiting: 1, maxPages: 2 });
  });
});

test('a site under a folder is crawled from there, with no error for the top', async () => {
  const routes = { '/project/': page('<a href=a>a</a>'), '/project/a': page() };
  const { answers } = await crawled((path) => routes[path], { start: '/project/' });
  expect(answers).toEqual({ '/project/': 'indexable', '/project/a': 'indexable' });
});

describe('answers that Google would give', () => {
  const NOINDEX = '<meta name=robots content=noindex>';
  const raw = (text) => String.fromCharCode(...new TextEncoder().encode(text));
  const inspected = (path, response) => crawled(() => response, { followsLinks: false, paths: [path] });

  test.each([
    ['/a', 'unknown', page(NOINDEX, { 'cf-mitigated': 'challenge' })],
    ['/a', 'unknown', page(`<title>Just a moment...</title>${NOINDEX}`, {}, 403)],
    ['/a', 'unknown', page(`${NOINDEX}<script>window.gokuProps={}</script>`, {}, 202)],
    ['/a', 'unknown', page('', { location: '/.well-known/sgcaptcha/?r=/a' }, 302)],
    [
      '/a',
      'indexable',
      page(`<title>Just a moment</title>${'<p>On challenges and _cf_chl_opt.'.repeat(99)}`),
    ],
    ['/a', 'indexable', page('Text<script src=/cdn-cgi/challenge-platform/scripts/jsd/main.js></script>')],
    ['/a.pdf', 'unknown', page(`<html>${NOINDEX}`, { 'x-robots-tag': 'noindex' })],
    ['/a.pdf', 'noindex', page('%PDF-1.4', { 'x-robots-tag': 'noindex' })],
    ['/a', 'redirect', page('<meta http-equiv=refresh content="5; url=/b">Moved')],
    ['/a', 'indexable', page('<meta http-equiv=refresh content="5; url=/a">Scores')],
    ['/a', 'indexable', page('<meta http-equiv=refresh content="300">Scores')],
    ['/a', 'error', page(null, {}, 204)],
    ['/a', 'unknown', page(null, {}, 304)],
    ['/a', 'indexable', page(`<p>${'x'.repeat(2_100_000)}${NOINDEX}`)],
    ['/a', 'noindex', page(`<p>${'x'.repeat(1_900_000)}${NOINDEX}`)],
    [
      '/a',
      'canonicalised',
      page('\ufeff<link rel=canonical href=/b>', { 'content-type': 'text/html; charset=latin1' }),
    ],
    ['/a%C3%B1o', 'indexable', page('Text', { link: raw('</año>; rel=canonical') })],
  ])('%s is %s (%#)', async (path, expected, response) => {
    expect((await inspected(path, response)).answers[path]).toBe(expected);
  });

  test.each(['', ' \n', '<html><body><div></div></body></html>'])('%j is an empty page', async (markup) => {
    expect((await inspected('/a', page(markup))).answers).toEqual({ '/a': 'error' });
  });

  test('raw UTF-8 in Location', async () => {
    const { source } = await inspected('/a', page('', { location: raw('/año') }, 301));
    expect(factsIn(source, 'redirect')).toEqual({ [`${ORIGIN}/a`]: '/a%C3%B1o' });
  });
});
