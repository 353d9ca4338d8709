import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterAll, expect, test, vi } from 'vitest';
import { run } from '../../../src/cli/run.ts';

// The real search with no budget, as no small pair of files exhausts the usual one.
vi.mock('../../../src/crawlers/compare.ts', async (importOriginal) => {
  const real = await importOriginal();
  return { ...real, compareAll: (before, after) => real.compareAll(before, after, { budget: 0 }) };
});

const folder = mkdtempSync(join(tmpdir(), 'portero-undecided-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function diff(...args) {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const files = [file('old', 'User-agent: *\nDisallow: /a\n'), file('new', 'User-agent: *\nDisallow: /b\n')];
  const code = await run(['diff', ...files, ...args], { stdin, stdout, stderr, env: {} }, folder);
  return { code, stdout: String(stdout.read()) };
}

test('diff exits 3 when the search cannot finish, even if no listed URL changes', async () => {
  expect(await diff('--urls', file('urls', '/c\n'))).toEqual({
    code: 3,
    stdout: expect.stringMatching(/^Undecided for /),
  });
});

test('a listed URL that changes settles it', async () => {
  expect(await diff('--urls', file('urls', '/b\n'))).toEqual({
    code: 1,
    stdout: expect.stringContaining('1 URL newly blocked'),
  });
});
