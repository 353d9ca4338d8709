import { describe, expect, test } from 'vitest';
import { applyAndClose } from '../../../src/store/file/applyWithUndo.ts';
import { openDialog, viewOf } from '../../../src/store/page/view.ts';
import { fakeBrowser, pass } from '../../support/fakeBrowser.ts';
import { openShop, TEXT } from './support.ts';

const browser = fakeBrowser();

describe('a dialog’s Apply on a large file', () => {
  const LARGE = TEXT + '# padding\n'.repeat(3000);
  const dialogOf = (tab) => viewOf(tab.app).getState().dialog?.kind;
  async function applied() {
    const tab = await openShop(browser, { text: LARGE });
    openDialog(tab.app, { kind: 'templates' });
    applyAndClose(tab.bench, [{ from: 0, to: 0, insert: '# new\n' }], 'Applied.');
    return tab;
  }

  test('edits at once, then closes the dialog and offers Undo', async () => {
    const tab = await applied();
    expect([tab.workspace.text, dialogOf(tab)]).toEqual([`# new\n${LARGE}`, 'templates']);
    await pass();
    expect([dialogOf(tab), tab.notices]).toEqual([undefined, ['Applied.']]);
    await tab.press('Undo');
    expect(tab.workspace.text).toBe(LARGE);
  });

  test('closes no other dialog, and offers no Undo that would take back a later edit', async () => {
    const tab = await applied();
    openDialog(tab.app, { kind: 'share' });
    tab.edit('/c', '/z');
    await pass();
    expect([dialogOf(tab), tab.notices]).toEqual(['share', []]);
  });
});
