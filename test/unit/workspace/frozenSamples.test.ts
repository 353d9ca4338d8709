import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { clear, createStore, setMany } from 'idb-keyval';
import { describe, expect, test } from 'vitest';
import { unpackSource } from '../../../src/site/sources/source.ts';
import { readLink } from '../../../src/workspace/link.ts';
import { readProject } from '../../../src/workspace/projectFile.ts';
import { listRecords, loadWorkspace } from '../../../src/workspace/storage.ts';

// The samples are frozen. workspace.json is what the other three were written from, with every field and column.

describe.each([2, 3])('version %i', (version) => {
  const frozen = (name) =>
    readFileSync(new URL(`../../fixtures/formats/v${version}/${name}`, import.meta.url), 'utf8').trim();
  const sample = () => JSON.parse(frozen('workspace.json'));
  const unpacked = async (workspace) => ({
    ...workspace,
    sources: await Promise.all(workspace.sources.map(unpackSource)),
  });

  test('it opens whole from a project file', async () => {
    const opened = await readProject(new Blob([frozen('project.json')]));
    const { offersPublishing: _, ...expected } = sample();
    expect(await unpacked(opened)).toMatchObject({ ...expected, absentSourceIds: [] });
  });

  test('it opens whole from browser storage', async () => {
    const entries = Object.entries(JSON.parse(frozen('storage.json')));
    await clear(createStore('portero', 'data'));
    await setMany(
      entries.map(([key, value]) => [key, key.startsWith('source:') ? new Blob([value]) : value]),
      createStore('portero', 'data'),
    );
    const [record] = await listRecords();
    expect(await unpacked(await loadWorkspace(record))).toMatchObject(sample());
  });

  test('it opens from a link, with all that a link carries', async () => {
    const { offersPublishing: _, generator: __, ...expected } = { ...sample(), versions: [] };
    const [pages, log] = expected.sources;
    delete log.logs[0].marks;
    delete pages.lists[0].columns.reference;
    pages.skipped[0].samples = [];
    const opened = await unpacked((await readLink(frozen('link.txt'))).workspace);
    expect(opened).toMatchObject(expected);
    expect(opened.sources[0].lists[0].columns).not.toHaveProperty('reference');
  });
});
