import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { en } from '../../../src/i18n/live/en.ts';
import { describeResponse } from '../../../src/i18n/live/index.ts';
import { fetchRobots } from '../../../src/live/robots.ts';
import {
  ANSWERS,
  hangUp,
  html,
  RULES,
  redirect,
  reply,
  startSite,
  stopSites,
} from '../../support/testSite.ts';

afterEach(stopSites);

async function ask(routes, milliseconds?) {
  const site = await startSite(routes);
  const live = await fetchRobots(`${site.origin}/robots.txt`, { fetch }, milliseconds);
  return { ...live, site, explanation: describeResponse(live.response, en).join(' ') };
}

const answering = (route) => ({ '/robots.txt': route });

describe('each answer is taken as crawlers take it', () => {
  test.each([
    ['a file', ANSWERS.rules, 'rules', RULES, 'Crawlers follow its rules'],
    ['five redirects', ANSWERS.redirected, 'rules', RULES, 'After 5 redirects'],
    ['six redirects', ANSWERS.overRedirected, 'too-many-redirects', '', 'more than five'],
    ['a loop', ANSWERS.looping, 'too-many-redirects', '', 'loop'],
    ['a redirect with no target', answering(reply(302)), 'bad-redirect', '', 'HTTP 302'],
    ['a redirect off the web', answering(redirect('data:,hello')), 'bad-redirect', '', 'leads nowhere'],
    ['404', ANSWERS.notFound, 'not-found', '', 'no restrictions'],
    ['410', answering(reply(410)), 'not-found', '', 'HTTP 410'],
    ['403', ANSWERS.forbidden, 'client-error', '', 'firewall'],
    ['429', ANSWERS.rateLimited, 'rate-limited', undefined, '12 hours'],
    ['503', ANSWERS.broken, 'server-error', undefined, 'whole site as blocked'],
    ['a page', ANSWERS.page, 'page', '', 'web page'],
    ['a page as plain text', answering('\n<h1>Not found</h1>'), 'page', '', 'web page'],
    ['JSON', answering('{"error":"not found"}'), 'page', '', 'no rules'],
    ['a page with rules in it', ANSWERS.pageWithRules, 'page-with-rules', undefined, 'obey'],
    ['rules served as HTML', answering(html(RULES)), 'rules', RULES, 'served as text/html'],
    ['rules under a warning', answering(`<br />\n${RULES}`), 'rules', `<br />\n${RULES}`, 'follow its rules'],
    ['204', answering(reply(204)), 'rules', '', 'Yandex'],
    [
      'a compressed file',
      answering(reply(200, gzipSync(RULES), { 'content-encoding': 'gzip' })),
      'rules',
      RULES,
      '200',
    ],
    ['binary data', answering(gzipSync(RULES)), 'binary', undefined, 'binary'],
    ['over 10 MB', answering('#'.repeat(10_000_001)), 'too-large', undefined, '500 KiB'],
    [
      'a dropped connection',
      answering(hangUp),
      'unreachable',
      undefined,
      'could not be reached (UND_ERR_SOCKET)',
    ],
  ])('%s', async (_name, routes, outcome, text, words) => {
    const { response, robots, explanation } = await ask(routes);
    expect(response.outcome).toBe(outcome);
    expect(robots?.text).toBe(text);
    expect(explanation).toContain(words);
  });
});

test.each([
  ['never starts', ANSWERS.silent],
  ['never ends', answering((response) => response.write(RULES))],
])('an answer that %s is a time-out, and none of it is loaded', async (_name, routes) => {
  expect(await ask(routes, 200)).toMatchObject({ response: { outcome: 'timeout' }, robots: null });
});

test('a file that is cut short is not loaded', async () => {
  const cutShort = (response) =>
    response.writeHead(200, { 'content-length': 500 }).write(RULES, () => response.destroy());
  expect(await ask(answering(cutShort))).toMatchObject({
    response: { outcome: 'unreachable' },
    robots: null,
  });
});

test('a redirect is followed to another host', async () => {
  const other = await startSite({ '/moved.txt': RULES });
  const { response, robots } = await ask(answering(redirect(`${other.origin}/moved.txt`)));
  expect(response).toMatchObject({ redirects: 1, finalUrl: `${other.origin}/moved.txt`, status: 200 });
  expect(robots.text).toBe(RULES);
});

test('a site that has moved is pointed out', async () => {
  const other = await startSite(ANSWERS.rules);
  const { explanation } = await ask(answering(redirect(`${other.origin}/robots.txt`)));
  expect(explanation).toContain(`If the site’s pages are at ${other.origin}, use that address`);
});

test('an https page is told that it may not read an http site', async () => {
  vi.stubGlobal('location', { protocol: 'https:' });
  const refuse = () => Promise.reject(new TypeError('Failed to fetch'));
  const outcomeFor = async (url) =>
    (await fetchRobots(url, { fetch: refuse, inBrowser: true })).response.outcome;
  expect(await outcomeFor('http://example.com/robots.txt')).toBe('browser-forbids');
  expect(await outcomeFor('https://example.com/robots.txt')).toBe('unreachable');
  vi.unstubAllGlobals();
});

test('the encoding and line ends are kept', async () => {
  const { robots } = await ask(answering(Buffer.from('# año\r\n', 'latin1')));
  expect(robots).toEqual({ text: '# año\r\n', encoding: 'windows-1252' });
});

test('cancelling rejects, and is not taken for a time-out', async () => {
  const controller = new AbortController();
  const site = await startSite(answering(() => controller.abort(new Error('cancelled'))));
  await expect(
    fetchRobots(`${site.origin}/robots.txt`, { fetch, signal: controller.signal }),
  ).rejects.toThrow('cancelled');
});
