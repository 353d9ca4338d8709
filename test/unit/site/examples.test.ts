import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matcherFor } from '../../../src/crawlers/matcher.ts';
import { parse } from '../../../src/robots/parse.ts';
import { examplePaths } from '../../../src/site/verdicts/examples.ts';
import { patterns } from '../../support/arbitraries.ts';

function examplesOf(pattern) {
  const file = parse(`User-agent: *\nDisallow: ${pattern}`);
  const matcher = matcherFor(file, 'Googlebot');
  const paths = examplePaths(file, 'page');
  return {
    blocked: paths.filter((path) => !matcher(path).allowed),
    open: paths.filter((path) => matcher(path).allowed),
  };
}

test.each([
  ['', [], []],
  ['/admin/', ['/admin/page'], []],
  ['/en', ['/en'], []],
  ['/Athletic*access_token', ['/Athletic-page-access_token'], []],
  ['/*.pdf$', ['/page.pdf'], []],
  ['/*?sort=', ['/page?sort=1'], []],
  ['/*&sort=', ['/page?a=1&sort=1'], []],
  ['/*sid=', ['/page?sid=1'], []],
  ['/*?', ['/page?a=1'], []],
  ['*/print/', ['/print/page'], []],
  ['/año/', ['/a%C3%B1o/page'], []],
  ['admin/', [], ['/admin/page']],
  ['https://example.com/a/', [], ['/a/page']],
])('the examples of "%s"', (pattern, blocked, open) => {
  expect(examplesOf(pattern)).toEqual({ blocked, open: ['/', ...open] });
});

test('a rule that can match has an example that it matches', () => {
  // No request path holds a dot segment.
  const possible = patterns.filter((pattern) => /^[/*]/.test(pattern) && !/[/*]\.+($|[/?$*])/.test(pattern));
  fc.assert(fc.property(possible, (pattern) => examplesOf(pattern).blocked.length > 0));
});

test('a huge file gets examples for its first rules and for those being written', () => {
  const baseline = `User-agent: *\n${Array.from({ length: 2000 }, (_, n) => `Disallow: /${n}/\n`).join('')}`;
  const paths = examplePaths(parse(`${baseline}Disallow: /new/`), 'page', parse(baseline));
  expect(paths).toEqual(expect.arrayContaining(['/0/page', '/new/page']));
  expect(paths).not.toContain('/1999/page');
});
