import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { requestPath } from '../../../src/robots/url.ts';
import { writeProject } from '../../../src/workspace/projectFile.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { Command } from '../../support/command.ts';
import { casePath } from '../../support/files.ts';
import { ANSWERS, RULES, sitemapIndex, startSite, stopSites, urlset } from '../../support/testSite.ts';

const portero = new Command();
const project = (fields) => writeProject(newWorkspace(fields)).text();
const urlsOf = ({ results }) => results.map(({ url }) => url);

beforeAll(async () => {
  await portero.build();
  portero.write({
    'robots.txt': `${RULES}\nUser-agent: GPTBot\nDisallow: /\n`,
    'typo.txt': 'User-agent: *\nDisalow: /a\n',
    'image.png': Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
    'site.json': await project({
      checks: [{ kind: 'blocked', agent: 'Googlebot', about: 'url', target: '/private/a' }],
    }),
    'muted.json': await project({ mutedProblems: ['misspelt-field'] }),
  });
});
afterEach(stopSites);
afterAll(() => portero.remove());

describe('verdicts', () => {
  test('are for Googlebot unless crawlers are named', async () => {
    expect(
      await portero.json(['check', 'robots.txt', 'https://example.com/private/a', '/año']),
    ).toMatchObject({
      code: 0,
      stderr: '',
      results: [
        { url: 'https://example.com/private/a', agent: 'Googlebot', allowed: false, line: 2 },
        { url: '/año', agent: 'Googlebot', allowed: true, line: null },
      ],
    });
  });

  test('read well as text', async () => {
    const { stdout } = await portero.run([
      'check',
      'robots.txt',
      '/',
      '/private/',
      '--agent',
      'bingbot',
      '--agent=GPTBot',
    ]);
    expect(stdout.split('\n').slice(0, 6)).toEqual([
      'Indexable  bingbot  /',
      'Blocked    GPTBot   /  (line 5: Disallow: /)',
      'Blocked    bingbot  /private/  (line 2: Disallow: /private/)',
      'Blocked    GPTBot   /private/  (line 5: Disallow: /)',
      'bingbot: 1 of 2 URLs blocked.',
      'GPTBot: 2 of 2 URLs blocked.',
    ]);
  });

  test('come with a word on a crawler that is unknown or may not listen', async () => {
    const { stderr } = await portero.run([
      'check',
      'robots.txt',
      '/',
      '--agent',
      'AcmeBot',
      '--agent',
      'Perplexity-User',
    ]);
    expect(stderr).toMatch(/“AcmeBot” is not a known crawler.*\nPerplexity-User may ignore robots.txt/);
  });

  test('come with a word on an empty file, which a failed download leaves', async () => {
    expect(await portero.json(['check', '-', '/a'])).toMatchObject({
      results: [{ allowed: true }],
      stderr: expect.stringContaining('is empty'),
    });
  });

  test('take either input from standard input, in any encoding', async () => {
    const input = Buffer.from(`\ufeff${RULES}`, 'utf16le');
    expect(await portero.json(['check', '-', '/private/'], { input })).toMatchObject({
      results: [{ allowed: false }],
      problems: expect.arrayContaining([expect.objectContaining({ id: 'not-utf8' })]),
    });
    expect(
      urlsOf(await portero.json(['check', 'robots.txt', '--urls', '-'], { input: '/b\n/a\n/b\n' })),
    ).toEqual(['/b', '/a']);
  });
});

