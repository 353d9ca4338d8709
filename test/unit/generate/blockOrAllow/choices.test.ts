import { expect, test } from 'vitest';
import { coveragesOf, readTyped, recipientsOf } from '../../../../src/generate/blockOrAllow/choices.ts';
import { parse } from '../../../../src/robots/parse.ts';

const page = (path) => ({ kind: 'page', path });
const folder = (path) => ({ kind: 'folder', path });

test.each([
  [[page('/')], ['page /', 'anyQuery /']],
  [
    [page('/a/b.pdf?x=1&flag&y=')],
    [
      'page /a/b.pdf?x=1&flag&y=',
      'anyQuery /a/b.pdf',
      'folder /a/',
      'fileType pdf',
      'parameter x',
      'parameter y',
    ],
  ],
  [
    [page('/v1.2'), page('/.env')],
    ['page /v1.2,/.env', 'document v1.2', 'anyQuery /v1.2,/.env'],
  ],
  [[folder('/a/'), page('/b')], ['mixed /a/,/b']],
  [[folder('/a/')], ['folder /a/']],
  [[folder('/')], ['site ']],
])('what a rule can cover (%#)', (nodes, expected) => {
  expect(coveragesOf(nodes).map(({ kind, subjects }) => `${kind} ${subjects.join()}`)).toEqual(expected);
});

test.each([
  ['Googlebot', ['group', 'only', 'all']],
  ['GPTBot', ['only', 'all']],
  ['AhrefsBot', ['only', 'group', 'all']],
  ['AdsBot-Google', ['only', 'all']],
  ['Brave', ['group', 'all']],
])('whom a rule for %s can be for', (agent, expected) => {
  expect(
    recipientsOf(parse('User-agent: *\nDisallow: /a\nUser-agent: GPTBot\nDisallow: /'), agent).map(
      ({ kind }) => kind,
    ),
  ).toEqual(expected);
});

test('a rule for a group of the form is for every crawler that follows it', () => {
  const file = parse('User-agent: *\nDisallow: /a\nUser-agent: Googlebot\nDisallow: /b');
  const [{ names, agents }] = recipientsOf(file, 'GPTBot', 3);
  expect(names).toEqual(['Googlebot']);
  expect(agents).toEqual(expect.arrayContaining(['Googlebot', 'Googlebot-Image']));
  expect(agents).not.toContain('GPTBot');
});

test('a typed list takes each item by its form, and leaves out a line that says the opposite', () => {
  const { targets, rejected } = readTyped('/a.html, /b/\n*.pdf\nAllow: /c/', 'list', false, []);
  expect(targets.flatMap(({ patterns }) => patterns)).toEqual(['/a.html$', '/b/', '/*.pdf$']);
  expect(rejected).toMatchObject([{ line: 3, fault: 'other-verdict' }]);
});
