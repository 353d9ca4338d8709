import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidy } from '../../../src/generate/tidy/tidy.ts';
import { applyEdits, editedFile } from '../../../src/robots/edits/textEdit.ts';
import { groupsOf } from '../../../src/robots/groups.ts';
import { hasComment } from '../../../src/robots/line.ts';
import { parse } from '../../../src/robots/parse.ts';
import { sizeOf } from '../../../src/robots/size.ts';
import { sloppyRobotsTexts } from '../../support/arbitraries.ts';
import { expectSameVerdicts, repetitiveTexts } from '../../support/sameVerdicts.ts';

const tidied = (text) => applyEdits(text, tidy(parse(text)).edits);

test.each([
  [
    'removes a rule with its comment',
    'User-agent: *\nDisallow: /a\n  Disallow: /a/b # old shop\nDisallow: /a\n',
    'User-agent: *\nDisallow: /a\n',
  ],
  [
    'removes a comment above rules only when they all go',
    'User-agent: *\nDisallow: /a\n# old shop\nDisallow: /a/b\n# mixed\nDisallow: /a/c\nDisallow: /d\n# Disallow: /e\nDisallow: /a/e\n',
    'User-agent: *\nDisallow: /a\n# mixed\nDisallow: /d\n# Disallow: /e\n',
  ],
  [
    'merges identical groups, whose comments go with their crawlers',
    '# OpenAI\nUser-agent: GPTBot\nDisallow: /\n\n# Anthropic\nUser-agent: ClaudeBot\nDisallow: / # all\n\nSitemap: https://a.example/s\n',
    '# OpenAI\nUser-agent: GPTBot\n# Anthropic\nUser-agent: ClaudeBot\n# all\nDisallow: /\n\nSitemap: https://a.example/s\n',
  ],
  [
    'merges groups that become identical',
    'User-agent: a\nDisallow: /x\nDisallow: /x/y\n\nUser-agent: b\nDisallow: /x\n',
    'User-agent: a\nUser-agent: b\nDisallow: /x\n',
  ],
  [
    'drops a group that repeats part of an earlier one',
    'User-agent: *\nDisallow: /x\nDisallow: /y\n\nUser-agent: *\nDisallow: /y',
    'User-agent: *\nDisallow: /x\nDisallow: /y',
  ],
  [
    'merges groups with the same delay, and leaves a sitemap where it is',
    'User-agent: a\r\nDisallow: /\r\nCrawl-delay: 5\r\nUser-agent: b\r\nSitemap: https://a.example/s\r\nCrawl-delay: 5\r\nDisallow: /\r\n',
    'User-agent: a\r\nUser-agent: b\r\nDisallow: /\r\nCrawl-delay: 5\r\nSitemap: https://a.example/s\r\n',
  ],
])('it %s', (_, before, after) => expect(tidied(before)).toBe(after));

test.each([
  ['differ in a delay', 'User-agent: a\nDisallow: /\nCrawl-delay: 5\nUser-agent: b\nDisallow: /\n'],
  [
    'differ in a signal',
    'User-agent: a\nDisallow: /\nUser-agent: b\nContent-Signal: ai-train=no\nDisallow: /\n',
  ],
  ['differ for Google alone', 'User-agent: a\nDisallow: /x\nUser-agent: b\nDisallow: /x\nDisalow: /y\n'],
  [
    'are in an oversized file',
    `User-agent: a\nDisallow: /\nUser-agent: b\nDisallow: /\n#${'x'.repeat(512_000)}`,
  ],
])('it leaves groups that %s', (_, text) =>
  expect(tidy(parse(text))).toMatchObject({ edits: [], bytesSaved: 0 }),
);

test('it reports lines as they were, and bytes as they will be saved', () => {
  const text =
    'User-agent: a\nDisallow: /x\nUser-agent: b\nDisallow: /x\nUser-agent: c\nDisallow: /\nDisallow: /z\n';
  expect(tidy(parse(text, { savedEnding: 'CRLF' }))).toMatchObject({
    bytesSaved: 28,
    removed: [{ line: 7, by: 6, reason: 'covered' }],
    merged: [{ line: 3, into: 1 }],
  });
});

const commentsOf = (file) =>
  file.lines
    .filter(hasComment)
    .map((line) => line.text.slice(line.commentAt))
    .sort();

const sitemapsOf = (file) => file.lines.filter((line) => line.field === 'sitemap').map((line) => line.text);

function delaysByToken(file) {
  const delays = {};
  const groups = groupsOf(file, 'standard');
  for (const line of file.lines.filter(({ field }) => field === 'crawl-delay')) {
    const tokens = groups.findLast((group) => group.agents[0].number < line.number)?.tokens ?? [];
    for (const token of tokens) (delays[token] ??= []).push(line.value);
  }
  return delays;
}

test('it changes no verdict, loses no record nor any comment but a removed rule’s, and leaves nothing to tidy', () => {
  const totals = { removed: 0, merged: 0 };
  fc.assert(
    fc.property(fc.oneof(sloppyRobotsTexts, repetitiveTexts, repetitiveTexts), (text) => {
      const before = parse(text);
      const { edits, bytesSaved, removed, merged } = tidy(before);
      const after = editedFile(before, edits);
      totals.removed += removed.length;
      totals.merged += merged.length;
      if (edits.length > 0) expectSameVerdicts(before, after);
      if (removed.length === 0) expect(commentsOf(after)).toEqual(commentsOf(before));
      else expect(commentsOf(before)).toEqual(expect.arrayContaining(commentsOf(after)));
      expect(sitemapsOf(after)).toEqual(sitemapsOf(before));
      expect(delaysByToken(after)).toEqual(delaysByToken(before));
      expect(sizeOf(before) - sizeOf(after)).toBe(bytesSaved);
      expect(bytesSaved > 0).toBe(edits.length > 0);
      expect(tidy(after).edits).toEqual([]);
    }),
  );
  expect(Math.min(totals.removed, totals.merged)).toBeGreaterThan(0);
});
