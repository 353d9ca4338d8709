import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PathSet } from '../../../src/site/import/pathSet.ts';

test('gives back each list’s distinct paths in order, with their ids', () => {
  const path = fc.string({ unit: fc.constantFrom('/', 'a', '!', '~'), minLength: 1, maxLength: 9 });
  const folder = fc.constantFrom('', '/shop/shoes/', '/shop/shirts/and/ties/', `/${'a'.repeat(70)}`);
  const inFolder = fc.tuple(folder, path).map((parts) => parts.join(''));
  const entries = fc.array(fc.tuple(fc.constantFrom(0, 1, 10, 300), inFolder), {
    maxLength: 600,
    size: 'max',
  });
  fc.assert(
    fc.property(entries, (added) => {
      const set = new PathSet();
      const lists = new Map();
      for (const [list, one] of added)
        lists.set(list, (lists.get(list) ?? new Map()).set(one, set.add(list, one)));
      const expected = [...lists]
        .sort(([a], [b]) => a - b)
        .map(([list, ids]) => {
          const sorted = [...ids.keys()].sort((a, b) => (a < b ? -1 : 1));
          return { list, paths: sorted.join('\n'), ids: Uint32Array.from(sorted, (one) => ids.get(one)) };
        });
      expect([...set.drain()]).toEqual(expected);
    }),
    { numRuns: 100 },
  );
});

test('finds a path that may not be new, but only whole and in its own list', () => {
  const set = new PathSet();
  const path = '/shop/shoes/red?size=42';
  const ids = new Map([1, 4, 8, 9, 23].map((to) => [to, set.add(1, path.slice(0, to))]));
  for (let to = 0; to <= path.length; to++) {
    expect(set.add(1, path.slice(0, to), false)).toBe(ids.get(to) ?? -1);
    expect(set.add(0, path.slice(0, to), false)).toBe(-1);
  }
});
