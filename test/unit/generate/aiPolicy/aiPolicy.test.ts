import { describe, expect, test } from 'vitest';
import {
  parseFolders,
  rescoped,
  stateOf,
  usualScope,
  withPurpose,
  withScope,
} from '../../../../src/generate/aiPolicy/aiPolicy.ts';
import { aiPolicyEdit } from '../../../../src/generate/aiPolicy/aiPolicyEdit.ts';
import { hasExceptions, isShutOut, readAiPolicy } from '../../../../src/generate/aiPolicy/readAiPolicy.ts';
import { AI_AGENTS, AI_PURPOSES, SIGNALS, tokensOf } from '../../../../src/generate/aiPolicy/subjects.ts';
import { tidy } from '../../../../src/generate/tidy/tidy.ts';
import { lint } from '../../../../src/lint/lint.ts';
import { applyEdits } from '../../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../../src/robots/parse.ts';

/** In texts, `|` is a line end. */
const fileOf = (text) => parse(text.replaceAll('|', '\n'));

function edited(text, change) {
  const file = fileOf(text);
  const policy = readAiPolicy(file);
  const { edits } = aiPolicyEdit(
    file,
    typeof change === 'function' ? change(policy) : { ...policy, ...change },
  );
  return applyEdits(file.text, edits).replaceAll('\n', '|');
}

const STAR = 'User-agent: *|Disallow: /admin/|Allow: /admin/ajax|';
const HEADING = '# AI policy: training|';
const agentLines = (tokens) => tokens.map((token) => `User-agent: ${token}|`).join('');

describe('reading', () => {
  test.each([
    ['User-agent: gptbot/1.0|Disallow: /*', ['/']],
    ['User-agent: GPTBot|Disallow: /b/|Disallow: /a/|Disallow: /a/x/|Disallow: /page', ['/a/', '/b/']],
    [`${STAR}User-agent: GPTBot|Disallow: /admin/|Allow: /admin/ajax|Disallow: /a/`, ['/a/']],
    ['User-agent: GPTBot|Allow: /|Disallow: /', []],
    [STAR, []],
  ])('%s', (text, scope) => {
    expect(readAiPolicy(fileOf(text)).GPTBot).toEqual(scope);
  });

  test('a purpose is allowed, blocked or mixed, in the scope that most blocks have', () => {
    const policy = readAiPolicy(
      fileOf(`${agentLines(tokensOf('ai-search'))}Disallow: /a/|User-agent: CCBot|Disallow: /`),
    );
    expect(AI_PURPOSES.map((purpose) => stateOf(policy, purpose))).toEqual([
      'mixed',
      'blocked',
      'allowed',
      'allowed',
    ]);
    expect(usualScope(policy)).toEqual(['/a/']);
  });

  test('exceptions, and a block that comes from *', () => {
    const file = fileOf(
      'User-agent: *|Disallow: /|User-agent: CCBot|Disallow: /|Allow: /a|User-agent: YouBot|Allow: /',
    );
    const agents = ['GPTBot', 'CCBot', 'YouBot'];
    expect(agents.map((agent) => isShutOut(file, agent))).toEqual([true, true, false]);
    expect(agents.map((agent) => hasExceptions(file, agent))).toEqual([false, true, false]);
  });

  test('signals', () => {
    const text =
      'User-agent: *|Content-Signal: ai-train = no,ai-input=yes|Content-Usage: /a/ train-ai=n|Allow: /';
    expect(SIGNALS.map(({ id }) => readAiPolicy(fileOf(text))[id])).toEqual([['/'], [], ['/a/'], []]);
  });

  test('typed folders', () => {
    expect(parseFolders(' año\n\nhttps://example.com/b c/\n/año/x')).toEqual({
      folders: ['/a%C3%B1o/', '/b%20c/'],
      invalid: null,
    });
    expect(parseFolders('/a/\n/*.pdf').invalid).toBe('/*.pdf');
  });
});

