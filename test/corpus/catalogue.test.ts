import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findCrawler } from '../../src/crawlers/catalogue.ts';
import { LISTED_AI_CRAWLERS } from '../../src/crawlers/data/listed.ts';
import { corpusPath } from '../support/files.ts';

const rows = readFileSync(corpusPath('ai-crawlers.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));

test('the catalogue knows every token of the public AI list but Bravebot, since Brave says it has none', () => {
  expect(rows.map(([token]) => token).filter((token) => !findCrawler(token))).toEqual(['Bravebot']);
});

test('a listed crawler is said to honour or ignore the file only where the list says so', () => {
  for (const known of LISTED_AI_CRAWLERS) {
    const claims = rows.filter(([token]) => findCrawler(token) === known).map((row) => row[3]);
    const said = { yes: 'Yes', no: 'No', partly: 'At the discretion', unknown: 'Unclear' }[known.honours];
    const claim = claims.find((text) => !text.startsWith('Unclear')) ?? claims[0];
    expect(`${known.token}: ${claim}`).toContain(`${known.token}: ${said}`);
  }
});
