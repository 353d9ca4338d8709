import { describe, expect, test } from 'vitest';
import { tokensOf } from '../../../../src/crawlers/aiPurposes.ts';
import { CRAWLERS } from '../../../../src/crawlers/catalogue.ts';
import { compare } from '../../../../src/crawlers/compare.ts';
import { matcherFor } from '../../../../src/crawlers/matcher.ts';
import { aiPolicyEdit } from '../../../../src/generate/aiPolicy/aiPolicyEdit.ts';
import {
  addedNames,
  changesOf,
  foldersOf,
  isSwitchedOff,
  stateOf,
  stillRefusedByUser,
  untouched,
  withFolders,
  withPurpose,
  withSignals,
} from '../../../../src/generate/aiPolicy/choices.ts';
import { readNames } from '../../../../src/generate/aiPolicy/names.ts';
import { readAiPolicy } from '../../../../src/generate/aiPolicy/readAiPolicy.ts';
import { AI_AGENTS, forPurpose, SIGNALS } from '../../../../src/generate/aiPolicy/subjects.ts';
import { tidy } from '../../../../src/generate/tidy/tidy.ts';
import { lint } from '../../../../src/lint/lint.ts';
import { applyEdits } from '../../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../../src/robots/parse.ts';

/** In texts, `|` is a line end. */
const fileOf = (text) => parse(text.replaceAll('|', '\n'));
const opened = (text) => untouched(readAiPolicy(fileOf(text)));
const applied = (text, { edits }) => applyEdits(fileOf(text).text, edits).replaceAll('\n', '|');
const edited = (text, blocks, removeOwn = []) =>
  applied(text, aiPolicyEdit(fileOf(text), { blocks, removeOwn }));
/** Opens the dialog, does something in it, and applies. */
const chosen = (text, choose) => applied(text, aiPolicyEdit(fileOf(text), changesOf(choose(opened(text)))));
const trainingOff = (choices) => withPurpose(choices, 'ai-training', true);
const trainingOn = (choices) => withPurpose(choices, 'ai-training', false);
const isSameFor = (agent, before, after) => compare(fileOf(before), fileOf(after), agent).result === 'same';

const STAR = 'User-agent: *|Disallow: /admin/|Allow: /admin/ajax|';
const HEADING = '# AI policy: training|';
const CHOSEN = '# AI policy: training, chosen crawlers|';
const COPY = ' # AI policy (copy)|';
const PAUSED = '# Paused by the AI policy: ';
const agentLines = (tokens) => tokens.map((token) => `User-agent: ${token}|`).join('');

