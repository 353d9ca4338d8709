import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CRAWLERS, crawlerFor } from '../../../../src/crawlers/catalogue.ts';
import { matcherFor } from '../../../../src/crawlers/matcher.ts';
import { policyFor } from '../../../../src/crawlers/policy.ts';
import { isRefused, rescoped, withPurpose, withScope } from '../../../../src/generate/aiPolicy/aiPolicy.ts';
import { aiPolicyEdit } from '../../../../src/generate/aiPolicy/aiPolicyEdit.ts';
import { readAiPolicy } from '../../../../src/generate/aiPolicy/readAiPolicy.ts';
import { AI_AGENTS, AI_PURPOSES, SIGNALS } from '../../../../src/generate/aiPolicy/subjects.ts';
import { tidy } from '../../../../src/generate/tidy/tidy.ts';
import { editedFile } from '../../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../../src/robots/parse.ts';
import { READING_IDS } from '../../../../src/robots/readings.ts';
import { robotsTexts, sloppyRobotsTexts } from '../../../support/arbitraries.ts';
import { commentsOf, probesFor } from '../../../support/probes.ts';

const SEARCH_ENGINES = [
  ...CRAWLERS.filter((known) => known.purpose === 'search').map(({ token }) => token),
  '*',
];
/** One of each reading and purpose. */
const WATCHED = [
  'GPTBot',
  'CCBot',
  'Google-Extended',
  'YandexAdditional',
  'ChatGPT Agent',
  '__usage_ai-training',
];

const AI_LINES = [
  ...WATCHED.map((token) => `User-agent: ${token}`),
  'Disallow: /',
  'Disallow: /',
  'Disallow: /a/',
  'Disallow: /b/',
  'Allow: /',
  'Allow: /a/b',
  'Allow: /*.a$',
  'Disallow:',
  'Content-Signal: search=yes, ai-train=no',
  'Content-Signal: ai-train=yes',
  'Content-Usage: /a/ train-ai=n',
];

const withAiLines = (texts) =>
  fc
    .tuple(texts, fc.array(fc.tuple(fc.nat(16), fc.constantFrom(...AI_LINES)), { maxLength: 6 }))
    .map(([text, extras]) => {
      const lines = text.split('\n');
      for (const [place, line] of extras) lines.splice(place, 0, line);
      return lines.join('\n');
    });

const FOLDERS = ['/a/', '/b/', '/a/b/', '/%C3%A9/'];
const scopes = fc.constantFrom(['/'], ['/'], ['/a/'], ['/a/', '/b/'], ['/a/b/'], ['/%C3%A9/']);
const scopesOrNone = fc.oneof(scopes, fc.constant([]));

/** What a user does in the dialog. */
const choices = fc.array(
  fc.oneof(
    fc.record({ purpose: fc.constantFrom(...AI_PURPOSES), scope: scopesOrNone }),
    fc.record({ subject: fc.constantFrom(...WATCHED, ...SIGNALS.map(({ id }) => id)), scope: scopesOrNone }),
    fc.record({ scope: scopes }),
  ),
  { minLength: 1, maxLength: 4 },
);

function chosen(file, steps) {
  return steps.reduce((policy, { purpose, subject, scope }) => {
    if (purpose) return withPurpose(policy, purpose, scope);
    return subject ? withScope(policy, [subject], scope) : rescoped(policy, scope);
  }, readAiPolicy(file));
}

function applied(file, policy) {
  const result = aiPolicyEdit(file, policy);
  return result.ok ? editedFile(file, result.edits) : null;
}

const starBlocksAFolder = (file) =>
  READING_IDS.some((reading) => FOLDERS.some((path) => !matcherFor(file, '*', { reading })(path).allowed));

