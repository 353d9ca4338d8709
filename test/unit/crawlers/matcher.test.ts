import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '../../../src/crawlers/explain.ts';
import { searchAgents } from '../../../src/crawlers/search.ts';
import { en } from '../../../src/i18n/crawlers/en.ts';
import { matcherFor, parse } from '../../../src/index.ts';
import { READING_IDS } from '../../../src/robots/readings.ts';
import { paths, patterns } from '../../support/arbitraries.ts';
import { naiveVerdict } from '../../support/naiveMatcher.ts';

const verdict = (rules, url, reading) => matcherFor(parse(`User-agent: *\n${rules}`), '*', { reading })(url);

test.each(READING_IDS)('the index agrees with a naive matcher under the %s reading', (reading) => {
  const rules = fc.array(fc.record({ allow: fc.boolean(), pattern: patterns }), {
    maxLength: 25,
    size: 'max',
  });
  fc.assert(
    fc.property(rules, fc.array(paths, { minLength: 10 }), (written, urls) => {
      const numbered = written.map((rule, index) => ({ ...rule, line: index + 2 }));
      const text = written
        .map(({ allow, pattern }) => `${allow ? 'Allow' : 'Disallow'}: ${pattern}`)
        .join('\n');
      const match = matcherFor(parse(`User-agent: *\n${text}`), '*', { reading });
      for (const url of urls) {
        expect(match(url)).toEqual(naiveVerdict(numbered, url, reading));
        expect(match(`https://example.com:8080${url}#top`)).toEqual(match(url));
      }
    }),
  );
});

test('the index agrees with a naive matcher when wildcard rules outgrow its table of moves', () => {
  const words = fc.sample(
    fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 8, maxLength: 24, size: 'max' }),
    600,
  );
  const rules = words.map((word, index) => ({
    allow: index % 2 === 0,
    pattern: `/*${word}`,
    line: index + 2,
  }));
  const text = rules.map(({ allow, pattern }) => `${allow ? 'Allow' : 'Disallow'}: ${pattern}`).join('\n');
  const match = matcherFor(parse(`User-agent: *\n${text}`), '*');
  for (let index = 0; index < 40; index++) {
    const url = `/${words[index].slice(0, -1)}${words[index + 40]}${words[index + 80].slice(0, index)}`;
    expect(match(url)).toEqual(naiveVerdict(rules, url, 'standard'));
  }
});

describe('limits', () => {
  const padTo = (bytes) => `#${'x'.repeat(bytes - 'User-agent: *\n#\n'.length)}\n`;

  test('reading stops at 512,000 bytes, even inside a rule', () => {
    const rules = `${padTo(512_000 - 'Disallow: /a'.length)}Disallow: /abc\nDisallow: /z`;
    expect(verdict(rules, '/ax', 'google')).toEqual({ allowed: false, line: 3 });
    expect(verdict(rules, '/z', 'standard').allowed).toBe(true);
  });

  test('Yandex reads a file of 512,000 bytes, and nothing of a larger one', () => {
    const rules = `Disallow: /\n${padTo(512_000 - 'Disallow: /\n'.length)}`;
    expect(verdict(rules, '/', 'yandex').allowed).toBe(false);
    expect(verdict(`${rules}#`, '/', 'yandex').allowed).toBe(true);
  });

  test('the limit counts line ends as they will be saved', () => {
    const text = `User-agent: *\n${'#\n'.repeat(200_000)}Disallow: /`;
    expect(matcherFor(parse(text), 'Googlebot')('/').allowed).toBe(false);
    expect(matcherFor(parse(text, { savedEnding: 'CRLF' }), 'Googlebot')('/').allowed).toBe(true);
  });

  test('Google cuts a long line, Yandex drops a long rule, and the standard reads it whole', () => {
    const rule = `Disallow: /${'a'.repeat(17_000)}`;
    const allows = (length) =>
      READING_IDS.map((reading) => verdict(rule, `/${'a'.repeat(length)}`, reading).allowed);
    expect(allows(16_652)).toEqual([false, true, true]);
    expect(allows(16_651)).toEqual([true, true, true]);
    expect(allows(17_000)).toEqual([false, false, true]);
  });
});

