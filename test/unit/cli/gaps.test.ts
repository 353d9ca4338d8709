import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { importFile } from '../../../src/site/import/importFile.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { writeProject } from '../../../src/workspace/projectFile.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { Command } from '../../support/command.ts';
import {
  ANSWERS,
  hangUp,
  html,
  RULES,
  redirect,
  reply,
  sitemapIndex,
  startSite,
  stopSites,
  urlset,
} from '../../support/testSite.ts';

const portero = new Command();
const OPEN = { kind: 'allowed', agent: 'Googlebot', about: 'url', target: '/' };
const CUT_OFF = urlset('https://a.example/1', 'https://a.example/2').slice(0, -25);
const WAYS = [
  ['/', '--expect', 'allowed'],
  ['--checks', 'checks.txt'],
  ['--project', 'open.json'],
];

const projectOf = (fields) => writeProject(newWorkspace(fields)).text();
const run = (line: string) => portero.run(line.split(' '));

async function outcomeOf(...args) {
  const { code, gaps, stderr } = await portero.json(['check', ...args]);
  expect(stderr.includes('Not everything was checked')).toBe(gaps.length > 0);
  return [code, ...gaps.map(({ kind }) => kind)];
}

beforeAll(async () => {
  await portero.build();
  portero.write({
    'robots.txt': RULES,
    'b/robots.txt': RULES,
    'own.txt': 'User-agent: Googelbot\nDisallow: /a\n',
    'checks.txt': 'allowed Googlebot /\n',
    'open.json': await projectOf({ checks: [OPEN] }),
    'cut.xml': CUT_OFF,
    'index.xml': sitemapIndex('https://a.example/one.xml', 'https://a.example/two.xml'),
    'one.xml': urlset('https://a.example/1'),
    'two.xml': urlset('https://a.example/2'),
  });
}, 60_000);
afterEach(stopSites);
afterAll(() => portero.remove());

describe('URLs that were not read', () => {
  test.each([
    ['--urls index.xml --urls one.xml --urls two.xml --expect allowed', [0]],
    ['--urls index.xml --urls one.xml --expect allowed', [1, 'sitemaps-missing']],
    ['--urls cut.xml --expect allowed', [1, 'cut-off']],
    ['--urls cut.xml --checks checks.txt', [1, 'cut-off']],
    ['--urls cut.xml', [0, 'cut-off']],
  ])('%s', async (args, outcome) => {
    expect(await outcomeOf('robots.txt', ...args.split(' '))).toEqual(outcome);
  });

  test.each(['/broken.xml', 'http://localhost:1/other.xml'])('a child sitemap at %s', async (child) => {
    const { origin, routes } = await startSite({ '/broken.xml': reply(500) });
    routes['/index.xml'] = sitemapIndex(`${origin}/good.xml`, new URL(child, origin).href);
    routes['/good.xml'] = urlset(`${origin}/a`);
    const args = ['--urls', `${origin}/index.xml`, '--expect', 'allowed', '--report', 'gaps.html'];
    expect(await outcomeOf('robots.txt', ...args)).toEqual([1, 'sitemap-failed']);
    expect(readFileSync(join(portero.folder, 'gaps.html'), 'utf8')).toContain(child);
  });

  test('a child sitemap that could not be fetched is no gap once it is given by hand', async () => {
    const other = await startSite();
    const { origin } = await startSite({ '/index.xml': sitemapIndex(`${other.origin}/a.xml`) });
    other.routes['/a.xml'] = urlset(`${origin}/a`);
    const lists = ['--urls', `${origin}/index.xml`, '--urls', `${other.origin}/a.xml`];
    expect(await outcomeOf('robots.txt', ...lists, '--expect', 'allowed')).toEqual([0]);
  });

  test('a project’s cut-off list holds up the check of that list, and no other', async () => {
    const list = packSource((await importFile(new Blob([CUT_OFF]), 'cut.xml')).source);
    const checks = [OPEN, { ...OPEN, about: 'source', target: list.summary.id, name: 'cut.xml' }];
    const fields = { origin: 'https://a.example', sources: [list] };
    portero.write({
      'list.json': await projectOf({ ...fields, checks }),
      'home.json': await projectOf({ ...fields, checks: [OPEN] }),
    });
    expect(await outcomeOf('robots.txt', '--project', 'list.json')).toEqual([1, 'cut-off']);
    expect(await outcomeOf('robots.txt', '--project', 'home.json')).toEqual([0, 'cut-off']);
  });

  test('a crawl that reaches its limit, or gives up', async () => {
    const paths = Array.from({ length: 30 }, (_, at) => `/p${at}`);
    const home = html(paths.map((path) => `<a href=${path}>A page</a>`).join(''));
    const pages = (answer) => ({ '/': home, ...Object.fromEntries(paths.map((path) => [path, answer])) });
    const crawl = async (answer, ...args) =>
      outcomeOf((await startSite(pages(answer))).origin, '--crawl', '--expect', 'allowed', ...args);
    expect(await crawl(html('<p>Here'), '--max-pages', '2')).toEqual([1, 'crawl-ended']);
    expect(await crawl(hangUp)).toEqual([1, 'crawl-ended', 'pages-not-fetched']);
  }, 60_000);

  test.each([
    ['gives no answer', '/gone'],
    ['is not asked for, since the live file blocks it', '/private/a'],
  ])('an old export does not stand in for a page that %s', async (_, path) => {
    const { origin } = await startSite({ '/robots.txt': RULES, '/gone': hangUp });
    portero.write({
      'none.txt': 'User-agent: *\nDisallow:\n',
      'old.csv': `Address,Status Code,Meta Robots 1,X-Robots-Tag 1\n${origin}${path},200,noindex,\n`,
    });
    const args = ['check', 'none.txt', '--urls', 'old.csv', '--expect', 'noindex'];
    expect((await portero.json(args)).code).toBe(0);
    expect(await portero.json([...args, '--inspect'])).toMatchObject({
      code: 1,
      results: [{ indexability: 'unknown' }],
      checks: [{ outcome: 'unverified' }],
    });
  });
});

