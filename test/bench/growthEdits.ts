import { layoutsOf } from '../../src/editing/layout.ts';
import { aiPolicyEdit } from '../../src/generate/aiPolicy/aiPolicyEdit.ts';
import { readAiPolicy } from '../../src/generate/aiPolicy/readAiPolicy.ts';
import { forPurpose } from '../../src/generate/aiPolicy/subjects.ts';
import { blockOrAllow } from '../../src/generate/blockOrAllow/blockOrAllow.ts';
import { refusalOf } from '../../src/generate/form/formEdit.ts';
import { writePath } from '../../src/generate/form/pathField.ts';
import { acceptTyping } from '../../src/generate/form/valueEdits.ts';
import { tidy } from '../../src/generate/tidy/tidy.ts';
import { parse } from '../../src/robots/parse.ts';
import { readTargets } from '../../src/robots/typed/targets.ts';
import { compareWithLive } from '../../src/workspace/liveComparison.ts';
import { agentLines, lines, name, STAR, sharedAndOwn } from '../support/robotsTexts.ts';
import type { Shape } from './growth.ts';

const outcomeOf = (attempt) => (attempt.ok ? 'edited' : attempt.refusal.reason);
const folders = (count, field = 'Disallow') => lines(count, (at) => `${field}: /${at}/`);

/** `make` gives the file and the typed list. */
const listed = (title, size, make, allow = false): Shape => ({
  name: `${allow ? 'allow' : 'block'}: ${title}`,
  size,
  make,
  run([text, list]) {
    const { targets } = readTargets(list, { as: 'list' });
    return outcomeOf(blockOrAllow(parse(text), { targets, allow, agents: 'all' }));
  },
});

const keyInForm = (title, size, make): Shape => ({
  name: `form: ${title}`,
  size,
  make,
  run(text) {
    const file = parse(text);
    const [group] = layoutsOf(file);
    return (
      refusalOf(file, writePath({ file, group, rule: group.rules[0], allow: false }, '/a'))?.reason ??
      'edited'
    );
  },
});

const aiPolicy = (title, size, make): Shape => ({
  name: `AI policy: ${title}`,
  size,
  make,
  run([text, changes]) {
    const file = parse(text);
    readAiPolicy(file);
    return outcomeOf(aiPolicyEdit(file, changes));
  },
});

const tidied = (title, size, make): Shape => ({
  name: `tidy: ${title}`,
  size,
  make,
  run: (text) => outcomeOf(tidy(parse(text))),
});

export const EDIT_SHAPES: readonly Shape[] = [
  listed('many pages among many rules', 300, (count) => [
    STAR + folders(count, 'Allow'),
    lines(count, (at) => `/${at}/a.pdf`),
  ]),
  listed(
    'many index pages',
    100,
    (count) => [STAR + folders(count), lines(count, (at) => `/${at}/index.html`)],
    true,
  ),
  listed('many parameters', 100, (count) => [STAR + folders(1), lines(count, (at) => `?p${at}=`)]),
  listed(
    'documents by their identifiers',
    300,
    (count) => [
      STAR + lines(count, (at) => `Disallow: /*=DOC-${at}$`),
      lines(count, (at) => `/*=DOC-${at}$`),
    ],
    true,
  ),
  listed('many folders among wildcard rules', 100, (count) => [
    STAR + lines(count, (at) => `Allow: /${at}/*.css`),
    lines(count, (at) => `/${at}/`),
  ]),
  listed('file types among rules for other types', 100, (count) => [
    STAR + lines(count, (at) => `Allow: /*.open${at}$`),
    lines(count, (at) => `/*.x${at}$`),
  ]),
  listed('wildcards that all cross wildcard rules', 30, (count) => [
    STAR + lines(count, (at) => `Allow: /*-open-${at}-`),
    lines(count, (at) => `/*_${at}_`),
  ]),
  listed('agents with a shared group and their own', 100, (count) => [sharedAndOwn(count), '/x/']),
  listed('a group for each agent', 300, (count) => [
    lines(count, (at) => `User-agent: ${name(at)}\nAllow: /x/${at}`),
    '/x/',
  ]),
  listed(
    'one agent in many closed groups',
    500,
    (count) => ['User-agent: Yandex\nDisallow: /\n'.repeat(count), '/'],
    true,
  ),
  keyInForm(
    'one group of agents, and a misspelt line',
    500,
    (count) => `${agentLines(count)}Disallow: /x\nDissallow: /y\n`,
  ),
  keyInForm('agents with a shared group and their own', 300, sharedAndOwn),
  {
    name: 'form: pasted spaces',
    size: 100_000,
    make: (count) => `${' '.repeat(count)}a`,
    run: (typed) => void acceptTyping('', typed, 'url'),
  },
  aiPolicy('many folders', 100, (count) => [
    STAR + folders(count),
    {
      blocks: forPurpose(
        'ai-training',
        lines(count, (at) => `/a${at}/`)
          .trim()
          .split('\n'),
      ),
    },
  ]),
  aiPolicy("a crawler's own folders", 300, (count) => [
    `${STAR}Disallow: /x\n\nUser-agent: GPTBot\n${folders(count)}`,
    { blocks: { GPTBot: [] }, removeOwn: ['GPTBot'] },
  ]),
  aiPolicy('a signal for each folder', 100, (count) => [
    `${STAR}Disallow: /x\n${lines(count, (at) => `Content-Signal: /${at}/ search=yes`)}`,
    {
      blocks: {
        'ai-train=no': lines(count, (at) => `/a${at}/`)
          .trim()
          .split('\n'),
      },
    },
  ]),
  tidied('groups that are all alike', 500, (count) =>
    lines(count, (at) => `User-agent: ${name(at)}\nDisallow: /\n`),
  ),
  tidied('repeated rules', 500, (count) => STAR + folders(count) + folders(count)),
  tidied('agents with a shared group and their own', 100, (count) => sharedAndOwn(count, 'Disallow: /0/\n')),
  {
    name: 'live file: many sitemaps and delays',
    size: 500,
    make: (count) =>
      lines(
        count,
        (at) => `User-agent: ${name(at)}\nCrawl-delay: 1\nDisallow: /\nSitemap: https://h${at}.example/s`,
      ),
    run: (text) =>
      compareWithLive(
        parse(text),
        { answer: 'rules', text: `#\n${text}`, pastCache: null },
        { versions: [], baseline: { text } },
      ).result,
  },
];