describe('it changes only what the user touched', () => {
  const withOwnGroup = (agent) =>
    `User-agent: *|Disallow: /admin/|User-agent: ${agent}|Disallow: /admin/|Disallow: /docs/|`;

  test('switching training off leaves a search crawler’s own rules alone', () => {
    const text = withOwnGroup('OAI-SearchBot');
    expect(chosen(text, trainingOff)).toBe(
      `${text}|${HEADING}${agentLines(tokensOf('ai-training'))}Disallow: /|`,
    );
  });

  test('off and then on keeps the user’s rule, which does not count as a block of the site', () => {
    const text = withOwnGroup('GPTBot');
    expect(stateOf(opened(text), 'ai-training')).toMatchObject({ kind: 'mixed', blocked: 0, partly: 1 });
    const off = chosen(text, trainingOff);
    expect(stateOf(opened(off), 'ai-training')).toEqual({
      kind: 'blocked',
      folders: ['/'],
      hasExceptions: false,
    });
    expect(chosen(off, trainingOn)).toBe(text);
  });

  test('two clicks remove nothing of the user’s, until they choose that too', () => {
    const text = `User-agent: *|Content-Signal: search=yes, ai-train=no|Allow: /||${agentLines(['CCBot', 'Bytespider'])}Disallow: /|`;
    const twice = (choices) => trainingOn(trainingOff(choices));
    expect(chosen(text, twice)).toBe(text);
    expect(stillRefusedByUser(twice(opened(text))).sort()).toEqual(['Bytespider', 'CCBot', 'ai-train=no']);
    expect(chosen(text, (choices) => ({ ...twice(choices), removesOwn: true }))).toBe(
      'User-agent: *|Content-Signal: search=yes|Allow: /|',
    );
  });

  test('agreeing to lose some rules does not extend to others', () => {
    const choices = opened('User-agent: CCBot|User-agent: YouBot|Disallow: /');
    const agreed = { ...trainingOn(choices), removesOwn: true };
    expect(changesOf(withPurpose(agreed, 'ai-search', false)).removeOwn).toEqual([]);
  });

  test('a crawler that was let in past a closed * can be let in again', () => {
    const text = `User-agent: *|Disallow: /|${agentLines(['Googlebot', 'GPTBot', 'OAI-SearchBot'])}Allow: /|`;
    const off = chosen(text, trainingOff);
    expect(matcherFor(fileOf(off), 'GPTBot')('/').allowed).toBe(false);
    expect(opened(off).stated.GPTBot).toMatchObject({ byPolicy: ['/'], isShutOut: false });
    const on = chosen(off, trainingOn);
    expect(['GPTBot', 'OAI-SearchBot', 'CCBot'].filter((agent) => !isSameFor(agent, text, on))).toEqual([]);
  });

  test('each purpose has its own folders', () => {
    const text = chosen(STAR, (choices) =>
      withFolders(withPurpose(trainingOff(choices), 'ai-search', true), 'ai-search', ['/news/']),
    );
    const moved = opened(chosen(text, (choices) => withFolders(choices, 'ai-training', ['/a/'])));
    expect([foldersOf(moved, 'ai-training'), foldersOf(moved, 'ai-search')]).toEqual([['/a/'], ['/news/']]);
    expect(stateOf(moved, 'ai-search')).toMatchObject({ kind: 'blocked', folders: ['/news/'] });
  });

  test('a rule that the user adds to the policy’s group outlives the block', () => {
    const text = `${edited(STAR, { GPTBot: ['/a/'] })}Disallow: /mine/|`;
    expect(edited(text, { GPTBot: [] })).toBe(
      `${STAR}|User-agent: GPTBot|Disallow: /admin/|Allow: /admin/ajax|Disallow: /mine/|`,
    );
  });
});

describe('reading', () => {
  test.each([
    ['User-agent: gptbot/1.0|Disallow: /*', ['/']],
    ['User-agent: GPTBot|Disallow: /b/|Disallow: /a/|Disallow: /a/x/|Disallow: /page', ['/a/', '/b/']],
    [`${STAR}User-agent: GPTBot|Disallow: /admin/|Allow: /admin/ajax|Disallow: /a/`, ['/a/']],
    ['User-agent: GPTBot|Allow: /|Disallow: /', []],
    [STAR, []],
  ])('the user’s blocks in %s', (text, folders) => {
    expect(opened(text).stated.GPTBot).toMatchObject({ byUser: folders, byPolicy: [] });
    expect(isSwitchedOff(opened(text), 'GPTBot')).toBe(folders.includes('/'));
  });

  test('exceptions, and a block that comes from *', () => {
    const { stated } = opened(
      'User-agent: *|Disallow: /|User-agent: CCBot|Allow: /|Disallow: /a/|Allow: /a/b',
    );
    expect(stated.GPTBot.isShutOut).toBe(true);
    expect(stated.CCBot).toMatchObject({ isShutOut: false, byUser: ['/a/'], hasExceptions: true });
  });

  test('signals, whose labels may have parameters', () => {
    const { stated } = opened(
      'User-agent: *|Content-Signal: ai-train = no,ai-input=yes|Content-Usage: /a/ train-ai=n;foo=bar|Allow: /',
    );
    expect(SIGNALS.map(({ id }) => stated[id].byUser)).toEqual([['/'], [], ['/a/'], []]);
  });
});

