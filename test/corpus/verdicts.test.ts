import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decode, matcherFor, parse, print } from '../../src/index.ts';
import { looksBinary } from '../../src/robots/open.ts';
import { corpusPath, corpusRobots, readJsonLines } from '../support/files.ts';

test.each([
  ['google', 394],
  ['yandex', 140],
] as const)('the %s suite has no miss', (reading, total) => {
  const results = readJsonLines(corpusPath(`${reading}-suite.jsonl`)).flatMap(
    ({ name, robotsBase64, checks }) => {
      const file = parse(decode(Buffer.from(robotsBase64, 'base64')).text);
      return checks.map((check) => ({
        name,
        ...check,
        got: matcherFor(file, check.agent, { reading })(check.url).allowed,
      }));
    },
  );
  expect(results.filter(({ allowed, got }) => allowed !== got)).toEqual([]);
  expect(results).toHaveLength(total);
});

test('real files get the verdicts and lines that Google gives', () => {
  const results = readJsonLines(corpusPath('robots-verdicts.jsonl')).flatMap(({ file: name, checks }) => {
    const file = parse(decode(readFileSync(corpusPath(name))).text);
    return checks.map(([agent, path, allowed, line]) => {
      const got = matcherFor(file, agent, { reading: 'google' })(`https://example.com${path}`);
      return { name, agent, path, allowed, line, got };
    });
  });
  expect(results.filter(({ allowed, line, got }) => allowed !== got.allowed || line !== got.line)).toEqual(
    [],
  );
  expect(results).toHaveLength(11_840);
});

test('every real file prints back as the same text', () => {
  const names = corpusRobots();
  const changed = names.filter((name) => {
    const { text } = decode(readFileSync(corpusPath(name)));
    return print(parse(text)) !== text;
  });
  expect(changed).toEqual([]);
  expect(names).toHaveLength(422);
});

test('of the real files, only the one that is an icon is refused as binary', () => {
  const refused = corpusRobots().filter((name) => looksBinary(decode(readFileSync(corpusPath(name))).text));
  expect(refused).toEqual(['robots/unusual/www.pch.com.txt']);
});
