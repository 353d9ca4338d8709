import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allAgents } from '../../../src/crawlers/agentsOf.ts';
import { matcherFor } from '../../../src/crawlers/matcher.ts';
import { parse } from '../../../src/robots/parse.ts';
import { buildSite } from '../../../src/site/site.ts';
import { finish } from '../../../src/site/slices.ts';
import { effect } from '../../../src/site/verdicts/effect.ts';
import { AGENTS, sloppyRobotsTexts } from '../../support/arbitraries.ts';
import { BROWSER, indexOfFiles, logLine } from '../../support/logs.ts';
import { indexOfPaths, inTreeOrder, NO_ORIGIN, sitePaths, sourceOf } from './support.ts';

function weighedIndex(paths, weightOf) {
  const weights = Object.fromEntries(paths.map((path) => [path, weightOf(path)]));
  return buildSite([sourceOf('one', [['', paths, { clicks: weights }]])], NO_ORIGIN).index;
}

test('each crawler is told exactly the URLs whose verdict changed', () => {
  fc.assert(
    fc.property(sitePaths, sloppyRobotsTexts, sloppyRobotsTexts, (paths, oldText, newText) => {
      const [before, after] = [parse(oldText), parse(newText)];
      const index = weighedIndex(paths, (path) => path.length);
      const { entries, changed } = finish(effect(index, before, after, { agents: AGENTS, top: Infinity }));
      const everChanged = new Set();
      for (const agent of AGENTS) {
        const [was, is] = [matcherFor(before, agent), matcherFor(after, agent)];
        const entry = entries.find(({ agents }) => agents.includes(agent));
        for (const [shift, allowed] of [
          [entry?.blocked, false],
          [entry?.opened, true],
        ]) {
          const moved = inTreeOrder(paths)
            .filter((path) => is(path).allowed === allowed && was(path).allowed !== allowed)
            .sort((a, b) => b.length - a.length);
          for (const path of moved) everChanged.add(path);
          expect(shift?.top.map(({ path }) => path) ?? []).toEqual(moved);
          expect([shift?.pages ?? 0, shift?.weights.clicks ?? 0]).toEqual([
            moved.length,
            moved.join('').length,
          ]);
        }
      }
      expect(changed).toBe(everChanged.size);
    }),
  );
});

test('crawlers that lose the same URLs share an entry, and those with their own group are left out', () => {
  const before = parse('User-agent: GPTBot\nDisallow: /\n');
  const after = parse('User-agent: *\nDisallow: /a\n\nUser-agent: GPTBot\nDisallow: /\n');
  const { entries } = finish(effect(indexOfPaths(['/a', '/b']), before, after));
  expect(entries).toMatchObject([{ blocked: { top: [{ path: '/a', line: 2 }] }, opened: { pages: 0 } }]);
  expect(entries[0].agents).toEqual(expect.arrayContaining(['Googlebot', 'bingbot', 'YandexBot', '*']));
  expect(entries[0].agents).not.toContain('GPTBot');
  expect(entries[0].agents.length).toBeLessThan(allAgents(after).length);
});

test('the heaviest URLs are found across slices', () => {
  const paths = Array.from({ length: 20_000 }, (_, id) => `/${id}`);
  const index = weighedIndex(paths, (path) => (Number(path.slice(1)) * 7919) % 20_000);
  const { entries } = finish(effect(index, parse(''), parse('User-agent: *\nDisallow: /'), { top: 3 }));
  expect(entries[0].blocked.pages).toBe(20_000);
  expect(entries[0].blocked.top.map(({ weights }) => weights.clicks)).toEqual([19_999, 19_998, 19_997]);
});

test('assets are counted apart from pages', () => {
  const { index } = buildSite([sourceOf('one', [['', ['/a.png'], { kind: 'asset' }]])], NO_ORIGIN);
  const { entries } = finish(effect(index, parse('User-agent: *\nDisallow: /a'), parse('')));
  expect(entries[0].opened).toMatchObject({ pages: 0, assets: 1, top: [{ asset: true, line: null }] });
});

test('gives both sides, and under a crawler’s name only its own requests', async () => {
  const log = [
    { path: '/a' },
    { path: '/a' },
    { path: '/b', header: 'OtherBot/1.0' },
    { path: '/b', header: 'Bytespider' },
    { path: '/a', header: BROWSER },
    { path: '/robots.txt' },
  ];
  const index = await indexOfFiles([log.map(logLine).join(''), 'Page,Clicks\n/a,41\n/b,0\n/c,7\n']);
  const effectOf = (text) => finish(effect(index, parse(''), parse(text)));

  expect(effectOf('User-agent: GPTBot\nDisallow: /')).toMatchObject({
    entries: [{ blocked: { weights: { requests: 0 } } }],
    savings: { blocked: 0 },
    lost: { pages: 0 },
  });
  expect(effectOf('User-agent: *\nDisallow: /a\nDisallow: /b')).toMatchObject({
    entries: [{ blocked: { weights: { clicks: 41, requests: 4 } } }],
    savings: { blocked: 4, opened: 0, ignored: 1 },
    lost: { pages: 1, clicks: 41, top: [{ path: '/a', clicks: 41 }] },
  });
  expect(effectOf('User-agent: Googlebot\nDisallow: /').savings.blocked).toBe(2);
});

test('crawlers that each merge a huge changed group with their own are judged only up to an allowance', () => {
  const agents = Array.from({ length: 400 }, (_, index) => `User-agent: bot${index}`);
  const rules = Array.from({ length: 1000 }, (_, index) => `Disallow: /${index}/`);
  const own = agents.map((agent, index) => `${agent}\nAllow: /own${index}`);
  const [before, after] = ['/a', '/b'].map((path) =>
    parse([...agents, ...rules, `Disallow: ${path}`, ...own].join('\n')),
  );
  const { entries, agentsLeftOut } = finish(effect(indexOfPaths(['/a']), before, after));
  expect(agentsLeftOut).toBeGreaterThan(0);
  expect(entries[0]!.agents.length + agentsLeftOut).toBe(400);
});
