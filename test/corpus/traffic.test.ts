import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { subjectOf } from '../../src/analysis/subject.ts';
import { trafficReport } from '../../src/analysis/traffic.ts';
import { refusingRule } from '../../src/generate/refuse/refusingRule.ts';
import { parse } from '../../src/robots/parse.ts';
import { crawlerName } from '../../src/site/logs/crawlerName.ts';
import { readPrefixes } from '../../src/site/logs/ranges.ts';
import { finish } from '../../src/site/slices.ts';
import { logsOf } from '../../src/site/sources/repeatedLogs.ts';
import { corpusPath, readJsonLines } from '../support/files.ts';
import { cloudflareFirewall } from '../support/headers.ts';
import { read } from '../support/importing.ts';

const headers = readJsonLines(corpusPath('user-agents.jsonl'));

test('every real header is named as its crawler, and never as one that it only mentions', () => {
  const isRight = ({ header, agent, not }) =>
    agent ? crawlerName(header) === agent : ![not, null, '*'].includes(crawlerName(header));
  expect(headers.filter((example) => !isRight(example))).toEqual([]);
});

test("each crawler's Cloudflare expression matches its own headers and no others", () => {
  const wrong = [...new Set(headers.map(({ agent }) => agent))].filter(Boolean).flatMap((chosen) => {
    const isBlocked = cloudflareFirewall(refusingRule('cloudflare', [chosen]).code);
    return headers
      .filter(({ agent, header }) => isBlocked(header) !== (agent === chosen))
      .map(({ header }) => `${chosen}: ${header}`);
  });
  expect(wrong).toEqual([]);
});

test("a real log's counts agree with grep", async () => {
  const log = corpusPath('logs/blog-2015.log');
  const grep = (pattern) => Number(execFileSync('grep', ['-cE', pattern, log], { encoding: 'utf8' }));
  const prefixes = readPrefixes(readFileSync(corpusPath('logs/googlebot-ranges.json'), 'utf8'));
  const { source } = await read(readFileSync(log), { ranges: [{ agents: ['Googlebot'], prefixes }] });
  const file = parse('User-agent: *\nDisallow: /blog/');
  const { crawlers } = finish(trafficReport(subjectOf(file, [source])));
  const named = (name) => crawlers.find(({ agent }) => agent === name);

  expect(source.lists.flatMap(({ columns }) => columns.hits.values).reduce((a, b) => a + b)).toBe(
    grep('" [0-9]{3} '),
  );
  for (const agent of [
    'Googlebot',
    'Googlebot-Image',
    'bingbot',
    'msnbot',
    'Baiduspider',
    'YandexBot',
    'MJ12bot',
    'Ezooms',
    'Feedly',
  ]) {
    expect([agent, named(agent).requests + named(agent).forged]).toEqual([agent, grep(`[" ]${agent}/`)]);
  }
  expect(named('Googlebot')).toMatchObject({
    verified: grep('^66\\.249\\..* Googlebot/'),
    forbidden: grep('^66\\.249\\.[^"]*"[A-Z]+ /blog/.* Googlebot/'),
  });
});

test('overlapping parts of a real log count as the whole, and its odd and even lines add up', async () => {
  const lines = readFileSync(corpusPath('logs/blog-2015.log'), 'utf8').split(/(?<=\n)/);
  async function countsOf(...parts) {
    const sources = [];
    for (const part of parts)
      sources.push((await read(part.join(''), { earlierLogs: logsOf(sources) })).source);
    const subject = subjectOf(parse(''), sources);
    const { crawlers } = finish(trafficReport(subject));
    return [
      subject.index.weights(0, subject.index.size),
      crawlers.map(({ agent, requests }) => [agent, requests]),
    ];
  }
  const whole = await countsOf(lines);
  expect(await countsOf(lines.slice(0, 3000), lines.slice(2000))).toEqual(whole);
  expect(await countsOf(lines, lines.slice(1234, 1301))).toEqual(whole);
  expect(await countsOf(...[0, 1].map((half) => lines.filter((_, at) => at % 2 === half)))).toEqual(whole);
});
