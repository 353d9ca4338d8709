import { expect, test } from 'vitest';
import { importFile } from '../../../../src/site/import/importFile.ts';
import { unpackSource } from '../../../../src/site/sources/source.ts';
import { readLink, writeLink } from '../../../../src/workspace/link.ts';
import { packSource } from '../../../../src/workspace/packSource.ts';
import { newWorkspace } from '../../../../src/workspace/workspace.ts';

const read = async (text, options = {}) => (await importFile(new Blob([text]), 'list.csv', options)).source;
const referencesIn = (source) => source.lists[0].columns.reference?.texts;

test.each([
  'Case',
  'Case number',
  'Case No.',
  'Ref.',
  'reference',
  'Expediente',
  'Nº de expediente',
  'N.º expediente',
])('a column headed %j holds the references', async (heading) => {
  const source = await read(`${heading};URL\n2026/17;https://a.example/1\n2026/18;https://a.example/2\n`);
  expect(referencesIn(source)).toEqual(['2026/17', '2026/18']);
});

test('another column is kept only when it is chosen', async () => {
  const text = 'URL,Case owner,Case\nhttps://a.example/1,Ana,7\n';
  const withReference = (reference) => read(text, { columns: { url: 0, clicks: null, reference } });
  expect(referencesIn(await read(text))).toEqual(['7']);
  expect(referencesIn(await withReference(1))).toEqual(['Ana']);
  expect(referencesIn(await withReference(null))).toBeUndefined();
});

test('a link has the list and none of its references, even from a row that was skipped', async () => {
  const source = await read(
    'URL,Case\nhttps://a.example/1,SECRET-1\nhttps://a.example/2,SECRET-2\n,SECRET-3\n',
  );
  const { fragment } = await writeLink(newWorkspace({ sources: [packSource(source)] }));
  const shared = await unpackSource((await readLink(fragment)).workspace.sources[0]);
  expect(shared.lists[0].count).toBe(2);
  expect(JSON.stringify(shared)).not.toContain('SECRET');
});
