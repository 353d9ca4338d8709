import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RequestRows } from '../../../../src/site/logs/requestRows.ts';

test('has one row for each URL and visit, in whatever order the days come', () => {
  const request = fc.record({ url: fc.nat(70), visit: fc.nat(8), bytes: fc.nat(2 ** 30) });
  fc.assert(
    fc.property(fc.array(request, { maxLength: 2000, size: 'max' }), (requests) => {
      const rows = new RequestRows();
      const sums = new Map();
      for (const { url, visit, bytes } of requests) {
        rows.add(20_000 + (visit % 3), url, visit, 1, bytes);
        const [count, sum] = sums.get(`${url} ${visit}`) ?? [0, 0];
        sums.set(`${url} ${visit}`, [count + 1, sum + bytes]);
      }
      const rowAt = (_, row) => [`${rows.url[row]} ${rows.visit[row]}`, [rows.count[row], rows.bytes[row]]];
      expect(Array.from({ length: rows.size }, rowAt)).toEqual([...sums]);
    }),
    { numRuns: 30 },
  );
});
