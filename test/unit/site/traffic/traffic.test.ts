import { describe, expect, test } from 'vitest';
import { matcherFor } from '../../../../src/crawlers/matcher.ts';
import { ruleSetFor } from '../../../../src/crawlers/policy.ts';
import { parse } from '../../../../src/robots/parse.ts';
import { parseIsoDay } from '../../../../src/site/logs/days.ts';
import { finish } from '../../../../src/site/slices.ts';
import { crawlerTraffic } from '../../../../src/site/traffic/crawlerTraffic.ts';
import { parameterPatterns, parametersOf, prefixOf } from '../../../../src/site/traffic/parameters.ts';
import { decideAll } from '../../../../src/site/verdicts/decisions.ts';
import { BROWSER, GPTBOT, indexOfFiles, logLine } from '../../../support/logs.ts';

const disallow = (...patterns) =>
  parse(`User-agent: *\n${patterns.map((pattern) => `Disallow: ${pattern}\n`).join('')}`);
const logOf = (paths, fields = {}) => paths.map((path) => logLine({ path, ...fields })).join('');
const clicksOf = (clicks) =>
  `Page,Clicks\n${Object.entries(clicks)
    .map(([path, count]) => `https://example.com${path},${Number(count)}\n`)
    .join('')}`;

describe('crawlers', () => {
  const trafficOf = async (logs, files, options) => {
    const index = await indexOfFiles(logs, options);
    return finish(crawlerTraffic(index, { live: disallow(), draft: disallow(), liveSince: null, ...files }));
  };

  test('judges each request by the live file since its day, and by the draft', async () => {
    const logs = [
      logOf(['/a', '/b', '/robots.txt', '/robots.txt?x'], { time: '29/Nov/2026:10:00:00 +0000' }),
      logOf(['/a', '/a']) + logOf(['/a'], { header: BROWSER, address: '192.0.2.1' }),
    ];
    const files = { live: disallow('/a'), draft: disallow('/'), liveSince: parseIsoDay('2026-12-01') };
    expect((await trafficOf(logs, files)).crawlers).toMatchObject([
      { agent: 'Googlebot', requests: 6, urls: 4, bytes: 3072, forbidden: 2, stopped: 4, byStep: [4, 0, 2] },
    ]);
  });

  test('counts forgeries in nothing else', async () => {
    const log = logOf(['/a']) + logOf(['/b', '/b'], { address: '203.0.113.9' });
    const ranges = [{ agents: ['Googlebot'], prefixes: ['66.249.66.0/27'] }];
    expect(await trafficOf([log], { live: disallow('/b') }, { ranges })).toMatchObject({
      requests: 1,
      crawlers: [{ requests: 1, verified: 1, forged: 2, forbidden: 0 }],
    });
  });

  test('reports a crawler that the file allows and the server mostly refuses', async () => {
    const log =
      [401, 403, 429, 200].map((status) => logLine({ path: '/a', status, header: GPTBOT })).join('') +
      logOf(['/robots.txt', '/robots.txt', '/robots.txt'], { header: GPTBOT }) +
      logOf(['/closed', '/closed'], { status: 403 }) +
      logOf(['/gone'], { status: 404 });
    const { crawlers } = await trafficOf([log], { live: disallow('/closed') });
    expect(crawlers.map(({ turnedAway }) => turnedAway)).toEqual([{ refused: 3, allowed: 4 }, null]);
  });
});

describe('parameters', () => {
  const paths = [
    '/s?sort=a',
    '/s?p=1&Sort=b',
    '/s?resort=1',
    '/s?f%5Bsize%5D=9',
    '/t/u?f[colour]=red&print',
    '/s;jsessionid=1',
    '/s?a=1&amp;sort=c',
    '/s?fx=1',
    '/s?printer=1',
  ];
  const load = async () => {
    const index = await indexOfFiles([
      logOf([...paths, paths[0]]) + logOf(paths, { header: BROWSER }),
      clicksOf({ '/s?sort=a': 4 }),
    ]);
    return finish(
      parametersOf(index, finish(decideAll(index, ruleSetFor(disallow('/*?sort='), 'Googlebot')))),
    );
  };
  const blockedBy = (patterns) =>
    paths.filter((path) => !matcherFor(disallow(...patterns), 'Googlebot')(path).allowed);

  test('has a row for each, whatever its spelling', async () => {
    const parameters = await load();
    expect(parameters[0]).toMatchObject({
      urls: 3,
      requests: 4,
      clicks: 4,
      blocked: 1,
      example: '/s?sort=a',
    });
    expect(parameters.map(({ name }) => name.toLowerCase()).sort()).toEqual([
      'a',
      'f[colour]',
      'f[size]',
      'fx',
      'jsessionid',
      'p',
      'print',
      'printer',
      'resort',
      'sort',
    ]);
  });

  test("its patterns cover each position and spelling, and no other name's", async () => {
    const parameters = await load();
    const named = (name) => parameters.find((parameter) => parameter.name.toLowerCase() === name);
    expect(blockedBy(parameterPatterns(named('sort')))).toEqual([paths[0], paths[1], paths[6]]);
    expect(blockedBy(parameterPatterns(named('print')))).toEqual([paths[4]]);
    expect(blockedBy(parameterPatterns(named('jsessionid')))).toEqual([paths[5]]);
    const family = {
      spellings: parameters.flatMap(({ spellings }) => spellings),
      prefix: prefixOf('f[size]'),
    };
    expect(blockedBy(parameterPatterns(family))).toEqual([paths[3], paths[4]]);
    expect(blockedBy(parameterPatterns(family, '/t/'))).toEqual([paths[4]]);
    expect(['utm_source', 'sort', 'sort_'].map(prefixOf)).toEqual(['utm_', null, null]);
  });
});