describe('the names written', () => {
  test('none is part of the name of a crawler that the policy is not about', () => {
    const others = CRAWLERS.filter(({ token, retired }) => !retired && !AI_AGENTS.includes(token));
    const clashes = AI_AGENTS.filter((agent) =>
      others.some(({ token }) => token.toLowerCase().includes(agent.toLowerCase())),
    );
    expect(clashes).toEqual([]);
    expect(AI_AGENTS).not.toContain('Spider');
  });

  test('a generic one under the policy’s heading goes with the others', () => {
    const text = `${STAR}|# AI policy: other AI crawlers|${agentLines(['Diffbot', 'Spider'])}Disallow: /|`;
    expect(edited(text, forPurpose('unknown', []))).toBe(STAR);
  });

  test('Google-CloudVertexBot is blocked and let in again without Googlebot', () => {
    const text = `${STAR}|User-agent: Googlebot|Disallow: /g|`;
    const off = edited(text, forPurpose('ai-search', ['/a/']));
    expect(off).toContain(`User-agent: Google-CloudVertexBot|Disallow: /g${COPY}Disallow: /a/ # AI policy|`);
    expect(edited(off, forPurpose('ai-search', []))).toBe(text);
  });
});

describe('names that the user lists', () => {
  const listed = (text, typed) => chosen(text, (choices) => ({ ...choices, named: readNames(typed).tokens }));

  test('are read from a list or a pasted file, but never a search engine or a service', () => {
    const { tokens, rejected } = readNames(
      '# From a list\nUser-agent: NewBot # new\nUser-agent: gptbot\nDisallow: /\nSitemap: /s\nOtherBot/2.0, newbot; Googlebot\n*, Twitterbot, Spider, <b>',
    );
    expect(tokens).toEqual(['newbot', 'GPTBot', 'OtherBot']);
    expect(rejected.map(({ fault }) => fault)).toEqual(['search', 'search', 'service', 'generic', 'no-name']);
  });

  test('join the policy’s group, are read back, and go when they are taken off the list', () => {
    const text = listed(STAR, 'NewBot, GPTBot');
    expect(text).toBe(
      `${STAR}|${CHOSEN}User-agent: GPTBot|# AI policy: added by name|User-agent: NewBot|Disallow: /|`,
    );
    expect(addedNames(opened(text).stated)).toEqual(['NewBot']);
    expect(chosen(listed(text, ''), trainingOn)).toBe(STAR);
  });
});

describe('blocking', () => {
  test('a purpose takes one group', () => {
    expect(chosen(`${STAR}|Sitemap: /s|`, trainingOff)).toBe(
      `${STAR}|${HEADING}${agentLines(tokensOf('ai-training'))}Disallow: /||Sitemap: /s|`,
    );
  });

  test('chosen folders come after the rules and delay of *', () => {
    expect(edited(`${STAR}Crawl-delay: 2|`, { GPTBot: ['/a/'] })).toBe(
      `${STAR}Crawl-delay: 2||${CHOSEN}User-agent: GPTBot|Disallow: /admin/${COPY}Allow: /admin/ajax${COPY}Crawl-delay: 2${COPY}Disallow: /a/ # AI policy|`,
    );
  });

  test('the whole site takes in an exception that starts with *', () => {
    expect(edited('User-agent: *|Disallow: /|Allow: */a|', { GPTBot: ['/'] })).toContain(
      'GPTBot|Disallow: /|',
    );
  });

  test('one more crawler joins its purpose’s group', () => {
    expect(edited(edited('', { GPTBot: ['/'] }), { CCBot: ['/'] })).toBe(
      `${CHOSEN}${agentLines(['GPTBot', 'CCBot'])}Disallow: /|`,
    );
  });

  test('from folders to the whole site leaves one rule', () => {
    expect(edited(edited(STAR, { GPTBot: ['/a/'] }), { GPTBot: ['/'] })).toBe(
      edited(STAR, { GPTBot: ['/'] }),
    );
  });

  test('in a crawler’s own group, a rule in the way is paused, and returns', () => {
    const text = '# Ours|User-agent: GPTBot|Allow: / # welcome|';
    const off = edited(text, { GPTBot: ['/'] });
    expect(off).toBe(`# Ours|User-agent: GPTBot|${PAUSED}Allow: / # welcome|Disallow: / # AI policy|`);
    expect(edited(off, { GPTBot: [] })).toBe(text);
  });

  test('a crawler leaves a group that it shares with a search engine', () => {
    expect(edited('User-agent: Googlebot|User-agent: GPTBot|Allow: /|', { GPTBot: ['/'] })).toBe(
      `User-agent: Googlebot|${PAUSED}User-agent: GPTBot|Allow: /||${CHOSEN}User-agent: GPTBot|Disallow: /|`,
    );
  });

  test.each([[['/']], [['/a/', '/b/']]])('everything at once in %j lints clean', (folders) => {
    const subjects = [...AI_AGENTS, ...SIGNALS.map(({ id }) => id)];
    const text = edited(STAR, Object.fromEntries(subjects.map((id) => [id, folders])));
    const ids = (file) => [...new Set(lint(file).map(({ id, severity }) => `${severity} ${id}`))];
    const before = ids(fileOf(STAR));
    // The note on who reads a draft record is the only one that the policy may add.
    expect(ids(fileOf(text)).filter((id) => !before.includes(id) && id !== 'note unsupported-field')).toEqual(
      [],
    );
  });

  test('it refuses when the copy of * would take the file past the size limit', () => {
    const file = fileOf(
      STAR + Array.from({ length: 300 }, (_, n) => `Disallow: /${n}${'a'.repeat(900)}|`).join(''),
    );
    expect(aiPolicyEdit(file, { blocks: { YandexAdditional: ['/a/'] } }).refusal.reason).toBe('too-large');
    expect(aiPolicyEdit(file, { blocks: { YandexAdditional: ['/'] } }).ok).toBe(true);
  });
});

