import { createHash } from 'node:crypto';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { answer } from '../../../src/analysis/questions.ts';
import { subjectOf } from '../../../src/analysis/subject.ts';
import { renderReport } from '../../../src/report/renderReport.ts';
import { parse } from '../../../src/robots/parse.ts';
import { GOOGLEBOT, GPTBOT, indexOfFiles, logLine } from '../../support/logs.ts';

const DATE = Date.UTC(2026, 11, 1, 12);
const bare = {
  date: DATE,
  site: 'https://example.com',
  file: { name: 'robots.txt', text: '' },
  overview: (await answer(subjectOf(parse('')), 'overview')).value,
  shares: new Map(),
  problems: [],
  muted: [],
  checks: [],
  gaps: [],
};

function read(page) {
  const found = { tags: new Set(), attributes: new Set(), text: '' };
  new Parser({
    onopentagname: (name) => found.tags.add(name),
    onattribute: (name) => found.attributes.add(name),
    ontext: (text) => (found.text += text),
  }).end(page);
  return { ...found, titles: [...page.matchAll(/<h2>(.*?)<\/h2>/g)].map(([, title]) => title) };
}

async function reportOfEdit(before, text, files) {
  const subject = { ...subjectOf(parse(text)), baseline: parse(before), index: await indexOfFiles(files) };
  const { value } = await answer(subject, 'report', {});
  return {
    ...bare,
    ...value,
    file: { name: 'robots.txt', text },
    baseline: { name: 'old.txt', text: before },
  };
}

function listResult(urls, name = 'december.csv', mark = '') {
  const source = { id: 's', name, format: 'crawl', date: DATE };
  const findings = Array.from({ length: urls }, (_, at) => ({
    path: `/doc/${at}${mark}`,
    origin: `https://example.com${mark}`,
    outcome: 'holds',
    found: 'redirect',
    allowed: true,
    line: null,
    page: { facts: { status: 301, redirect: `/to${mark}`, noindex: '', canonical: '' }, source },
    reference: `CASE-${at}${mark}`,
    isExample: false,
  }));
  const check = { kind: 'noindex', agent: `Bot${mark}`, about: 'source', target: 's', name };
  return {
    check,
    outcome: 'holds',
    coverage: 'list',
    counts: { holds: urls, fails: 0, unverified: 0 },
    findings,
    list: source,
  };
}

test('it has the date and the hash, and no section without data', async () => {
  const text = 'User-agent: *\r\nDisallow: /año\r\n';
  const page = read(await renderReport({ ...bare, file: { name: 'robots.txt', text } }, 'es'));
  expect(page.text).toContain(createHash('sha256').update(text).digest('hex'));
  expect(page.text).toContain('de diciembre de 2026');
  expect(page.titles).toEqual(['Qué hace este archivo', 'Resumen']);
});

test('the summary starts with what a change costs, and the sections give the figures', async () => {
  const report = await reportOfEdit(
    'User-agent: *\nDisallow: /cart\n',
    'User-agent: *\nDisallow: /cart\nDisallow: /p/\n',
    [
      'Page,Clicks\nhttps://example.com/p/1,3200\nhttps://example.com/,9\n',
      [logLine({ path: '/p/1', header: GOOGLEBOT }), logLine({ path: '/cart', header: GPTBOT })].join('\n'),
    ],
  );
  const { text, titles } = read(await renderReport(report, 'en'));
  expect(text).toContain('SummaryThe change blocks 1 page with 3,200 clicks from search.');
  expect(text).toContain('Crawlers made 1 request that the baseline forbids.');
  expect(text).toContain('URLClicksRequestsLine/p/13,20013');
  expect(text).toContain('3+Disallow: /p/');
  expect(titles).toEqual(expect.arrayContaining(['Crawler traffic', 'Changes to the text']));
});

test.each(['en', 'es'])('markup in any field stays text, in %s', async (language) => {
  const mark = `</title></style>"'><img/src=x/onerror=f()><script>&amp;`;
  const file = (n) =>
    `User-agent: ${mark}\nUser-agent: *\nCrawl-delay: ${n}${mark}\nDisallow: /${n}${mark}\n${mark}\nSitemap: ${n}${mark}\n`;
  const edit = await reportOfEdit(file(1), file(2), [logLine({ path: '/2', header: GPTBOT })]);
  const list = listResult(2, mark, mark);
  const suggestion = { kind: 'facet', subject: mark, patterns: [mark], requests: 1, bytes: 0, urls: 1 };
  const report = {
    ...edit,
    site: mark,
    caveats: [mark],
    file: { ...edit.file, name: mark },
    changes: { ...edit.changes, baseline: { name: mark, text: file(1) } },
    checks: [list, { ...list, coverage: 'url', check: { ...list.check, about: 'url', target: mark } }],
    answers: { total: 1, blocked: 1, listed: [{ url: mark, agent: mark, indexability: 'blocked', line: 1 }] },
    traffic: {
      ...edit.traffic,
      crawlers: [{ ...edit.traffic.crawlers[0], agent: mark }],
      suggestions: [{ ...suggestion, edit: [mark] }],
      unrequested: { agent: mark, inSitemap: 1, count: 1, paths: [mark] },
    },
  };
  const { tags, attributes, text, titles } = read(await renderReport(report, language));
  expect(titles).toHaveLength(8);
  expect(['img', 'script', 'a', 'link'].filter((tag) => tags.has(tag))).toEqual([]);
  expect([...attributes].filter((name) => /^on|src|href/.test(name))).toEqual([]);
  expect(text).toContain(`CASE-1${mark}`);
  expect(text).toContain(`Sitemap: 2${mark}`);
});

test('long lists are cut, and say so', async () => {
  const rules = Array.from({ length: 1500 }, (_, at) => `Disallow: /d/${at}/\n`).join('');
  const urls = Array.from({ length: 40 }, (_, at) => `https://example.com/d/${at}/\n`).join('');
  const edit = await reportOfEdit('User-agent: *\n', `User-agent: *\n${rules}`, [urls]);
  const { text } = read(await renderReport({ ...edit, checks: [listResult(10_050)] }, 'en'));
  for (const cut of ['20 of 40', '10,000 of 10,050', '1,000 of 1,501'])
    expect(text).toContain(`Showing ${cut}.`);
  expect(text).not.toContain('CASE-10000');
});
