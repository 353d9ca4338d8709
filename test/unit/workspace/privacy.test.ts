import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sourceOfPaths } from '../../../src/site/sources/source.ts';
import { readLink, writeLink } from '../../../src/workspace/link.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { readProject, writeProject } from '../../../src/workspace/projectFile.ts';
import { readStoredSource } from '../../../src/workspace/schema.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { read } from '../../support/importing.ts';
import { BROWSER, logLine } from '../../support/logs.ts';

const LINES = [
  '203.0.113.9 - ana [10/Oct/2025:13:55:36 +0000] "\\x16\\x03" 400 0',
  '2001:db8::7 - ana',
  '[error] [client 203.0.113.9] user ana: password mismatch',
  'ana "GET /x HTTP/1.1" 200',
];
const skipping = (reason, lines) => [
  { reason, count: lines.length, samples: lines.map((text, at) => ({ line: at + 1, text })) },
];

async function written(workspace) {
  const { fragment } = await writeLink(workspace, { withLogs: true });
  const link = inflateSync(Buffer.from(fragment.split('.')[2], 'base64url')).toString();
  return { link, project: await writeProject(workspace).text() };
}

test('a log that was taken for a list leaves no line in a link or project file, and a link has no skipped text at all', async () => {
  const source = {
    ...sourceOfPaths('urls.txt', 'list', ['/kept']),
    skipped: skipping('not-a-url', [...LINES, 'a note']),
  };
  const { link, project } = await written(newWorkspace({ sources: [packSource(source)] }));
  for (const text of [link, project]) {
    expect(text).toContain('/kept');
    expect(text).not.toMatch(/\bana\b|203\.0|db8/);
  }
  expect(project).toContain('a note');
  expect(link).not.toContain('a note');
});

test.each([
  ['log', 'not-a-request'],
  ['log', 'cut-off'],
  ['list', 'not-a-url'],
  ['table', 'no-url'],
])(
  'nor do the lines that version 1 kept of a %s as %s, in a project file or in storage',
  async (format, reason) => {
    const v1 = JSON.parse(
      readFileSync(new URL('../../fixtures/formats/v1/project.json', import.meta.url), 'utf8'),
    );
    const source = { ...v1.sources[0], format, skipped: skipping(reason, LINES) };
    const fromFile = await readProject(new Blob([JSON.stringify({ ...v1, sources: [source] })]));
    for (const sources of [fromFile.sources, [packSource(readStoredSource(source))]]) {
      expect(sources[0].summary.skipped[0].count).toBe(LINES.length);
      expect(JSON.stringify(await written(newWorkspace({ sources })))).not.toMatch(/\bana\b|203\.0|db8/);
    }
  },
);

test('a link with a log has only what crawlers requested and needs no mask, and counts the rest', async () => {
  const lines = [{ path: '/seen' }, { path: '/go?token=abc' }, { path: '/mine', header: BROWSER }];
  const workspace = newWorkspace({ sources: [packSource((await read(lines.map(logLine).join(''))).source)] });
  const { link } = await written(workspace);
  const opened = await readLink((await writeLink(workspace, { withLogs: true })).fragment);
  expect(opened.workspace.sources[0].summary.lists).toMatchObject([{ count: 1 }]);
  expect(JSON.parse(link)).toMatchObject({
    omitted: { urls: 2 },
    sources: [{ lists: [{ paths: '/seen' }] }],
  });
});