describe('a robots.txt that was not seen', () => {
  test.each([
    ['403', ANSWERS.forbidden],
    ['a loop', ANSWERS.looping],
    ['a login page', { '/robots.txt': redirect('/login'), '/login': html('<!doctype html><p>Sign in') }],
    ['a login page in plain text', { '/robots.txt': redirect('/login'), '/login': 'Please sign in' }],
  ])('%s checks nothing, and is not the same as another', async (_, routes) => {
    const [{ origin }, other] = [await startSite(routes), await startSite(routes)];
    for (const way of WAYS)
      expect(await portero.run(['check', origin, ...way])).toMatchObject({ code: 2, stdout: '' });
    expect(await portero.run(['diff', origin, other.origin])).toMatchObject({ code: 2, stdout: '' });
    expect(await outcomeOf(origin, '/')).toEqual([0, 'robots-not-seen']);
  });

  test.each([404, 410])('%i shows that there is none', async (status) => {
    const { origin } = await startSite({ '/robots.txt': reply(status) });
    expect(await outcomeOf(origin, '--checks', 'checks.txt')).toEqual([0]);
  });

  test.each([
    ['a template', '{% for group in robots.default_groups %}\n{{- group.user_agent }}\n{% endfor %}\n'],
    ['a template for one value', 'User-agent: *\nDisallow: {{ closed }}\n'],
    ['a program', '<?php\necho "User-agent: *";\n'],
    ['a web page', '<!doctype html>\n<title>Shop</title>\n'],
  ])('%s checks nothing', async (_, text) => {
    portero.write({ 'other.txt': text });
    for (const way of WAYS)
      expect(await portero.run(['check', 'other.txt', ...way])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('not the robots.txt that crawlers get'),
      });
  });
});

test.each([
  ['robots.txt', 'Googlebot,bingbot', 2, 'cannot be a crawler’s name'],
  ['robots.txt', 'Googelbot', 2, 'Did you mean Googlebot?'],
  ['own.txt', 'Googelbot', 0, ''],
  ['robots.txt', 'AcmeIntranetBot', 0, ''],
])('on %s, the crawler %s exits %i', async (file, agent, code, message) => {
  portero.write({ 'agent.txt': `allowed ${agent} /\n` });
  for (const line of [
    `check ${file} --checks agent.txt`,
    `check ${file} / --agent ${agent} --expect allowed`,
    `diff ${file} ${file} --agent ${agent}`,
  ])
    expect(await run(line)).toMatchObject({ code, stderr: expect.stringContaining(message) });
});

test('a second robots.txt is not taken for a URL', async () => {
  for (const second of ['b/robots.txt', './b/robots.txt', join(portero.folder, 'b/robots.txt')])
    expect(await run(`check robots.txt ${second} --expect allowed`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is a file, not a URL'),
    });
  expect((await run('check robots.txt /robots.txt /etc/passwd --expect allowed')).code).toBe(0);
});

test('a translation on another host is left out of --expect, unless that host’s page is listed too', async () => {
  const alternate = '<xhtml:link rel="alternate" hreflang="de" href="https://b.example/1"/>';
  portero.write({ 'hreflang.xml': urlset('https://a.example/1').replace('</loc>', `</loc>${alternate}`) });
  const line = 'check robots.txt --urls hreflang.xml --expect allowed';
  expect(await run(line)).toMatchObject({ code: 0, stdout: expect.stringContaining('1 of 1 check passed') });
  expect((await run(`${line} --urls one.xml --urls two.xml https://b.example/1`)).code).toBe(1);
});