describe('lists', () => {
  test.each(readdirSync(casePath('lists')))('%s gives its five URLs', async (name) => {
    const found = await portero.json(['check', 'robots.txt', '--urls', casePath(`lists/${name}`)]);
    expect(urlsOf(found).map(requestPath).sort()).toEqual([
      '/',
      '/boletines/a%C3%B1o-2026.pdf',
      '/buscar?q=a&p=2',
      '/contenido/dummy.html',
      '/contenido/dummy/a.html',
    ]);
  });

  test('are merged, a build folder too, and what is skipped is told with its line', async () => {
    portero.write({
      'list.txt': '/docs/\n/a\nmailto:ana@example.com\n/b\n',
      'public/docs/index.html': '',
      'public/c.pdf': '',
    });
    const found = await portero.json(['check', 'robots.txt', '--urls', 'list.txt', '--urls', 'public']);
    expect(urlsOf(found)).toEqual(['/docs/', '/a', '/b', '/c.pdf']);
    expect(found.stderr).toContain('line 3: mailto:ana@example.com');
    expect(found.imports).toMatchObject([
      { pages: 3, skipped: [{ count: 1 }] },
      { format: 'folder', pages: 2 },
    ]);
  });

  test('other origins are neither judged nor dropped in silence', async () => {
    portero.write({ 'mixed.txt': 'https://a.example/1\nhttps://a.example/2\nhttps://b.example/1\n' });
    const all = await portero.json(['check', 'robots.txt', '--urls', 'mixed.txt']);
    expect(all.results).toHaveLength(3);
    expect(all.stderr).toContain('1 URL is not on https://a.example but on https://b.example');
    const chosen = await portero.json([
      'check',
      'robots.txt',
      '--urls',
      'mixed.txt',
      '--origin',
      'b.example',
    ]);
    expect(urlsOf(chosen)).toEqual(['https://b.example/1']);
    expect(chosen.stderr).toContain('left out 2 URLs on https://a.example');
  });

  test('the column that was used is named, and another can be picked', async () => {
    portero.write({ 'moves.csv': 'From,To\n/old,/new\n/older,/newer\n' });
    expect((await portero.run(['check', 'robots.txt', '--urls', 'moves.csv'])).stderr).toContain(
      'column 1 (From)',
    );
    expect(
      urlsOf(await portero.json(['check', 'robots.txt', '--urls', 'moves.csv', '--url-column', '2'])),
    ).toEqual(['/new', '/newer']);
  });

  test('a local index names its sitemaps and fetches nothing; one given by URL is followed', async () => {
    const site = await startSite();
    site.routes['/index.xml'] = sitemapIndex(`${site.origin}/pages.xml`);
    site.routes['/pages.xml'] = urlset(`${site.origin}/private/a`);
    portero.write({ 'index.xml': site.routes['/index.xml'] });
    expect((await portero.run(['check', 'robots.txt', '--urls', 'index.xml'])).stderr).toContain(
      `${site.origin}/pages.xml`,
    );
    expect(site.requests).toEqual([]);

    const found = await portero.json(['check', 'robots.txt', '--urls', `${site.origin}/index.xml`]);
    expect(found.results).toMatchObject([{ allowed: false }]);
    expect(found.problems.map(({ id }) => id)).toContain('sitemap-url-blocked');
  });
});

describe('exit 1', () => {
  test.each([
    [['typo.txt'], 0, 'typo.txt:2: error: '],
    [['typo.txt', '--strict'], 1, '[misspelt-field]'],
    [['typo.txt', '--strict', '--project', 'muted.json'], 0, 'No problems found.'],
    [['robots.txt', '--strict', '--project', 'site.json'], 0, '1 of 1 check passed.'],
    [
      ['typo.txt', '--project', 'site.json'],
      1,
      'Failed: /private/a must stay blocked for Googlebot, but is allowed',
    ],
  ])('check %j exits %i', async (args, code, words) => {
    expect(await portero.run(['check', ...args])).toMatchObject({
      code,
      stdout: expect.stringContaining(words),
    });
  });

  test('JSON has the checks and the problems', async () => {
    expect(await portero.json(['check', 'typo.txt', '--project', 'site.json'])).toMatchObject({
      checks: [
        { url: '/private/a', agent: 'Googlebot', expected: false, allowed: true, line: null, passed: false },
      ],
      problems: [{ id: 'misspelt-field', severity: 'error', line: 2, title: expect.any(String) }],
    });
  });
});

describe('a URL for the file', () => {
  test.each([
    ['rules', false, ''],
    ['redirected', false, 'After 5 redirects'],
    ['overRedirected', true, 'more than five'],
    ['notFound', true, 'HTTP 404'],
    ['forbidden', true, 'HTTP 403'],
    ['page', true, 'web page'],
  ])('%s gives the verdict that crawlers reach', async (answer, allowed, words) => {
    const site = await startSite(ANSWERS[answer]);
    expect(await portero.json(['check', site.origin, '/private/', '/from-an-error-page'])).toMatchObject({
      code: 0,
      results: [{ allowed }, { allowed: true }],
      stderr: expect.stringContaining(words),
    });
  });

  test.each([
    ['rateLimited', 'HTTP 429'],
    ['broken', 'HTTP 503'],
    ['pageWithRules', 'rules inside it'],
    ['silent', 'in time'],
  ])('%s gives no verdict', async (answer, words) => {
    const site = await startSite(ANSWERS[answer]);
    const outcome = await portero.run(['check', `${site.origin}/robots.txt`, '/', '--timeout', '2']);
    expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
  });

  test('a 404 anywhere but at /robots.txt is a wrong address, not an open site', async () => {
    const site = await startSite(ANSWERS.rules);
    expect(await portero.run(['check', `${site.origin}/robot.txt`])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('HTTP 404'),
    });
  });
});