describe('blocking', () => {
  test('a purpose takes one group', () => {
    expect(edited(`${STAR}|Sitemap: /s|`, (policy) => withPurpose(policy, 'ai-training', ['/']))).toBe(
      `${STAR}|${HEADING}${agentLines(tokensOf('ai-training'))}Disallow: /||Sitemap: /s|`,
    );
  });

  test('chosen folders come after the rules and delay of *', () => {
    expect(edited(`${STAR}Crawl-delay: 2|`, { GPTBot: ['/a/'] })).toBe(
      `${STAR}Crawl-delay: 2||${HEADING}User-agent: GPTBot|Disallow: /admin/|Allow: /admin/ajax|Disallow: /a/|Crawl-delay: 2|`,
    );
  });

  test('one more crawler joins its purpose’s group', () => {
    expect(edited(edited('', { GPTBot: ['/'] }), { CCBot: ['/'] })).toBe(
      `${HEADING}${agentLines(['GPTBot', 'CCBot'])}Disallow: /|`,
    );
  });

  test('from folders to the whole site leaves one rule', () => {
    expect(edited(edited(STAR, { GPTBot: ['/a/'] }), (policy) => rescoped(policy, ['/']))).toBe(
      edited(STAR, { GPTBot: ['/'] }),
    );
  });

  test('a crawler’s own group is edited where it stands', () => {
    expect(edited('# Ours|User-agent: GPTBot|Allow: / # welcome|', { GPTBot: ['/'] })).toBe(
      '# Ours|User-agent: GPTBot|# welcome|Disallow: /|',
    );
  });

  test('a crawler leaves a group that it shares with a search engine', () => {
    expect(edited('User-agent: Googlebot|User-agent: GPTBot|Allow: /|', { GPTBot: ['/'] })).toBe(
      `User-agent: Googlebot|Allow: /||${HEADING}User-agent: GPTBot|Disallow: /|`,
    );
  });

  test.each([[['/']], [['/a/', '/b/']]])('everything at once in %j lints clean', (scope) => {
    const text = edited(STAR, (policy) =>
      withScope(policy, [...AI_AGENTS, ...SIGNALS.map(({ id }) => id)], scope),
    );
    const ids = (file) => [...new Set(lint(file).map(({ id, severity }) => `${severity} ${id}`))];
    const before = ids(fileOf(STAR));
    // The note on who reads a draft record is the only one that the policy may add.
    expect(ids(fileOf(text)).filter((id) => !before.includes(id) && id !== 'note unsupported-field')).toEqual(
      [],
    );
  });
});

test('refuses when the copy of * would take the file past the size limit', () => {
  const file = fileOf(
    STAR + Array.from({ length: 300 }, (_, n) => `Disallow: /${n}${'a'.repeat(900)}|`).join(''),
  );
  expect(aiPolicyEdit(file, { YandexAdditional: ['/a/'] }).refusal.reason).toBe('too-large');
  expect(aiPolicyEdit(file, { YandexAdditional: ['/'] }).ok).toBe(true);
});

describe('allowing', () => {
  test('a crawler leaves a list that blocks others too', () => {
    expect(edited('User-agent: BadBot|User-agent: GPTBot|Disallow: /|', { GPTBot: [] })).toBe(
      'User-agent: BadBot|Disallow: /|',
    );
  });

  test('a group with records of its own stays, and takes the rules of *', () => {
    expect(edited(`${STAR}|User-agent: GPTBot|Crawl-delay: 9|Disallow: /|`, { GPTBot: [] })).toBe(
      `${STAR}|User-agent: GPTBot|Crawl-delay: 9|Disallow: /admin/|Allow: /admin/ajax|`,
    );
  });

  test('a purpose takes its signals with it', () => {
    const text = edited(STAR, {
      GPTBot: ['/'],
      'ai-train=no': ['/'],
      'train-ai=n': ['/'],
      '__usage_ai-training': ['/'],
    });
    expect(edited(text, (policy) => withPurpose(policy, 'ai-training', []))).toBe(STAR);
  });

  test('what * blocks is never lifted', () => {
    expect(edited('User-agent: *|Disallow: /', { GPTBot: [] })).toBe('User-agent: *|Disallow: /');
  });
});

