import { describe, expect, test } from 'vitest';
import { layoutAt } from '../../../../src/editing/layout.ts';
import { refusalOf } from '../../../../src/generate/form/formEdit.ts';
import * as groups from '../../../../src/generate/form/groupEdits.ts';
import { exceptionTo, meaningOf } from '../../../../src/generate/form/meaning.ts';
import { writePath } from '../../../../src/generate/form/pathField.ts';
import * as rules from '../../../../src/generate/form/ruleEdits.ts';
import { acceptTyping, setValue } from '../../../../src/generate/form/valueEdits.ts';
import { applyEdits } from '../../../../src/robots/edits/textEdit.ts';
import { lineAt, parse } from '../../../../src/robots/parse.ts';

/** Runs an action on a line of a text, in which `|` stands for a line end. */
function edited(text, number, action) {
  const file = parse(text.replaceAll('|', '\n'));
  const edit = action({ file, group: layoutAt(file, number), line: lineAt(file, number) });
  return edit && applyEdits(file.text, edit.edits ?? edit).replaceAll('\n', '|');
}

const deleteRule = ({ file, group, line }) => rules.deleteRule(file, group, line);

describe('groups never merge by accident', () => {
  test('the last rule of a group is emptied, not removed', () => {
    expect(edited('User-agent: a|Disallow: /x|User-agent: b|Disallow: /', 2, deleteRule)).toBe(
      'User-agent: a|Disallow:|User-agent: b|Disallow: /',
    );
    expect(edited('User-agent: a|Disallow:|User-agent: b|Disallow: /', 2, deleteRule)).toBeNull();
    expect(edited('User-agent: a|Disallow: /x|', 2, deleteRule)).toBe('User-agent: a|');
  });

  test('the empty rule is an Allow where a Disallow would reopen the site to Yandex', () => {
    expect(edited('User-agent: *|Disallow: /x|User-agent: *|Disallow: /', 2, deleteRule)).toBe(
      'User-agent: *|Allow:|User-agent: *|Disallow: /',
    );
  });

  test('a group with no rule is closed before another follows it', () => {
    expect(
      edited('User-agent: *|Crawl-delay: 4||Sitemap: s|', 1, ({ file }) => groups.addGroup(file, 'b')),
    ).toBe('User-agent: *|Crawl-delay: 4|Disallow:||User-agent: b|Disallow:||Sitemap: s|');
    expect(
      edited('|# A|User-agent: a|Disallow: /||# B|User-agent: b', 7, ({ file, group }) =>
        groups.moveGroup(file, group, -1),
      ),
    ).toBe('|# B|User-agent: b|Disallow:||# A|User-agent: a|Disallow: /');
  });

  test('a group keeps its only crawler', () => {
    expect(
      edited('User-agent: a|Disallow: /', 1, ({ file, group, line }) =>
        groups.removeAgent(file, group, line),
      ),
    ).toBeNull();
  });

  test('an edit under a line that only Google reads is refused, and the line is named', () => {
    const file = parse('User-agent: *\nDisallow: /a\nUseragent: Googlebot\nDisallow: /b');
    const add = (line) => writePath({ file, group: layoutAt(file, line), rule: null, allow: false }, '/c');
    expect(refusalOf(file, add(4)).line).toBe(3);
    expect(refusalOf(file, add(1))).toBeNull();
  });
});

