import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finishedFix } from '../../src/analysis/fixes.ts';
import { compareAll, overallResult } from '../../src/crawlers/compare.ts';
import { aiPolicyEdit } from '../../src/generate/aiPolicy/aiPolicyEdit.ts';
import { AI_AGENTS, forPurpose, SIGNALS } from '../../src/generate/aiPolicy/subjects.ts';
import { blockOrAllow } from '../../src/generate/blockOrAllow/blockOrAllow.ts';
import { ruleTarget } from '../../src/generate/blockOrAllow/choices.ts';
import { mergeTemplate } from '../../src/generate/templates/merge.ts';
import { templateFor } from '../../src/generate/templates/templates.ts';
import { en } from '../../src/i18n/templates/en.ts';
import { compare, decode, lint, matcherFor, parse } from '../../src/index.ts';
import { combinedFix } from '../../src/lint/fixes.ts';
import { keptLines } from '../../src/robots/edits/lineDiff.ts';
import { editedFile } from '../../src/robots/edits/textEdit.ts';
import { corpusPath, corpusRobots } from '../support/files.ts';

const files = corpusRobots('typical').map((name) => ({
  name,
  file: parse(decode(readFileSync(corpusPath(name))).text),
}));

/** Runs an edit on every real file, checks each result, and returns the refusals. */
function refusals(edit, check) {
  return files.flatMap(({ name, file }) => {
    const result = edit(file);
    if (!result.ok) return [`${name}: ${JSON.stringify(result.refusal)}`];
    check(file, editedFile(file, result.edits), name);
    return [];
  });
}

test.each([['/'], ['/news/']])(
  'the AI policy blocks %s in real files, spares search engines, and can be undone',
  (folder) => {
    const everyone = (folders) => ({
      blocks: Object.fromEntries(AI_AGENTS.map((agent) => [agent, folders])),
    });
    const policy = everyone([folder]);
    const refused = refusals(
      (file) => aiPolicyEdit(file, policy),
      (before, after, name) => {
        expect(matcherFor(after, 'GPTBot')(`${folder}a`).allowed, name).toBe(false);
        expect(aiPolicyEdit(after, policy).edits, name).toEqual([]);
        const undone = editedFile(after, aiPolicyEdit(after, everyone([])).edits);
        expect(overallResult(compareAll(before, undone)), name).toBe('same');
        for (const agent of ['Googlebot', 'bingbot', 'YandexBot', '*']) {
          expect(compare(before, after, agent).result, `${name} ${agent}`).toBe('same');
        }
      },
    );
    expect(refused).toEqual([]);
  },
);

test.each([
  ['folder', '/search/', '/search/a', true],
  ['page', '/', '/', false],
  ['fileType', 'pdf', '/admin/a.pdf', false],
  ['parameter', 'sort', '/a?b=1&sort=2', false],
])('a rule for the %s %s holds in real files', (kind, subject, path, allow) => {
  for (const agents of ['all', ['Googlebot']]) {
    const refused = refusals(
      (file) => blockOrAllow(file, { targets: [ruleTarget(kind, subject)], allow, agents }),
      (_, after, name) => expect(matcherFor(after, 'Googlebot')(path).allowed, name).toBe(allow),
    );
    expect(refused).toEqual([]);
  }
});

test('a template merges into real files', () => {
  const refused = refusals(
    (file) => mergeTemplate(file, templateFor('wordpress', 'Google'), en.comments),
    (_, after, name) => expect(after.text, name).toContain('/wp-admin/admin-ajax.php'),
  );
  expect(refused).toEqual([]);
});

const rule = (kind, subject, allow, agents) => (file) =>
  blockOrAllow(file, { targets: [ruleTarget(kind, subject)], allow, agents });
const policy = (blocks) => (file) => aiPolicyEdit(file, { blocks });
const fixes = (id) => (file) => ({
  ok: true,
  edits: finishedFix(file, combinedFix(lint(file).filter((each) => each.id === id))),
});
const inNews = Object.fromEntries(
  [...AI_AGENTS, ...SIGNALS.map(({ id }) => id)].map((id) => [id, ['/news/']]),
);

test.each([
  ['shutting out one crawler', rule('folder', '/', false, ['AhrefsBot'])],
  ['a folder for one crawler', rule('folder', '/search/', false, ['AhrefsBot'])],
  ['a page for Google', rule('page', '/admin/a', true, ['Googlebot'])],
  ['a file type for all', rule('fileType', 'pdf', false, 'all')],
  ['no training', policy(forPurpose('ai-training', ['/']))],
  ['the whole AI policy in a folder', policy(inNews)],
  ['a template', (file) => mergeTemplate(file, templateFor('wordpress', 'Google'), en.comments)],
  ...['lost-star-rules', 'merged-groups', 'parameter-position', 'blocks-assets'].map((id) => [
    `the fix of ${id}`,
    fixes(id),
  ]),
])('%s adds no rule that Portero would call redundant', (_, edit) => {
  const textsOf = ({ lines }) => lines.map(({ text }) => text);
  const found = [];
  const refused = refusals(edit, (before, after, name) => {
    if (after.text === before.text) return;
    const kept = new Set(keptLines(textsOf(before), textsOf(after)).map(([, index]) => index + 1));
    for (const { id, line } of lint(after))
      if (id === 'redundant-rule' && !kept.has(line)) found.push(`${name}: ${after.lines[line - 1].text}`);
  });
  expect([...refused, ...found]).toEqual([]);
});

test('a crawler that a file does not name is shut out in two lines', () => {
  refusals(rule('folder', '/', false, ['ExampleBot']), (before, after, name) => {
    const records = ({ lines }) => lines.filter(({ field }) => field).length;
    expect(records(after) - records(before), name).toBeLessThanOrEqual(2);
  });
});