describe('signals', () => {
  test('go after the last User-agent line of each group that lets a crawler in', () => {
    const text =
      'User-agent: *|User-agent: X|Allow: /|User-agent: bingbot|Allow: /|User-agent: CCBot|Disallow: /';
    const usage = 'Content-Usage: /a/ train-ai=n, ai-use=n|';
    expect(edited(text, { 'train-ai=n': ['/a/'], 'ai-use=n': ['/a/'] })).toBe(
      `User-agent: *|User-agent: X|${usage}Allow: /|User-agent: bingbot|${usage}Allow: /|User-agent: CCBot|Disallow: /`,
    );
  });

  test('keep other labels and the comment', () => {
    const text = (labels) => `User-agent: *|Content-Signal: ${labels} # CDN|Allow: /`;
    expect(edited(text('search=yes, ai-train=yes'), { 'ai-train=no': ['/'] })).toBe(
      text('search=yes, ai-train=no'),
    );
    expect(edited(text('ai-train=no, use=full'), { 'ai-train=no': [] })).toBe(text('use=full'));
  });

  test('get a * group where the file has none', () => {
    expect(edited('', { 'ai-input=no': ['/'] })).toBe(
      '# AI policy: signals|User-agent: *|Content-Signal: ai-input=no|Disallow:|',
    );
  });

  test('the training preference does not inherit *', () => {
    expect(edited(STAR, { '__usage_ai-training': ['/a/'] })).toBe(
      `${STAR}|${HEADING}User-agent: __usage_ai-training|Disallow: /a/|`,
    );
  });
});

test('a folder may be typed as an address with no scheme', () => {
  expect(parseFolders('example.com/news\nblog/drafts').folders).toEqual(['/blog/drafts/', '/news/']);
});

describe('once Tidy has merged its groups', () => {
  const SEARCH_HEADING = '# AI policy: search and answers|';
  const file = fileOf(edited(STAR, { GPTBot: ['/'], CCBot: ['/'], 'OAI-SearchBot': ['/'] }));
  const merged = applyEdits(file.text, tidy(file).edits).replaceAll('\n', '|');

  test('the policy reads the same', () => {
    expect(merged).toBe(
      `${STAR}|${HEADING}${agentLines(['GPTBot', 'CCBot'])}${SEARCH_HEADING}User-agent: OAI-SearchBot|Disallow: /|`,
    );
    expect(readAiPolicy(fileOf(merged))).toEqual(readAiPolicy(file));
  });

  test.each([
    [{ 'OAI-SearchBot': [] }, `|${HEADING}${agentLines(['GPTBot', 'CCBot'])}Disallow: /|`],
    [{ GPTBot: [], CCBot: [] }, `|${SEARCH_HEADING}User-agent: OAI-SearchBot|Disallow: /|`],
    [{ GPTBot: [], CCBot: [], 'OAI-SearchBot': [] }, ''],
  ])('a heading goes with the last of its crawlers: %j', (change, rest) => {
    expect(edited(merged, change)).toBe(STAR + rest);
  });

  test('a crawler joins those of its own purpose', () => {
    const joined = edited(merged, { ClaudeBot: ['/'], PerplexityBot: ['/'] });
    expect(joined).toContain(`${HEADING}${agentLines(['GPTBot', 'CCBot', 'ClaudeBot'])}`);
    expect(joined).toContain(`${SEARCH_HEADING}${agentLines(['OAI-SearchBot', 'PerplexityBot'])}`);
  });
});
