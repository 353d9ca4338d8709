import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ruleSetFor } from '../../../src/crawlers/policy.ts';
import { parse } from '../../../src/robots/parse.ts';
import { requestPath } from '../../../src/robots/url.ts';
import { finish } from '../../../src/site/slices.ts';
import { decideAll } from '../../../src/site/verdicts/decisions.ts';
import { judge } from '../../../src/site/verdicts/judgement.ts';
import { countByLine } from '../../../src/site/verdicts/lineCounts.ts';
import { parseVersion } from '../../../src/worker/recentParses.ts';
import { paths, patterns } from '../../support/arbitraries.ts';
import { indexOfPaths } from './support.ts';

const rule = fc.tuple(fc.constantFrom('Allow: ', 'Disallow: '), patterns).map((parts) => parts.join(''));
const edit = fc.record({
  at: fc.nat(),
  removed: fc.constantFrom(0, 0, 1, 1, 2, 15, 40),
  insert: fc.oneof(
    fc.constantFrom('', 'a', '/', '*', '$', '%61', '#', '\n', '\nUser-agent: bingbot\n'),
    rule.map((line) => `\n${line}\n`),
  ),
});

test('after any edits, the verdicts and counts are those of a whole pass', () => {
  const site = fc.array(paths.map(requestPath), { minLength: 20, maxLength: 80 });
  const rules = fc.array(rule, { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(site, rules, fc.array(edit, { maxLength: 10 }), (urls, lines, edits) => {
      const index = indexOfPaths([...urls, '/robots.txt']);
      const agents = ['Googlebot', 'bingbot', 'Yandex'];
      let body = lines.join('\n');
      const baseline = parse(`User-agent: *\n${body}`);
      for (const { at, removed, insert } of [{ at: 0, removed: 0, insert: '' }, ...edits]) {
        const from = at % (body.length + 1);
        body = body.slice(0, from) + insert + body.slice(from + removed);
        const text = `User-agent: *\n${body}`;
        const [edited, fresh] = [parseVersion({ text, lineEnding: 'LF' }), parse(text)];
        for (const agent of agents) {
          const whole = ruleSetFor(fresh, agent);
          whole.buildIndex();
          const expected = [...index.withPrefix('')].map((path) => whole.rank(path));
          expect([...finish(decideAll(index, ruleSetFor(edited, agent))).ranks.spelt()]).toEqual(expected);
          const statesOf = (site, file) =>
            finish(judge(site, ruleSetFor(file, agent), ruleSetFor(baseline, agent))).states;
          expect(statesOf(index, edited)).toEqual(statesOf(indexOfPaths(index.withPrefix('')), fresh));
        }
        expect(finish(countByLine(index, edited, agents))).toEqual(
          finish(countByLine(indexOfPaths(index.withPrefix('')), fresh, agents)),
        );
      }
    }),
  );
});

test.each(['/doc/12', '/*c/12'])('an edit to one rule reads only the URLs near it: %s', (stem) => {
  const numbers = Array.from({ length: 5000 }, (_, number) => number);
  const index = indexOfPaths(numbers.map((number) => `/doc/${number}.pdf`));
  const others = numbers.map((number) => `Disallow: /*/${number * 3}.pdf$`).join('\n');
  const decide = (value) =>
    finish(decideAll(index, ruleSetFor(parse(`User-agent: *\nDisallow: ${value}\n${others}`), 'Googlebot')));
  decide(`${stem}3`);
  const reads = vi.spyOn(index, 'path');
  const decisions = decide(`${stem}4`);
  expect(reads.mock.calls.length).toBeLessThan(200);
  expect([1231, 1241].map((number) => decisions.line(index.indexOf(`/doc/${number}.pdf`)))).toEqual([0, 2]);
});

test('an edit that changes no URL makes nothing as long as the site', () => {
  const index = indexOfPaths(['/a', '/b/1', '/b/2', '/c']);
  const rulesWith = (value) =>
    ruleSetFor(parse(`User-agent: *\nDisallow: ${value}\nDisallow: /b/\nAllow: /b/2`), '*');
  const [short, long, hit] = ['/x', '/xyzzy', '/c'].map((value) =>
    finish(judge(index, rulesWith(value), rulesWith('/a'))),
  );
  expect(long.states).toBe(short.states);
  expect(long.decisions.ranks.codes).toBe(short.decisions.ranks.codes);
  expect([long, hit].map(({ decisions }) => [0, 1, 2, 3].map((entry) => decisions.line(entry)))).toEqual([
    [0, 3, 4, 0],
    [0, 3, 4, 2],
  ]);
});

test('a search passes every path that holds a text, as that is typed and taken back', () => {
  const filler = Array.from({ length: 3000 }, (_, number) => `/filler/${number}`);
  const index = indexOfPaths([...filler, '/Shop.(1)', '/filler/shop', '/z/shoes']);
  const all = [...index.withPrefix('')];
  for (const letterCase of ['exact', 'any']) {
    for (const text of ['s', 'sho', 'shop', 'shop.(', 'sho', 'shoe', 'ler/2', '/']) {
      const passes = index.mayHold(text, letterCase);
      const holds = (path) => (letterCase === 'any' ? path.toLowerCase() : path).includes(text);
      expect(all.filter((path, entry) => holds(path) && !passes(entry))).toEqual([]);
      if (text.startsWith('s')) expect(all.filter((_, entry) => passes(entry)).length).toBeLessThan(50);
    }
  }
});
