import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AI_PURPOSES } from '../../../../src/crawlers/aiPurposes.ts';
import { compareAll } from '../../../../src/crawlers/compare.ts';
import { matcherFor } from '../../../../src/crawlers/matcher.ts';
import { aiPolicyEdit } from '../../../../src/generate/aiPolicy/aiPolicyEdit.ts';
import {
  changesOf,
  untouched,
  withFolders,
  withPurpose,
  withSignals,
  withSwitched,
} from '../../../../src/generate/aiPolicy/choices.ts';
import { readAiPolicy } from '../../../../src/generate/aiPolicy/readAiPolicy.ts';
import { AI_AGENTS, SIGNALS } from '../../../../src/generate/aiPolicy/subjects.ts';
import { tidy } from '../../../../src/generate/tidy/tidy.ts';
import { editedFile } from '../../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../../src/robots/parse.ts';
import { robotsTexts, sloppyRobotsTexts } from '../../../support/arbitraries.ts';
import { commentsOf, probesFor } from '../../../support/probes.ts';

/** One of each reading and purpose. */
const WATCHED = [
  'GPTBot',
  'CCBot',
  'Google-Extended',
  'YandexAdditional',
  'Google-CloudVertexBot',
  'OAI-SearchBot',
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
    .tuple(
      texts,
      fc.array(fc.tuple(fc.nat(16), fc.constantFrom(...AI_LINES)), { minLength: 2, maxLength: 8 }),
    )
    .map(([text, extras]) => {
      const lines = text.split('\n');
      for (const [place, line] of extras) lines.splice(place, 0, line);
      return lines.join('\n');
    });

const FOLDERS = ['/a/', '/b/', '/a/b/', '/%C3%A9/'];
const places = fc.constantFrom(['/'], ['/'], ['/a/'], ['/a/', '/b/'], ['/a/b/'], ['/%C3%A9/']);
const purposes = fc.constantFrom(...AI_PURPOSES);
const offs = fc.constantFrom(true, true, false);

/** What a user does in the dialog. */
const visits = fc.array(
  fc.oneof(
    fc.record({ purpose: purposes, off: offs }),
    fc.record({ subject: fc.constantFrom(...WATCHED, ...SIGNALS.map(({ id }) => id)), off: offs }),
    fc.record({ purpose: purposes, folders: places }),
    fc.record({ signals: offs }),
  ),
  { minLength: 1, maxLength: 4 },
);

function changesFor(file, visit) {
  const choices = visit.reduce(
    (soFar, { purpose, subject, off, folders, signals }) => {
      if (folders) return withFolders(soFar, purpose, folders);
      if (purpose) return withPurpose(soFar, purpose, off);
      return subject ? withSwitched(soFar, [subject], off) : withSignals(soFar, signals);
    },
    untouched(readAiPolicy(file)),
  );
  return changesOf(choices);
}

function applied(file, changes) {
  const result = aiPolicyEdit(file, changes);
  return result.ok ? editedFile(file, result.edits) : null;
}

const ALL_ON = {
  blocks: Object.fromEntries([...AI_AGENTS, ...SIGNALS.map(({ id }) => id)].map((id) => [id, []])),
};

const shown = (file) => `in\n${file.text.replace(/(User-agent: .*\n){8,}/g, 'User-agent: (many)\n')}`;

/** A comparison also lists `chatgpt`, the first word of `ChatGPT Agent`. */
const isWholeName = (agent) =>
  !AI_AGENTS.some((token) => token !== agent && token.toLowerCase().split(/[^a-z_-]/)[0] === agent);

/** Proved over every URL. */
const changedAgents = (before, after) =>
  compareAll(before, after).flatMap(({ result, agents }) =>
    result === 'same' ? [] : agents.filter(isWholeName),
  );

const signalLines = (file) =>
  new Set(file.lines.filter(({ field }) => field?.startsWith('content-')).map(({ value }) => value));

describe.each([
  ['well-spelt files', robotsTexts, 0.99],
  ['files with typos', sloppyRobotsTexts, 0.9],
])('on %s that name AI crawlers', (_, texts, leastDone) => {
  test('what was not touched keeps every verdict, and what was switched off is blocked', () => {
    const done = [];
    fc.assert(
      fc.property(withAiLines(texts), visits, (text, visit) => {
        const before = parse(text);
        const changes = changesFor(before, visit);
        const after = applied(before, changes);
        done.push(after !== null);
        if (!after) return;
        const isTouched = (agent) => changes.blocks[agent]?.length > 0;
        expect(
          changedAgents(before, after).filter((agent) => !isTouched(agent)),
          shown(after),
        ).toEqual([]);

        // Whether `/%61/` lies in `/a/` depends on the reading.
        const probes = probesFor(after, before, FOLDERS).filter((path) => !path.includes('%61'));
        for (const agent of WATCHED) {
          const [was, is] = [matcherFor(before, agent), matcherFor(after, agent)];
          const isAsked = (path) => changes.blocks[agent]?.some((folder) => path.startsWith(folder));
          const wrong = probes.find((path) => is(path).allowed !== (!isAsked(path) && was(path).allowed));
          expect(wrong, `${agent} ${shown(after)}`).toBeUndefined();
        }
        expect(aiPolicyEdit(after, changes), `applied twice ${shown(after)}`).toEqual({
          ok: true,
          edits: [],
        });
      }),
    );
    expect(done.filter(Boolean).length / done.length).toBeGreaterThanOrEqual(leastDone);
  });

  test('off and then on restores every verdict, signal and comment, with Tidy in between or not', () => {
    fc.assert(
      fc.property(withAiLines(texts), visits, visits, fc.boolean(), (text, first, second, tidies) => {
        const before = parse(text);
        let file = applied(before, changesFor(before, first)) ?? before;
        if (tidies) file = editedFile(file, tidy(file).edits);
        file = applied(file, changesFor(file, second)) ?? file;
        const after = applied(file, ALL_ON);
        expect(after, `refused ${shown(file)}`).not.toBeNull();
        expect(changedAgents(before, after), `${shown(file)}\nthen ${shown(after)}`).toEqual([]);
        expect(signalLines(after)).toEqual(signalLines(before));
        // Tidy removes a needless rule's comment with it.
        if (!tidies) expect(commentsOf(after).sort()).toEqual(commentsOf(before).sort());
      }),
    );
  });

  test('a dialog that was not touched edits nothing', () => {
    fc.assert(
      fc.property(withAiLines(texts), (text) => {
        const file = parse(text);
        expect(aiPolicyEdit(file, changesFor(file, []))).toEqual({ ok: true, edits: [] });
      }),
    );
  });

  test('where the file named no AI crawler, off and then on gives back the same text', () => {
    const withoutAi = texts.map((text) => text.replace(/GPTBot|CCBot/g, 'ExampleBot'));
    fc.assert(
      fc.property(withoutAi, visits, visits, (text, first, second) => {
        let file = parse(text);
        for (const visit of [first, second]) file = applied(file, changesFor(file, visit)) ?? file;
        expect(applied(file, ALL_ON)?.text, shown(file)).toBe(text);
      }),
    );
  });
});
