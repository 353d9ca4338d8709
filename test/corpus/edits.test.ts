import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withScope } from '../../src/generate/aiPolicy/aiPolicy.ts';
import { aiPolicyEdit } from '../../src/generate/aiPolicy/aiPolicyEdit.ts';
import { AI_AGENTS } from '../../src/generate/aiPolicy/subjects.ts';
import { verdictEdit } from '../../src/generate/verdictEdit/verdictEdit.ts';
import { compare, decode, matcherFor, parse } from '../../src/index.ts';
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
  'the AI policy blocks %s in real files, and spares search engines',
  (folder) => {
    const policy = withScope({}, AI_AGENTS, [folder]);
    const refused = refusals(
      (file) => aiPolicyEdit(file, policy),
      (before, after, name) => {
        expect(matcherFor(after, 'GPTBot')(`${folder}a`).allowed, name).toBe(false);
        expect(aiPolicyEdit(after, policy).edits, name).toEqual([]);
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
      (file) => verdictEdit(file, { intents: [{ kind, subject }], allow, agents }),
      (_, after, name) => expect(matcherFor(after, 'Googlebot')(path).allowed, name).toBe(allow),
    );
    expect(refused).toEqual([]);
  }
});
