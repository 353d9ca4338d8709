import { readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { originOf, requestPath } from '../../src/robots/url.ts';
import { corpusPath } from '../support/files.ts';
import { indexabilitiesIn, read } from '../support/importing.ts';

const CONCLUSIONS = {
  '': 'indexable',
  'Client Error': 'error',
  'Server Error': 'error',
  Redirected: 'redirect',
  noindex: 'noindex',
  Canonicalised: 'canonicalised',
};
const [ADDRESS, STATUS, VERDICT, CONCLUSION] = [0, 2, 4, 5];

it.each(readdirSync(corpusPath('crawls')))('agrees with every fetched row of %s', async (name) => {
  const bytes = readFileSync(corpusPath(`crawls/${name}`));
  const table = Papa.parse(bytes.toString().trim()).data;
  const fetched = table.slice(1).filter((row) => row[STATUS] !== '0');
  const expected = Object.fromEntries(
    fetched.map((row) => [originOf(row[ADDRESS]) + requestPath(row[ADDRESS]), CONCLUSIONS[row[CONCLUSION]]]),
  );
  expect(Object.keys(expected)).toHaveLength(fetched.length);

  const withoutConclusions = Papa.unparse(table.map((row) => row.toSpliced(VERDICT, 2)));
  for (const file of [bytes, withoutConclusions])
    expect(indexabilitiesIn((await read(file)).source, 'Googlebot', ['page', 'asset'])).toMatchObject(
      expected,
    );
});
