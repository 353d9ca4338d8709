import { expect, test, vi } from 'vitest';
import { addSources } from '../../../src/store/import/sources.ts';
import { deleteWorkspace } from '../../../src/store/saving/manage.ts';
import { listWorkspaces, openWorkspace, switchWorkspace } from '../../../src/store/saving/workspaces.ts';
import { updateWorkspace } from '../../../src/store/workbench.ts';
import { readLink } from '../../../src/workspace/link.ts';
import { saveRecord } from '../../../src/workspace/storage.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { fakeBrowser, finished, pass, settle } from '../../support/fakeBrowser.ts';
import { largeList, listOf, openShop, sourceNames, TEXT } from './support.ts';

const browser = fakeBrowser();
const refuse = (name) => () => Promise.reject(new DOMException('Refused', name));

/** Makes the next save hang, before or after it reaches storage, until its page has gone. */
function hangNextSave(tab, lands) {
  return new Promise((begun) => {
    browser.storage.saveRecord = async (...args) => {
      browser.storage = {};
      if (lands) await saveRecord(...args);
      begun();
      await new Promise((resolve) => tab.app.life.onEnd(resolve));
    };
  });
}

test('a burst of typing is one save and one change of address', async () => {
  const tab = await openShop(browser);
  browser.storage.saveRecord = vi.fn(saveRecord);
  const { fragment } = tab.entry;
  for (const path of ['/a1', '/a12', '/a123']) {
    tab.edit(path.slice(0, -1), path);
    await pass(100);
  }
  expect([tab.status, tab.entry.fragment]).toEqual(['saving', fragment]);
  await pass(200);
  expect(tab.status).toBe('saved');
  expect(browser.storage.saveRecord).toHaveBeenCalledOnce();
  expect((await readLink(tab.entry.fragment)).workspace.text).toContain('/a123');
  expect(tab.entries).toHaveLength(1);
});

test('the link to a huge file waits for a long pause, or until the user goes to copy it', async () => {
  const tab = await openShop(browser);
  const linked = async () => (await readLink(tab.entry.fragment)).workspace.text.includes('/b2');
  tab.edit('/a', `/b2\n#${'-'.repeat(200_000)}`);
  await pass(1000);
  expect([tab.status, await linked()]).toEqual(['saved', false]);
  // A huge link is packed in steps, between which the clock must run.
  await Promise.all([
    tab.attend(false),
    vi.waitFor(async () => expect(await linked()).toBe(true), { interval: 5, timeout: 3000 }),
  ]);
  tab.edit('/b2', '/c');
  await pass(4900);
  expect(await linked()).toBe(true);
  await vi.waitFor(async () => expect(await linked()).toBe(false), { timeout: 10_000 });
});

test.each([0, 100, 150, 199, 200, 230])(
  'an edit made %d ms after another survives an immediate reload',
  async (ms) => {
    const tab = await openShop(browser);
    tab.edit('/a', '/before');
    await pass(ms);
    tab.edit('/before', '/after');
    // As Chromium does when the address is rewritten during a reload.
    tab.entry.state = null;
    expect(await tab.reload()).toBe(false);
    expect(tab.workspace.text).toContain('/after');
    expect(await browser.names()).toEqual(['Shop']);
  },
);

test.each([true, false])('so does one made during a save, which lands: %s', async (lands) => {
  const tab = await openShop(browser);
  const begun = hangNextSave(tab, lands);
  tab.edit('/a', '/before');
  await vi.advanceTimersByTimeAsync(200);
  await begun;
  tab.edit('/before', '/after');
  await tab.reload();
  expect(tab.workspace.text).toContain('/after');
  expect(await browser.names()).toEqual(['Shop']);
});

test('a link that the user enters is not overwritten by an update that was on its way', async () => {
  const tab = await openShop(browser);
  tab.edit('/a', '/z');
  tab.entries.push({ fragment: 'entered', state: null });
  await pass();
  expect(tab.entry.fragment).toBe('entered');
});

