import { expect, it } from 'vitest';
import { requestTableOf } from '../../../src/site/sources/requests.ts';
import { sourceOfPaths, unpackSource } from '../../../src/site/sources/source.ts';
import { packSource } from '../../../src/workspace/packSource.ts';

it.each([0, 3, 150_000])('packs and unpacks a source of %i paths', async (count) => {
  const paths = Array.from({ length: count }, (_, at) => `/page?q=\\${at}`);
  const { lists, ...rest } = sourceOfPaths('"quoted".txt', 'list', paths);
  const asset = {
    origin: 'https://example.com',
    kind: 'asset',
    count: 1,
    paths: '/a.jpg',
    columns: { hits: { values: [2] } },
  };
  const source = { ...rest, lists: [...lists, asset] };
  expect(await unpackSource(packSource(source))).toEqual(source);
});

it.each([[[]], [[0]], [[0, 9, 10, 2 ** 31 - 1]], [[7, 2 ** 31]], [[1, 2 ** 53 + 2, 1e300]]])(
  'packs and unpacks requests of %j bytes',
  async (bytes) => {
    const { lists, ...rest } = sourceOfPaths('access.log', 'log', ['/a']);
    const requests = requestTableOf(['*'], (field) => (field === 'bytes' ? bytes : bytes.map(() => 0)));
    const withRequests = (table) => ({ ...rest, lists: [{ ...lists[0], requests: table }] });
    const packed = packSource(withRequests({ ...requests, bytes: Float64Array.from(bytes) }));
    expect(await unpackSource(packed)).toEqual(withRequests(requests));
  },
);
