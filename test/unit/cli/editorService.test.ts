import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import {
  FETCH_PATH,
  FILE_PATH,
  readCommandRun,
  SECRET_HEADER,
  WORKSPACE_PATH,
} from '../../../src/live/handOver.ts';
import { fetchRobots } from '../../../src/live/robots.ts';
import { networkOf } from '../../../src/live/ways.ts';
import { Command } from '../../support/command.ts';
import { RULES, redirect, reply, startSite, stopSites } from '../../support/testSite.ts';

const portero = new Command();
const inFolder = (name) => join(portero.folder, name);
const onDisk = (name) => readFileSync(inFolder(name), 'utf8');

beforeAll(async () => {
  await portero.build();
  portero.write({ 'dist/index.html': '<head></head>' });
});
afterEach(() => {
  portero.stopAll();
  stopSites();
});
afterAll(() => portero.remove());

/** Starts the command, and acts as the page that it serves. */
async function open(...args) {
  const { address } = await portero.serve('open', ...args);
  const run = readCommandRun(/content="(.*?)"/.exec(await (await fetch(address)).text())[1]);
  const ask = (path, { headers = {}, ...init } = {}) =>
    fetch(address + path, { ...init, headers: { [SECRET_HEADER]: run.secret, ...headers } });
  const revision = async () => (await ask(FILE_PATH)).headers.get('etag');
  const save = async (body, headers = {}, path = FILE_PATH) =>
    (await ask(path, { method: 'PUT', body, headers: { 'if-match': await revision(), ...headers } })).status;
  const relay = (url, init?) => ask(`${FETCH_PATH}?url=${encodeURIComponent(url)}`, init);
  return {
    address,
    run,
    ask,
    revision,
    save,
    relay,
    network: networkOf({ by: 'command', address, run }, fetch),
  };
}

describe('saving', () => {
  test('replaces the given file whole, keeps its mode and link, and touches no other', async () => {
    portero.write({ 'a/real.txt': RULES, 'a/other.txt': 'other' });
    chmodSync(inFolder('a/real.txt'), 0o640);
    symlinkSync('real.txt', inFolder('a/robots.txt'));
    const before = statSync(inFolder('a/real.txt'));
    const { save } = await open('a/robots.txt');
    expect(await save('# new\n', {}, `${FILE_PATH}?path=other.txt`)).toBe(200);
    expect(await save('# no\n', {}, `${FILE_PATH}/other.txt`)).toBe(405);

    expect([onDisk('a/real.txt'), onDisk('a/other.txt')]).toEqual(['# new\n', 'other']);
    expect(readdirSync(inFolder('a')).sort()).toEqual(['other.txt', 'real.txt', 'robots.txt']);
    expect(lstatSync(inFolder('a/robots.txt')).isSymbolicLink()).toBe(true);
    const after = statSync(inFolder('a/real.txt'));
    expect(after.mode).toBe(before.mode);
    // A file that was renamed into place is another file, so no reader ever saw half of it.
    expect(after.ino).not.toBe(before.ino);
  });

  test('never overwrites a change on disk, nor lets two saves of one revision both pass', async () => {
    portero.write({ 'b/robots.txt': RULES });
    const { save, revision } = await open('b/robots.txt');
    const stale = { 'if-match': await revision() };
    portero.write({ 'b/robots.txt': '# theirs\n' });
    expect([await save('# mine\n', stale), await save('# mine\n', { 'if-match': '*' })]).toEqual([412, 412]);
    expect(onDisk('b/robots.txt')).toBe('# theirs\n');
    const fresh = { 'if-match': await revision() };
    expect((await Promise.all([save('# 1\n', fresh), save('# 2\n', fresh)])).sort((a, b) => a - b)).toEqual([
      200, 412,
    ]);
  });

  test('has no file when a site was opened', async () => {
    const { run, save } = await open((await startSite({ '/robots.txt': RULES })).origin);
    expect([run.fileName, await save('# no\n')]).toEqual([null, 404]);
  });
});

describe('fetching', () => {
  test('brings the site’s answer whole, with the user’s header and none of the page’s', async () => {
    let seen;
    const site = await startSite({
      '/robots.txt': redirect('/real.txt'),
      '/real.txt': RULES,
      '/page': (response, request) => {
        seen = request.headers;
        reply(410, 'Gone', { 'x-robots-tag': ['bingbot: nofollow', 'noindex'], 'set-cookie': 'a=b' })(
          response,
        );
      },
    });
    const { network } = await open(site.origin, '--header', 'X-Key: open-sesame');
    expect(await fetchRobots(`${site.origin}/robots.txt`, network)).toMatchObject({
      robots: { text: RULES },
      response: { redirects: 1 },
    });
    const page = await network.fetch(`${site.origin}/page`, {});
    expect([page.status, await page.text()]).toEqual([410, 'Gone']);
    expect(page.headers.get('x-robots-tag')).toBe('bingbot: nofollow\nnoindex');
    expect(page.headers.get('set-cookie')).toBeNull();
    expect(seen['x-key']).toBe('open-sesame');
    expect(seen[SECRET_HEADER]).toBeUndefined();
  });

  test('goes only with GET, only to the named site, and through no redirect to another', async () => {
    const other = await startSite({ '/robots.txt': RULES });
    const site = await startSite({ '/robots.txt': redirect(`${other.origin}/robots.txt`) });
    portero.write({ 'c/robots.txt': RULES, 'urls.txt': `${other.origin}/a\n` });
    const { relay, network } = await open('c/robots.txt', '--origin', site.origin, '--urls', 'urls.txt');
    expect((await relay(site.origin, { method: 'POST' })).status).toBe(405);
    expect(site.requests).toEqual([]);
    for (const url of [
      other.origin,
      `${site.origin}@127.0.0.1:${other.port}/`,
      `file://${inFolder('urls.txt')}`,
      '',
    ])
      expect((await relay(url)).status, url).toBe(403);
    expect(await fetchRobots(`${site.origin}/robots.txt`, network)).toMatchObject({
      robots: null,
      response: { outcome: 'browser-lost-redirect' },
    });
    expect(site.requests).toEqual(['/robots.txt']);

    const withoutSite = await open('c/robots.txt', '--urls', 'urls.txt');
    expect((await withoutSite.relay(other.origin)).status).toBe(403);
    expect(other.requests).toEqual([]);
  });
});

test('it obeys only its own page, by a secret of that run which the workspace does not hold', async () => {
  const site = await startSite();
  portero.write({ 'd/robots.txt': RULES });
  const args = ['d/robots.txt', '--origin', site.origin];
  const [{ address, run, ask, save, relay }, earlier] = [await open(...args), await open(...args)];
  for (const headers of [
    { [SECRET_HEADER]: '' },
    { [SECRET_HEADER]: earlier.run.secret },
    { origin: site.origin },
  ]) {
    expect(await save('# no\n', headers)).toBe(403);
    expect((await ask(FILE_PATH, { headers })).status).toBe(403);
    expect((await relay(site.origin, { headers })).status).toBe(403);
  }
  const preflight = await fetch(address + FILE_PATH, { method: 'OPTIONS' });
  expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  expect([onDisk('d/robots.txt'), site.requests]).toEqual([RULES, []]);
  expect(address + (await (await ask(WORKSPACE_PATH)).text())).not.toContain(run.secret);
});
