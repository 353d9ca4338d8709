import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../../src/workspace/link.ts';
import { readProject, writeProject } from '../../../src/workspace/projectFile.ts';
import { readSettings, writeSettings } from '../../../src/workspace/schema.ts';
import { MAX_VERSIONS, withVersion } from '../../../src/workspace/versions.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';

const historyOf = (...events) =>
  events.reduce(
    (versions, [text, event], index) => withVersion(versions, { text, lineEnding: 'LF' }, event, index + 1),
    [],
  );

test('a text is kept once, with the last date of each thing that happened to it', () => {
  const versions = historyOf(
    ['a', 'opened'],
    ['b', 'downloaded'],
    ['a', 'live'],
    ['b', 'live'],
    ['b', 'live'],
  );
  expect(versions.map(({ text, dates }) => [text, dates])).toEqual([
    ['a', { opened: 1, live: 3 }],
    ['b', { downloaded: 2, live: 5 }],
  ]);
});

test('a replaced text is added only if it would otherwise be lost', () => {
  const versions = historyOf(['a', 'opened'], ['a', 'replaced'], ['', 'replaced'], ['b', 'replaced']);
  expect(versions.map(({ dates }) => dates)).toEqual([{ opened: 1 }, { replaced: 4 }]);
});

test('a full history loses its oldest versions, but never the first', () => {
  const versions = historyOf(...Array.from({ length: 30 }, (_, index) => [`v${index}`, 'downloaded']));
  expect(versions).toHaveLength(MAX_VERSIONS);
  expect([0, 1, -1].map((index) => versions.at(index).text)).toEqual(['v0', 'v19', 'v29']);
});

test('huge files keep the first version and the last two', () => {
  const versions = historyOf(
    ...['a', 'b', 'c', 'd', 'e'].map((letter) => [letter.repeat(2_000_000), 'downloaded']),
  );
  expect(versions.map(({ text }) => text[0])).toEqual(['a', 'd', 'e']);
});

test('the history is kept in the browser and the project file, and left out of a link', async () => {
  const versions = historyOf(['a', 'opened'], ['b', 'downloaded']);
  const workspace = newWorkspace({ text: 'c', platform: 'wix', versions });
  expect(readSettings(writeSettings(workspace))).toMatchObject({ platform: 'wix', versions });
  expect(await readProject(writeProject(workspace))).toMatchObject({ platform: 'wix', versions });
  const { fragment } = await writeLink(workspace);
  expect((await readLink(fragment)).workspace).toMatchObject({ platform: 'wix', versions: [] });
});