test.each([
  [['chekc'], '“chekc” is not a command'],
  [['check'], 'needs a robots.txt'],
  [['check', 'absent.txt'], 'Cannot read absent.txt: there is no such file'],
  [['check', 'lib'], 'it is a folder'],
  [['check', 'image.png'], 'binary'],
  [['check', 'file:///robots.txt'], 'not an http or https address'],
  [['check', 'robots.txt', 'urls.txt'], 'use --urls'],
  [['check', 'robots.txt', ''], 'not a URL or a path'],
  [['check', 'robots.txt', '--port', '1'], '--port is not an option of “portero check”'],
  [['check', 'robots.txt', '--agent'], '--agent needs a value'],
  [['check', 'robots.txt', '--agent', '--json'], '--agent needs a value'],
  [['check', 'robots.txt', '--json=no'], 'takes no value'],
  [['check', 'robots.txt', '--urls', 'image.png'], 'image.png: This is a binary file'],
  [['check', 'robots.txt', '--project', 'typo.txt'], 'not a Portero project'],
  [['check', 'robots.txt', '--project', 'site.json', '--project', 'muted.json'], 'only once'],
  [['check', '-', '--urls', '-'], 'only one file'],
  [['check', 'robots.txt', '--lang', 'fr'], 'en or es'],
  [['--port', '80a'], 'whole number'],
])('%j exits 2 with one line', async (args, words) => {
  const { code, stdout, stderr } = await portero.run(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^portero: .+\n$/);
  expect(stderr).toContain(words);
});

test('help and version, in the language of the system', async () => {
  expect(await portero.run(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(await portero.run(['check', '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Exit codes'),
  });
  const { stdout } = await portero.run(['check', 'robots.txt', '/private/'], {
    env: { LANG: 'es_ES.UTF-8' },
  });
  expect(stdout).toContain('Bloqueada  Googlebot  /private/  (línea 2');
});

test('no input can put an escape on the screen, and JSON keeps the text', async () => {
  const url = '/a\x1b[2J\x9b1m\u202e\nb';
  portero.write({
    'escapes.txt': 'User-agent: *\nDisallow: /a\x1b[2J\nDisallow: /a\n',
    'escapes.lst': '/ok\n/ok2\nftp://\x1b[2J\n',
  });
  const args = ['check', 'escapes.txt', url, '--urls', 'escapes.lst'];
  for (const extra of [[], ['--json'], ['--\x1b[2J'], ['--agent', 'x\x1b[0m']]) {
    const { stdout, stderr } = await portero.run([...args, ...extra]);
    expect(stdout + stderr).toContain('\\u001b');
    expect(stdout + stderr).not.toMatch(/[\x1b\x9b\u202e]/);
  }
  expect((await portero.json(args)).results[0].url).toBe(url);
});

describe('long output', () => {
  beforeAll(() =>
    portero.write({ 'many.txt': Array.from({ length: 50_000 }, (_, at) => `/page/${at}\n`).join('') }),
  );

  test('arrives whole through a pipe', async () => {
    expect((await portero.json(['check', 'robots.txt', '--urls', 'many.txt'])).results).toHaveLength(50_000);
  });

  test.each([
    ['robots.txt', 0],
    ['typo.txt', 1],
  ])('stops quietly when the pipe closes, and %s keeps its exit code', async (name, code) => {
    const child = portero.spawn(['check', name, '--urls', 'many.txt', '--strict']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([
      [code, null],
      'many.txt: 50,000 URLs\n',
    ]);
  });
});

describe('inputs that could mislead', () => {
  test('a whole User-Agent header stands for the crawler in it', async () => {
    const header =
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; GPTBot/1.2; +https://openai.com/gptbot';
    const { results } = await portero.json(['check', 'robots.txt', '/a', '--agent', header]);
    expect(results).toMatchObject([{ agent: 'GPTBot', allowed: false }]);
  });

  test('a diff says that a UTF-16 file is judged as if saved again', async () => {
    portero.write({ 'plain.txt': RULES, 'wide.txt': Buffer.from(`\ufeff${RULES}`, 'utf16le') });
    expect((await portero.json(['diff', 'plain.txt', 'wide.txt'])).stderr).toContain(
      'wide.txt: the file is UTF-16LE',
    );
  });

  test('--strict fails on a site that serves a web page as its robots.txt', async () => {
    const { origin } = await startSite(ANSWERS.page);
    expect(await portero.run(['check', origin, '--strict'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('serves a web page'),
    });
  });

  test('a bare host is told to add its scheme', async () => {
    expect(await portero.run(['check', 'shop.example'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('write https://shop.example'),
    });
  });
});
