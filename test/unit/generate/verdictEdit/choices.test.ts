import { expect, test } from 'vitest';
import { audiencesOf, coveragesOf } from '../../../../src/generate/verdictEdit/choices.ts';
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
    ['page /v1.2,/.env', 'anyQuery /v1.2,/.env'],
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
  ['AdsBot-Google', ['only', 'all']],
  ['Brave', ['group', 'all']],
])('whom a rule for %s can be for', (agent, expected) => {
  expect(audiencesOf(parse('User-agent: *\nDisallow: /a\nUser-agent: GPTBot\nDisallow: /'), agent)).toEqual(
    expected,
  );
});