test('while storage is full a reload opens the newer link, and the warning goes when saving works again', async () => {
  const tab = await openShop(browser);
  browser.storage.saveRecord = refuse('QuotaExceededError');
  tab.edit('/a', '/never-saved');
  await pass();
  await tab.reload();
  await pass();
  expect([tab.status, tab.workspace.text]).toEqual(['full', TEXT.replace('/a', '/never-saved')]);
  expect(tab.notices).toContainEqual(expect.stringContaining('storage is full'));
  browser.storage = {};
  tab.edit('/b', '/y');
  await pass();
  expect(tab.status).toBe('saved');
  expect(tab.notices).not.toContainEqual(expect.stringContaining('storage is full'));
});

test('with storage blocked, work that was left stays in the tab, unclaimed as saved, and closing asks first', async () => {
  for (const name of ['saveRecord', 'listRecords', 'getRecord'])
    browser.storage[name] = refuse('SecurityError');
  const tab = await openShop(browser);
  await finished(openWorkspace(tab.app, newWorkspace({ name: 'Other' })));
  const entries = await finished(listWorkspaces(tab.app));
  expect(entries).toMatchObject([
    { name: 'Other', savedAt: null },
    { name: 'Shop', savedAt: null },
  ]);
  await finished(switchWorkspace(tab.app, entries[1]));
  expect([tab.status, tab.workspace.text]).toEqual(['blocked', TEXT]);
  expect(tab.unload()).toBe(true);
});

test('where blobs are refused, as in Safari’s private windows, URLs are saved as bytes', async () => {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (value instanceof Blob) throw new DOMException('Error preparing Blob/File data', 'UnknownError');
    return put.call(this, value, key);
  });
  const tab = await openShop(browser);
  const list = largeList();
  updateWorkspace(tab.bench, { sources: [list] });
  await pass();
  await tab.reload();
  expect(spy).toHaveBeenCalledWith(expect.any(Blob), expect.anything());
  expect(tab.status).toBe('saved');
  expect(await tab.workspace.sources[0].data.text()).toBe(await list.data.text());
});

test('the browser is asked to keep storage once there is work in it, and not at every save', async () => {
  const tab = await browser.openTab();
  await pass();
  expect(browser.persist).not.toHaveBeenCalled();
  for (const comment of ['# one\n', '# two\n']) {
    tab.edit('', comment);
    await pass();
  }
  expect(browser.persist).toHaveBeenCalledOnce();
});

test('a project’s URLs are in storage by the time it shows', async () => {
  const tab = await openShop(browser);
  tab.app.onScreen.subscribe(() => queueMicrotask(() => tab.unload()));
  await finished(openWorkspace(tab.app, newWorkspace({ name: 'Project', sources: [largeList()] })));
  await tab.load(true);
  expect([tab.workspace.name, sourceNames(tab), tab.notices]).toEqual(['Project', ['large.txt'], []]);
});

test('a reload while they are being saved asks first, and then says what was dropped', async () => {
  const tab = await openShop(browser);
  const begun = hangNextSave(tab, false);
  void openWorkspace(tab.app, newWorkspace({ name: 'Project', sources: [largeList()] }));
  await begun;
  expect(await tab.reload()).toBe(true);
  expect(tab.notices).toEqual(['The page closed before the URLs of “Project” were saved. Add them again.']);
  await tab.reload();
  expect(tab.notices).toEqual([]);
});

test('a list that missed storage is reported, and the one that it was to replace stays', async () => {
  const old = listOf('old.txt', ['/a']);
  const tab = await openShop(browser, { sources: [old] });
  await addSources(tab.bench, [{ packed: listOf('new.txt', ['/a', '/b']), replaces: old.summary.id }]);
  expect(await tab.reload()).toBe(true);
  expect(sourceNames(tab)).toEqual(['old.txt']);
  expect(tab.notices).toEqual([expect.stringContaining('“new.txt”')]);
});

test('deleting a workspace can be undone, with its URLs, and the empty one that stood in goes', async () => {
  const tab = await openShop(browser);
  updateWorkspace(tab.bench, { sources: [largeList()] });
  tab.edit('/a', '/last-edit');
  const [shop] = await finished(listWorkspaces(tab.app));
  await finished(deleteWorkspace(tab.app, shop));
  await settle();
  expect(await browser.names()).toEqual(['Untitled']);
  await tab.press('Undo');
  await tab.reload();
  expect(await browser.names()).toEqual(['Shop']);
  expect(tab.workspace.text).toContain('/last-edit');
  expect(sourceNames(tab)).toEqual(['large.txt']);
});