function expectPromises(before, after, policy) {
  const shown = `in\n${after.text.replace(/(User-agent: .*\n){8,}/g, 'User-agent: (many)\n')}`;
  expect(aiPolicyEdit(after, policy), `applied twice ${shown}`).toEqual({ ok: true, edits: [] });

  const probes = probesFor(after, before, FOLDERS);
  const blockedIn = (file, agent, reading) => {
    const matcher = matcherFor(file, agent, { reading });
    return probes.filter((path) => !matcher(path).allowed);
  };
  for (const agent of SEARCH_ENGINES) {
    expect(blockedIn(after, agent), `${agent} ${shown}`).toEqual(blockedIn(before, agent));
  }

  const read = readAiPolicy(before);
  for (const agent of WATCHED) {
    const blocked = blockedIn(after, agent);
    if (policyFor(before, agent).token === '*') {
      const star = blockedIn(before, '*', crawlerFor(agent).reading);
      expect(
        star.filter((path) => !blocked.includes(path)),
        `${agent} keeps * ${shown}`,
      ).toEqual([]);
    }
    if (policy[agent].join() === read[agent].join()) {
      expect(blocked, `${agent} is left alone ${shown}`).toEqual(blockedIn(before, agent));
    } else if (!isRefused(read, agent)) {
      const asked = probes.filter((path) => policy[agent].some((folder) => path.startsWith(folder)));
      expect(
        asked.filter((path) => !blocked.includes(path)),
        `${agent} is blocked ${shown}`,
      ).toEqual([]);
    }
  }
  for (const { id } of SIGNALS) expect(readAiPolicy(after)[id], `${id} ${shown}`).toEqual(policy[id]);
  const usersComments = (file) => commentsOf(file).filter((comment) => !comment.startsWith('# AI policy'));
  expect(usersComments(after)).toEqual(usersComments(before));
}

describe.each([
  ['well-spelt files', robotsTexts, 1],
  ['files with typos', sloppyRobotsTexts, 0.95],
])('on %s', (_, texts, leastDone) => {
  test('it is idempotent, spares search engines, and keeps the restrictions of *', () => {
    const done = [];
    fc.assert(
      fc.property(withAiLines(texts), choices, (text, steps) => {
        const before = parse(text);
        const policy = chosen(before, steps);
        const after = applied(before, policy);
        done.push(after !== null);
        if (after) expectPromises(before, after, policy);
        else expect(leastDone, 'refused').toBeLessThan(1);
      }),
    );
    expect(done.filter(Boolean).length / done.length).toBeGreaterThanOrEqual(leastDone);
  });

  test('after Tidy it reads the same, and keeps its promises', () => {
    fc.assert(
      fc.property(texts, choices, choices, (text, first, second) => {
        const original = parse(text);
        const written = applied(original, chosen(original, first)) ?? original;
        const tidied = editedFile(written, tidy(written).edits);
        // Inside what `*` blocks, the rule that names a folder can be needless, and Tidy then removes it.
        if (!starBlocksAFolder(original)) expect(readAiPolicy(tidied)).toEqual(readAiPolicy(written));
        const policy = chosen(tidied, second);
        const after = applied(tidied, policy);
        if (after) expectPromises(tidied, after, policy);
        else expect(leastDone, 'refused').toBeLessThan(1);
      }),
    );
  });

  test('the policy that was read edits nothing', () => {
    fc.assert(
      fc.property(withAiLines(texts), (text) => {
        const file = parse(text);
        expect(aiPolicyEdit(file, readAiPolicy(file))).toEqual({ ok: true, edits: [] });
      }),
    );
  });

  test('where the file named no AI crawler, undoing every choice gives back the same text', () => {
    const withoutAi = texts.map((text) => text.replace(/GPTBot|CCBot/g, 'ExampleBot'));
    fc.assert(
      fc.property(withoutAi, choices, choices, (text, first, second) => {
        let file = parse(text);
        for (const steps of [first, second]) file = applied(file, chosen(file, steps)) ?? file;
        const nothing = withScope({}, [...AI_AGENTS, ...SIGNALS.map(({ id }) => id)], []);
        expect(applied(file, nothing)?.text).toBe(text);
      }),
    );
  });
});