describe('removing the user’s own rules', () => {
  test.each([
    [
      'from a list that blocks others too',
      'User-agent: BadBot|User-agent: GPTBot|Disallow: /|',
      'User-agent: BadBot|Disallow: /|',
    ],
    [
      'from a group with other records, which takes the rules of *',
      `${STAR}|User-agent: GPTBot|Crawl-delay: 9|Disallow: /|`,
      `${STAR}|User-agent: GPTBot|Crawl-delay: 9|Disallow: /admin/|Allow: /admin/ajax|`,
    ],
    ['never opens what * blocks', 'User-agent: *|Disallow: /', 'User-agent: *|Disallow: /'],
  ])('%s', (_, before, after) => expect(edited(before, { GPTBot: [] }, ['GPTBot'])).toBe(after));
});

describe('signals', () => {
  const group = (...lines) => `User-agent: *|${lines.map((line) => `${line}|`).join('')}Allow: /`;
  const usage = (value) => `Content-Usage: ${value} # AI policy`;

  test('one choice states them for what is switched off, and they go with it', () => {
    const text = chosen(STAR, (choices) => withSignals(trainingOff(choices), true));
    for (const signal of ['ai-train=no', 'train-ai=n', '__usage_ai-training']) expect(text).toContain(signal);
    expect(text).not.toMatch(/ai-input|ai-use/);
    expect(chosen(text, trainingOn)).toBe(STAR);
  });

  test('go after the last User-agent line of each group that lets a crawler in', () => {
    const text = (line) =>
      `User-agent: *|User-agent: X|${line}Allow: /|User-agent: bingbot|${line}Allow: /|User-agent: CCBot|Disallow: /`;
    expect(edited(text(''), { 'train-ai=n': ['/a/'], 'ai-use=n': ['/a/'] })).toBe(
      text(`${usage('/a/ train-ai=n, ai-use=n')}|`),
    );
  });

  test.each([
    [
      'a longer path repeats what held there',
      ['Content-Usage: train-ai=n'],
      { 'ai-use=n': ['/news/'] },
      ['Content-Usage: train-ai=n', usage('/news/ train-ai=n, ai-use=n')],
    ],
    [
      'so does one beside a refusal that is written with it',
      [],
      { 'train-ai=n': ['/'], 'ai-use=n': ['/news/'] },
      [usage('train-ai=n'), usage('/news/ train-ai=n, ai-use=n')],
    ],
    [
      'a refusal for the whole site reaches longer paths',
      ['Content-Usage: /ai-ok/ train-ai=y'],
      { 'train-ai=n': ['/'] },
      [`${PAUSED}Content-Usage: /ai-ok/ train-ai=y`, usage('/ai-ok/ train-ai=n'), usage('train-ai=n')],
    ],
    [
      'a refusal for a folder outranks a wildcard inside it',
      ['Content-Usage: /*.pdf$ search=y'],
      { 'train-ai=n': ['/a/'] },
      ['Content-Usage: /*.pdf$ search=y', usage('/a/ train-ai=n'), usage('/a/*.pdf$ search=y, train-ai=n')],
    ],
    [
      'a refusal with a parameter is one already',
      ['Content-Usage: train-ai=n;foo=bar'],
      { 'train-ai=n': ['/'] },
      ['Content-Usage: train-ai=n;foo=bar'],
    ],
    [
      'other labels stay',
      ['Content-Signal: search=yes, ai-train=yes # CDN'],
      { 'ai-train=no': ['/'] },
      [
        `${PAUSED}Content-Signal: search=yes, ai-train=yes # CDN`,
        'Content-Signal: search=yes, ai-train=no # AI policy',
      ],
    ],
  ])('%s', (_, before, blocks, after) => {
    expect(edited(group(...before), blocks)).toBe(group(...after));
    const undone = Object.fromEntries(Object.keys(blocks).map((id) => [id, []]));
    expect(edited(group(...after), undone)).toBe(group(...before));
  });

  test('get a * group where the file has none', () => {
    const text = edited('', { 'ai-input=no': ['/'] });
    expect(text).toBe(
      '# AI policy: signals|User-agent: *|Content-Signal: ai-input=no # AI policy|Disallow:|',
    );
    expect(edited(text, { 'ai-input=no': [] })).toBe('');
  });

  test('the training preference does not inherit *', () => {
    expect(edited(STAR, { '__usage_ai-training': ['/a/'] })).toBe(
      `${STAR}|${HEADING}User-agent: __usage_ai-training|Disallow: /a/ # AI policy|`,
    );
  });
});

