import { describe, expect, test } from 'vitest';
import { blockOrAllow } from '../../../../src/generate/blockOrAllow/blockOrAllow.ts';
import { ruleTarget } from '../../../../src/generate/blockOrAllow/choices.ts';
import { keepOpen } from '../../../../src/generate/blockOrAllow/keepOpen.ts';
import { applyEdits } from '../../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../../src/robots/parse.ts';
import { sharedAndOwn } from '../../../support/robotsTexts.ts';

/** `what` is a kind of target and its subject. In texts, `|` is a line end. */
function run(text, verdict, what, agents = 'all', inPlace = false) {
  const before = text.replaceAll('|', '\n');
  const targets = what.split(', ').map((target) => ruleTarget(...target.split(' ')));
  const result = blockOrAllow(parse(before), { targets, allow: verdict === 'allow', agents, inPlace });
  return result.ok
    ? { ...result, text: applyEdits(before, result.edits).replaceAll('\n', '|') }
    : result.refusal;
}

const STAR = 'User-agent: *|';

describe('the rules written', () => {
  test.each([
    ['Disallow: /x|', 'block', 'page /a', 'Disallow: /x|Disallow: /a$|'],
    ['Disallow:|', 'block', 'folder /a/', 'Disallow: /a/|'],
    ['  Disallow: /x', 'block', 'fileType pdf', '  Disallow: /x|  Disallow: /*.pdf$'],
    ['Disallow:', 'block', 'parameter sort', 'Disallow: /*?sort=|Disallow: /*&sort='],
    ['Disallow:', 'block', 'folder /a/, page /a/b, page /c', 'Disallow: /a/|Disallow: /c$'],
    ['Disallow:', 'block', 'page /a$', 'Disallow: /a$$'],
    ['Allow: /a/b # why|Allow: /c', 'block', 'folder /a/', '# why|Allow: /c|Disallow: /a/'],
    ['Allow: /*.pdf$', 'block', 'folder /docs/', 'Allow: /*.pdf$|Disallow: /docs/|Disallow: /docs/*.pdf$'],
    ['Allow: /|', 'block', 'page /', 'Disallow: /$|'],
    ['Disallow: /a/', 'allow', 'page /a/b', 'Disallow: /a/|Allow: /a/b$'],
    ['Disallow: /a/||User-agent: X|Allow: /', 'allow', 'folder /a/', 'Disallow:||User-agent: X|Allow: /'],
    ['Disallow: /includes/', 'allow', 'fileType css', 'Disallow: /includes/|Allow: /includes/*.css$'],
    ['Disallow: /a', 'block', 'folder /a/', 'Disallow: /a'],
  ])('%s: %s %s', (rules, verdict, what, expected) => {
    expect(run(STAR + rules, verdict, what)).toMatchObject({ text: STAR + expected, sideEffects: [] });
  });

  test('many rules in the way are outranked by one, lengthened with *', () => {
    const text = `User-agent: GPTBot|${Array.from({ length: 20 }, (_, n) => `Disallow: /folder-${n}/|`).join('')}`;
    expect(run(text, 'allow', 'fileType css', ['GPTBot']).text).toBe(`${text}Allow: /*****.css$|`);
  });

  test('untouched lines keep their ends', () => {
    const file = parse('User-agent: *\r\nDisallow: /a/\r\nDisallow: /b/\r\n');
    const { edits } = blockOrAllow(file, {
      targets: [ruleTarget('folder', '/a/')],
      allow: true,
      agents: 'all',
    });
    expect(edits).toEqual([{ from: 15, to: 30, insert: '' }]);
  });
});

describe('the group', () => {
  test('a new one inherits rules and Crawl-delay, and lists the crawlers that fall back on it', () => {
    const result = run(`${STAR}Disallow: /x|Crawl-delay: 5||Sitemap: /s|`, 'block', 'folder /a/', [
      'googlebot',
    ]);
    expect(result.text).toBe(
      `${STAR}Disallow: /x|Crawl-delay: 5||User-agent: Googlebot|Disallow: /x|Disallow: /a/|Crawl-delay: 5||Sitemap: /s|`,
    );
    expect(result.newGroups).toEqual(['Googlebot']);
    expect(result.alsoAffected).toEqual(expect.arrayContaining(['Googlebot-Image', 'Applebot']));
    expect(result.alsoAffected).not.toContain('bingbot');
  });

  test('a crawler leaves a group that it shares', () => {
    expect(
      run('User-agent: CCBot|User-agent: GPTBot|Disallow: /x|', 'allow', 'page /x', ['GPTBot']),
    ).toMatchObject({
      text: 'User-agent: CCBot|Disallow: /x||User-agent: GPTBot|Disallow: /x|Allow: /x$|',
      alsoAffected: [],
    });
  });

  test('in place, those who share it are listed', () => {
    const result = run(
      'User-agent: CCBot|User-agent: GPTBot|Disallow: /x|',
      'block',
      'page /a',
      ['GPTBot'],
      true,
    );
    expect(result).toMatchObject({ newGroups: [], alsoAffected: ['CCBot'] });
  });

  test('a last group with no rules is not merged into', () => {
    expect(
      run(`${STAR}Disallow: /x||User-agent: Slow|Crawl-delay: 9`, 'block', 'page /a', ['GPTBot']).text,
    ).toBe(
      `${STAR}Disallow: /x||User-agent: GPTBot|Disallow: /x|Disallow: /a$||User-agent: Slow|Crawl-delay: 9`,
    );
  });

  test('all crawlers: every group and *, but no training preference, and no one who ignores *', () => {
    const text = 'User-agent: __usage_ai-training|Allow: /||User-agent: bingbot|Disallow: /x|';
    const result = run(text, 'block', 'folder /a/');
    expect(result.text).toBe(`${text}Disallow: /a/||${STAR}Disallow: /a/|`);
    expect(result.unreached).toContain('AdsBot-Google');
  });
});

