import fc from 'fast-check';
import { expect, test } from 'vitest';
import { map, stillMap } from '../../../src/analysis/map.ts';
import { matcherFor, parse } from '../../../src/index.ts';
import { canOpen, nameWithin, ROOT_PLACE } from '../../../src/site/map/areas.ts';
import { neighbourOf, tilesOf } from '../../../src/site/map/tiles.ts';
import { finish } from '../../../src/site/slices.ts';
import { pasted, siteOfTexts, VIEWPOINT } from './siteViews.ts';

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const SHOP = [
  '/',
  '/cart/',
  ...times(30, (at) => `/p/${at}`),
  ...times(4, (at) => `/c/${at}`),
  ...times(40, (at) => `/c/${at % 4}?sort=${at}`),
  ...times(20, (at) => `/c/${at % 4}?price=${at}&sort=1`),
  ...times(10, (at) => `/search?q=${at}`),
];

const draw = (subject, view = {}) =>
  finish(map(subject, { ...VIEWPOINT, place: ROOT_PLACE, measure: 'urls', text: '', ...view })).root;
const sizes = (area) =>
  Object.fromEntries(area.children.map((child) => [nameWithin(child, area), child.weight]));
const leavesOf = (area) => (area.children.length > 0 ? area.children.flatMap(leavesOf) : [area]);

test('folders hold their pages, and URLs with a query are grouped by parameter', async () => {
  const root = draw(await pasted(SHOP));
  expect(sizes(root)).toEqual({ 'c/': 64, 'p/': 30, 'search?q': 10, '/': 1, 'cart/': 1 });
  expect(sizes(root.children[0])).toMatchObject({ '?sort': 40, '?price': 20 });
});

test('an area says what the draft changes, and keeps its place', async () => {
  const subject = await pasted(SHOP, 'User-agent: *\nDisallow: /cart/');
  const edited = { ...subject, file: parse('User-agent: *\nDisallow: /*?sort=1') };
  const partsOf = (area) => area.parts.map(({ answer, isChanged, urls }) => [answer, isChanged, urls]);
  expect(partsOf(draw(edited))).toEqual([
    ['indexable', false, 94],
    ['blocked', true, 11],
    ['indexable', true, 1],
  ]);
  expect(leavesOf(draw(edited)).map(({ path }) => path)).toEqual(
    leavesOf(draw(subject)).map(({ path }) => path),
  );
});

test('a parameter opens to its pages, and a page to its URLs', async () => {
  const subject = await pasted(SHOP);
  const sorted = draw(subject, { place: { kind: 'folder', path: '/c/', parameter: 'price' } });
  expect(sizes(sorted)).toEqual({ 0: 5, 1: 5, 2: 5, 3: 5 });
  const { kind, path, parameter } = sorted.children[0];
  expect(Object.keys(sizes(draw(subject, { place: { kind, path, parameter } })))).toContain(
    '?price=4&sort=1',
  );
});

test('areas can be sized by clicks', async () => {
  const subject = await siteOfTexts(['Page,Clicks\n/a,90\n/b,10\n/c,0\n']);
  expect(sizes(draw(subject, { measure: 'clicks' }))).toEqual({ a: 90, b: 10 });
});

test('every URL lies in one area with the matcher’s verdict, and an opened area holds at least its own', async () => {
  const path = fc
    .tuple(
      fc.array(fc.constantFrom('/a', '/b', '/ab', '/'), { minLength: 1, maxLength: 4 }),
      fc.constantFrom('', '', '?x=1', '?x=2&y=1', '?y=1', '?7', '?'),
    )
    .map(([parts, query]) => `/s${parts.join('')}${query}`);
  const text = 'User-agent: *\nDisallow: /s/a\nAllow: /s/a/b\nDisallow: /*y=';
  const verdictOf = matcherFor(parse(text), 'Googlebot');
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(path, { minLength: 1, maxLength: 150, size: 'max' }), async (paths) => {
      const subject = await pasted(paths, text);
      const leaves = leavesOf(draw(subject));
      const parts = leaves.flatMap((leaf) => leaf.parts);
      const total = (some) => some.reduce((sum, { urls }) => sum + urls, 0);
      expect(total(parts)).toBe(paths.length);
      expect(total(parts.filter(({ answer }) => answer === 'blocked'))).toBe(
        paths.filter((each) => !verdictOf(each).allowed).length,
      );
      for (const { example, answer } of parts) expect(verdictOf(example).allowed).toBe(answer !== 'blocked');
      for (const leaf of leaves.filter(canOpen))
        expect(draw(subject, { place: leaf }).urls).toBeGreaterThanOrEqual(leaf.urls);
    }),
    { numRuns: 30 },
  );
});

test('the arrow keys reach every tile', async () => {
  const tiles = tilesOf(draw(await pasted(SHOP)), 470, 560);
  const reached = new Set([tiles[0]]);
  for (const tile of reached)
    for (const way of ['Up', 'Down', 'Left', 'Right'])
      reached.add(neighbourOf(tiles, tile, `Arrow${way}`) ?? tile);
  expect(reached.size).toBe(tiles.length);
});

test('the report’s map counts what only people requested, and masks secrets', async () => {
  const request = (path, agent) =>
    `192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 5 "-" "${agent}"\n`;
  const log = [
    ...[...SHOP, '/u/ana@example.org', '/reset/kiwi/a', '/reset/kiwi/b'].map((path) =>
      request(path, 'Googlebot/2.1'),
    ),
    ...times(50, (at) => request(`/patients/${at}`, 'Mozilla/5.0 (Windows NT 10.0) Firefox/130.0')),
  ];
  const still = finish(stillMap(await siteOfTexts([log.join('')])));
  expect([still.root.urls, still.unnamed]).toEqual([109, 50]);
  expect(JSON.stringify(still)).not.toMatch(/patients|ana@|kiwi/);
});