describe('purposes that need the same rules', () => {
  const SEARCH_HEADING = '# AI policy: search and answers, chosen crawlers|';
  const tidied = (text) => applied(text, tidy(fileOf(text)));
  const merged = edited(STAR, { GPTBot: ['/'], CCBot: ['/'], 'OAI-SearchBot': ['/'] });

  test('share one group', () => {
    expect(merged).toBe(
      `${STAR}|${CHOSEN}${agentLines(['GPTBot', 'CCBot'])}${SEARCH_HEADING}User-agent: OAI-SearchBot|Disallow: /|`,
    );
  });

  test.each([
    [{ 'OAI-SearchBot': [] }, `|${CHOSEN}${agentLines(['GPTBot', 'CCBot'])}Disallow: /|`],
    [{ GPTBot: [], CCBot: [] }, `|${SEARCH_HEADING}User-agent: OAI-SearchBot|Disallow: /|`],
    [{ GPTBot: [], CCBot: [], 'OAI-SearchBot': [] }, ''],
  ])('a heading goes with the last of its crawlers: %j', (blocks, rest) => {
    expect(edited(merged, blocks)).toBe(STAR + rest);
  });

  test('a crawler joins those of its own purpose', () => {
    const joined = edited(merged, { ClaudeBot: ['/'], PerplexityBot: ['/'] });
    expect(joined).toContain(`${CHOSEN}${agentLines(['GPTBot', 'CCBot', 'ClaudeBot'])}`);
    expect(joined).toContain(`${SEARCH_HEADING}${agentLines(['OAI-SearchBot', 'PerplexityBot'])}`);
  });

  test('the user’s groups and rules stay apart from the policy’s', () => {
    const text = 'User-agent: GPTBot|Disallow: /docs/||User-agent: CCBot|Disallow: /|';
    expect(chosen(tidied(chosen(text, trainingOff)), trainingOn)).toBe(text);
  });
});
