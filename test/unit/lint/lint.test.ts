import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CRAWLERS } from '../../../src/crawlers/catalogue.ts';
import { en } from '../../../src/i18n/problems/en.ts';
import { es } from '../../../src/i18n/problems/es.ts';
import { describeProblem } from '../../../src/i18n/problems/index.ts';
import { CHECKS } from '../../../src/lint/checks.ts';
import { lint } from '../../../src/lint/lint.ts';
import { applyEdits } from '../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../src/robots/parse.ts';
import { casePath, readJsonLines } from '../../support/files.ts';
import { star } from './harness.ts';

const idsIn = (text: string) => lint(parse(text)).map(({ id }) => id);
const inProject = (path: string) => new URL(`../../../${path}`, import.meta.url);

const cases = readJsonLines(casePath('problems.jsonl'));

test.each(cases.filter((row) => row.expect))('case $expect.id', ({ text, expect: wanted, fixed }) => {
  const found = lint(parse(text)).find(({ id, line }) => id === wanted.id && line === wanted.line);
  expect(found).toBeDefined();
  if (fixed !== undefined) expect(applyEdits(text, found?.fix ?? [])).toBe(fixed);
});

test.each(cases.filter((row) => !row.expect))('no error or warning in $text', ({ text }) => {
  expect(lint(parse(text)).filter(({ severity }) => severity !== 'note')).toEqual([]);
});

test.each(CHECKS.map(({ id, severity }) => [id, severity]))(
  '%s has a check, a test, messages and a page entry',
  (id, severity) => {
    expect(existsSync(inProject(`src/lint/problems/${id}.ts`))).toBe(true);
    expect(readFileSync(inProject(`test/unit/lint/problems/${id}.test.ts`), 'utf8')).toContain(`'${id}'`);
    expect(en.problems).toHaveProperty(id);
    expect(es.problems).toHaveProperty(id);
    const sections = readFileSync(inProject('docs/problems.md'), 'utf8').split('\n## ');
    expect(sections.find((section) => section.toLowerCase().startsWith(severity))).toContain(
      `\n| \`${id}\` |`,
    );
  },
);

test('every file of problems/ is among the checks', () => {
  expect(readdirSync(inProject('src/lint/problems'))).toHaveLength(CHECKS.length);
});

test('one parse can be linted any number of times', () => {
  const rules = Array.from({ length: 400 }, (_, index) => `Disallow: /${index}/`);
  const file = parse(`${star(...rules)}\nUser-agent: Googlebot\nDisallow: /own/\n`);
  const first = lint(file);
  expect(first[0]).toMatchObject({ id: 'lost-star-rules', fix: expect.any(Array) });
  for (let again = 0; again < 150; again++) expect(lint(file)).toEqual(first);
});

test('a web page is one problem, not one a line', () => {
  expect(idsIn('<html>\n<p>a: b</p>\nDisallow: x\nwords\n</html>')).toEqual(['not-robots-txt']);
  expect(idsIn(star('Disallow: a', '<html>', 'words', '</html>'))).toEqual([
    'path-not-rooted',
    'not-robots-txt',
  ]);
});

test('harmless habits get no problem at all', () => {
  const text =
    '\ufeffuser-agent:*\r\n\r\n  disallow : /a* # why\nDisallow: *.gif$\rAllow: /b\n\nUser-agent: 008\nDisallow: /';
  expect(idsIn(text)).toEqual([]);
});

test('the other known records are never errors or warnings, inside a group or above it', () => {
  const records = [
    'Crawl-delay: 5',
    'Host: example.com',
    'Clean-param: ref /a',
    'Request-rate: 10/1m 0600-0900',
    'Visit-time: 0600-0900',
    'Robot-version: 2.0',
    'Comment: be gentle',
    'Content-Signal: search=yes',
    'Content-Usage: train-ai=n',
    'License: https://example.com/license.xml',
    'Agentmap: https://example.com/.well-known/ard.json',
    'Schemamap: https://example.com/schema.xml',
    'LLMs: https://example.com/llms.txt',
    'LLM-Policy: /llms.txt',
  ];
  for (const text of [star(...records), records.join('\n')]) {
    expect(new Set(lint(parse(text)).map(({ severity }) => severity))).toEqual(new Set(['note']));
  }
});

test('no crawler of the catalogue is taken for a slip or a list', () => {
  const flagged = CRAWLERS.filter(({ token }) =>
    idsIn(`User-agent: ${token}\nDisallow: /a\n`).some((id) => id !== 'retired-agent'),
  );
  expect(flagged.map(({ token }) => token)).toEqual([]);
});

test('text from the file is quoted short, with nothing that could steer a terminal', () => {
  const [problem] = lint(parse(`\x1b[2J \`rm\` \u202e${'x'.repeat(500)}`));
  expect(describeProblem(problem!, en).explanation).toMatch(/^`<U\+001B>\[2J %60rm%60 <U\+202E>x{68}…` is /);
});

test('agents that each merge a huge group with their own are examined only up to an allowance', () => {
  const agents = Array.from({ length: 100 }, (_, index) => `User-agent: bot${index}`);
  const rules = Array.from({ length: 2000 }, (_, index) => `Disallow: /${index}/`);
  const own = agents.map((agent, index) => `${agent}\nAllow: /${index}/`);
  const conflicts = lint(parse([...agents, ...rules, ...own].join('\n'))).filter(
    ({ id }) => id === 'conflicting-rules',
  );
  expect(conflicts).toHaveLength(100);
  expect([conflicts[0]?.example?.agent, conflicts[99]?.example]).toEqual(['bot0', null]);
});

test('a flood of broken lines is listed only so far, and rules past the last line are still counted', () => {
  const problems = lint(parse(`${'a\n'.repeat(600_000)}Disallow: /a\n`));
  expect(problems.filter(({ id }) => id === 'unreadable-line')).toHaveLength(10_000);
  expect(problems.at(-1)).toMatchObject({ id: 'too-large', data: { unreadRules: 1 } });
});
