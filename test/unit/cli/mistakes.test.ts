import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lint, matcherFor, parse } from '../../../src/index.ts';
import { applyEdits } from '../../../src/robots/edits/textEdit.ts';
import { Command } from '../../support/command.ts';
import { casePath, readJsonLines } from '../../support/files.ts';

const portero = new Command();
beforeAll(() => portero.build());
afterAll(() => portero.remove());

const WAYS = {
  library: async (text, urls) => lint(parse(text), { urls }),
  async command(text, urls) {
    portero.write({ 'urls.txt': urls?.join('\n') ?? '' });
    const args = ['check', '-', ...(urls ? ['--urls', 'urls.txt'] : [])];
    return (await portero.json(args, { input: text })).problems;
  },
};

const grave = (problems) => problems.filter(({ severity }) => severity !== 'note');

describe.each(Object.entries(WAYS))('through the %s', (_, problemsIn) => {
  test.each(readJsonLines(casePath('mistakes.jsonl')))('$text', async (row) => {
    const { text, urls, expect: wanted, fixed, after } = row;
    const found = grave(await problemsIn(text, urls));
    expect(found.map(({ id, line }) => ({ id, line }))).toEqual(wanted ? [wanted] : []);
    if (!fixed && !after) return;
    const result = applyEdits(text, found[0].fix);
    expect(result).toBe(fixed ?? result);
    const judge = matcherFor(parse(result), 'Googlebot');
    for (const [path, allowed] of Object.entries(after ?? {}))
      expect([path, judge(path).allowed]).toEqual([path, allowed]);
    expect(grave(lint(parse(result), { urls }))).toEqual([]);
  });
});

test('check finds a hidden noindex in a crawl export, and diff warns of the edit that hides it', async () => {
  portero.write({
    'crawl.csv': 'Address,Status Code,Meta Robots 1\nhttps://shop.example/a/1,200,noindex\n',
    'old.txt': 'User-agent: *\nDisallow:\n',
    'new.txt': 'User-agent: *\nDisallow: /a/\n',
  });
  const hidden = [{ id: 'noindex-blocked', line: 2, example: { path: '/a/1' } }];
  const problemsOf = async (...args) => (await portero.json([...args, '--urls', 'crawl.csv'])).problems;
  expect(await problemsOf('check', 'new.txt')).toMatchObject(hidden);
  expect(await problemsOf('diff', 'old.txt', 'new.txt')).toMatchObject(hidden);
  expect(await problemsOf('diff', 'new.txt', 'old.txt')).toEqual([]);
});