describe('comments go with what they are about', () => {
  const down = ({ file, group }) => groups.moveGroup(file, group, 1);
  const [A, B] = ['User-agent: *|Disallow: /a', 'User-agent: BadBot|Disallow: /'];

  test.each([
    ['the file’s header stays', `# Our site|${A}||${B}`, 2, `# Our site|${B}||${A}`],
    [
      'a group’s comment stays apart from the header',
      `# Our site|${A}||# Rude|${B}`,
      2,
      `# Our site||# Rude|${B}||${A}`,
    ],
    [
      'a first comment that names the crawler is its own',
      `# No BadBot|${B}||${A}`,
      2,
      `${A}||# No BadBot|${B}`,
    ],
    ['a comment that reaches the top does not become a header', `${A}||# Rude|${B}`, 1, `|# Rude|${B}||${A}`],
    ['and goes back as it came', `|# Rude|${B}||${A}`, 3, `${A}||# Rude|${B}`],
  ])('%s', (_, before, line, after) => expect(edited(before, line, down)).toBe(after));

  test('a moved rule takes the comment above it, and parts no other from its own', () => {
    const [first, second] = ['# Staff|Disallow: /a', '# Shop|Disallow: /b # old'];
    const move =
      (to) =>
      ({ file, line }) =>
        rules.moveRule(file, line, lineAt(file, to));
    expect(edited(`User-agent: *|${first}|${second}`, 3, move(5))).toBe(`User-agent: *|${second}|${first}`);
    expect(edited(`User-agent: *|${first}|${second}`, 5, move(3))).toBe(`User-agent: *|${second}|${first}`);
  });
});

test('deleting a group keeps its comments, sitemaps and unknown lines, and leaves no double gap', () => {
  const remove = ({ file, group }) => groups.deleteGroup(file, group);
  expect(edited('# A|User-agent: a|Sitemap: s|Foo: b|Disallow: / # why|Crawl-delay: 1|', 2, remove)).toBe(
    '# A|Sitemap: s|Foo: b|# why|',
  );
  expect(edited('User-agent: a|Allow: /||User-agent: b|Allow: /||Sitemap: s', 4, remove)).toBe(
    'User-agent: a|Allow: /||Sitemap: s',
  );
});

test.each([
  ['  disallow:/a  # why', '/ab', '  disallow:/ab  # why'],
  ['Disallow: /a # why', '', 'Disallow:  # why'],
  ['Disallow:  # why', '/b', 'Disallow: /b # why'],
  ['Disallow:# why', '/b', 'Disallow: /b # why'],
  ['Disallow:', '/b', 'Disallow: /b'],
  ['Disallow /a', '', 'Disallow: '],
])('setting the value of %j to %j gives %j', (text, value, expected) => {
  expect(edited(text, 1, ({ file, line }) => setValue(file, line, value))).toBe(expected);
});

test.each([
  ['/a', '/a#', '/a%23'],
  ['/a', '/a\nDisallow: /', '/aDisallow:%20/'],
  ['/a b', '/a bc', '/a bc'],
  ['/a', '/a ', '/a'],
  ['/a', '/a b', '/a%20b'],
  ['/go?to=', '/go?to=https://example.com/x', '/go?to=https://example.com/x'],
])('a path changed from %j to %j becomes %j', (old, typed, expected) => {
  expect(acceptTyping(old, typed, 'url')).toBe(expected);
});

test.each([
  ['', 'nothing'],
  ['/*', 'site'],
  ['/$', 'home'],
  ['/a/*', 'folder'],
  ['/a', 'prefix'],
  ['/a$', 'page'],
  ['a/', 'unrooted'],
  ['/*?', 'queries'],
  ['/*?sort=', 'firstParameter'],
  ['/*&sort=*', 'laterParameter'],
  ['*.pdf$', 'endsWith'],
  ['/*.pdf', 'contains'],
  ['/a/*/b', 'wildcard'],
  ['/a/*.pdf$', 'anchoredWildcard'],
])('%j means %s', (pattern, kind) => {
  expect(meaningOf(pattern).kind).toBe(kind);
});

test('an Allow is an exception to the nearest Disallow above it in the site', () => {
  const file = parse('User-agent: *\nDisallow: /a/\nDisallow: /\nAllow: /a/b\nDisallow: /c');
  expect([4, 5].map((line) => exceptionTo(layoutAt(file, 1), lineAt(file, line))?.number)).toEqual([
    2,
    undefined,
  ]);
});