test('an unknown reading is refused by name', () => {
  expect(() => matcherFor(parse(''), '*', { reading: 'bing' })).toThrow('Unknown reading "bing"');
});

test.each([
  ['Yahoo! Slurp', 'Slurp'],
  ['Slurp', 'Yahoo! Slurp'],
  ['googlebot/2.1', 'Googlebot'],
  ['Brave', 'Googlebot'],
  ['ExampleBot', 'examplebot/1.0'],
  ['ExampleBot/2.1', 'examplebot'],
  ['ExampleBot/2.1', 'ExampleBot/1.0'],
  ['Googlebot-Example/2.1', 'Googlebot-Example/2.1'],
])('%s follows a group for %s', (agent, written) => {
  expect(matcherFor(parse(`User-agent: ${written}\nDisallow: /`), agent)('/a').allowed).toBe(false);
});

describe('explain', () => {
  const file = parse(
    'User-agent: msnbot\nDisallow: /a\nDisallow: /*.pdf$\nAllow: /a/b.pd\nDisallow: /a/b.pd\nDisallow: /z',
  );

  test('names the group, the winner and why each other match lost', () => {
    const why = explain(file, 'bingbot', '/a/b.pdf');
    expect(why).toMatchObject({ allowed: true, choice: 'fallback', agentLines: [1], winner: { line: 4 } });
    expect(why.losers.map(({ rule, reason }) => [rule.line, reason])).toEqual([
      [3, 'allow-wins-tie'],
      [5, 'allow-wins-tie'],
      [2, 'shorter'],
    ]);
  });

  test('marks what the literal parts of the winner matched', () => {
    expect(explain(file, 'bingbot', '/x/y.pdf').pieces).toEqual([
      { text: '/', matched: true },
      { text: 'x/y', matched: false },
      { text: '.pdf', matched: true },
    ]);
  });

  test('tells a crawler with no group from one that ignores *', () => {
    expect(explain(file, 'Googlebot', '/a').choice).toBe('none');
    expect(explain(parse('User-agent: *\nDisallow: /'), 'AdsBot-Google', '/a').choice).toBe('ignores-star');
  });
});

test.each([
  ['goo', 'Googlebot'],
  ['bing', 'bingbot'],
  ['msn', 'msnbot'],
  ['yahoo', 'Slurp'],
  ['Yahoo! Slurp', 'Slurp'],
  ['My#Bot\n', 'MyBot'],
  ['all', '*'],
  ['All crawlers', '*'],
  ['todos los rastreadores', '*'],
  ['Google Images', 'Googlebot-Image'],
  ['google imágenes', 'Googlebot-Image'],
  ['Google News', 'Googlebot-News'],
  ['rallel', 'rallel'],
  ['Googlebot-Mobile', 'Googlebot-Mobile'],
  ['User-agent: FooBot', 'FooBot'],
  ['User-agent: gptbot', 'GPTBot'],
])('searching for %j offers %s first', (query, first) => {
  expect(searchAgents(query, { named: [], forWriting: true, purposeNames: en.purpose })[0].agents[0]).toBe(
    first,
  );
});

test.each(['GPTBot, CCBot', 'gptbot ccbot', 'User-agent: GPTBot User-agent: CCBot Disallow: /'])(
  '%j is two names',
  (query) => {
    expect(searchAgents(query, { named: [], forWriting: true, purposeNames: en.purpose })).toEqual([
      { kind: 'several', agents: ['GPTBot', 'CCBot'] },
    ]);
  },
);

test('the line that names a crawler is found when its name has a capital outside ASCII', () => {
  expect(explain(parse('User-agent: Ñandú\nDisallow: /'), 'Ñandú', '/').agentLines).toEqual([1]);
});