test.each([
  ['Disallow:', 'block', 'page /a*b', { cause: 'star', pattern: '/a*b$' }],
  ['Disallow: /a/|Allow: /a/b.php', 'block', 'page /a/b.php', { cause: 'removed', pattern: '/a/b.php' }],
  ['Disallow: /a/', 'allow', 'page /a/index.html', { cause: 'index-page', pattern: '/a/$' }],
])('lists what else it catches in %s: %s %s', (rules, verdict, what, sideEffect) => {
  expect(run(STAR + rules, verdict, what).sideEffects).toEqual([sideEffect]);
});

const manyFolders = (count) => Array.from({ length: count }, (_, n) => `Disallow: /folder-${n}/|`).join('');

test.each([
  ['no-token', STAR, 'block', 'page /a', ['Brave'], null],
  ['no-token', STAR, 'block', 'page /a', ['Bot\nDisallow: /'], null],
  ['robots-txt', STAR, 'block', 'page /robots.txt', 'all', null],
  ['too-long', STAR, 'block', `page /${'a'.repeat(1100)}`, 'all', null],
  ['too-large', STAR + manyFolders(12_000), 'block', 'page /a', ['GPTBot'], null],
  ['too-intricate', sharedAndOwn(800), 'block', 'folder /x/', 'all', null],
  ['too-many-rules', STAR + manyFolders(300), 'allow', 'fileType css', 'all', null],
  ['outranked', `${STAR}Disallow: /*a*b*`, 'allow', 'page /ab', ['GPTBot'], 2],
  ['outranked', `${STAR}Disallow: /|Allow: /a/`, 'block', 'page /a/', 'all', 3],
  [
    'changes-more',
    'User-agent: Googlebot|Disalow: /x|User-agent: GPTBot|Disallow: /y',
    'block',
    'page /a',
    ['GPTBot'],
    2,
  ],
])('refuses: %s (%#)', (reason, text, verdict, what, agents, line) => {
  expect(run(text, verdict, what, agents)).toMatchObject({ reason, line });
});

describe('it writes no more than a person would', () => {
  const RULES = 'Disallow: /a/|Disallow: /a/|Disallow: /a/b|Disallow: /c/d|Crawl-delay: 5|';

  test.each([
    [`${STAR}${RULES}`, `${STAR}${RULES}|User-agent: AhrefsBot|Disallow: /|`],
    [`${STAR}User-agent: AhrefsBot|${RULES}`, `${STAR}${RULES}|User-agent: AhrefsBot|Disallow: /|`],
  ])('a crawler is shut out in two lines: %s', (before, text) => {
    expect(run(before, 'block', 'folder /', ['AhrefsBot'])).toMatchObject({ text, newGroups: [] });
  });

  test('a copy leaves out needless rules, and a second crawler shares it', () => {
    const { text } = run(STAR + RULES, 'block', 'folder /c/', ['AhrefsBot']);
    expect(run(text, 'block', 'folder /c/', ['SemrushBot']).text).toBe(
      `${STAR}${RULES}|User-agent: AhrefsBot|User-agent: SemrushBot|Disallow: /a/|Disallow: /c/|Crawl-delay: 5|`,
    );
  });
});

test('a block keeps some pages open, to those who could fetch them', () => {
  const before = 'User-agent: *\nDisallow: /a/old\nUser-agent: X\nDisallow: /\n';
  const request = { targets: [ruleTarget('folder', '/a/')], allow: false, agents: 'all' };
  const { edits } = keepOpen(parse(before), blockOrAllow(parse(before), request).edits, ['/a/b', '/a/old']);
  expect(applyEdits(before, edits)).toBe(before.replace('old\n', 'old\nDisallow: /a/\nAllow: /a/b$\n'));
});
