import { describe, expect, test } from 'vitest';
import { layoutsOf } from '../../../src/editing/layout.ts';
import { writePath } from '../../../src/generate/form/pathField.ts';
import { deleteRule } from '../../../src/generate/form/ruleEdits.ts';
import { SourceBuilder } from '../../../src/site/import/sourceBuilder.ts';
import { applyFormEdit, typeFormEdit } from '../../../src/store/file/form.ts';
import { fixProblems, problemsOf } from '../../../src/store/file/problems.ts';
import { undoText } from '../../../src/store/file/text.ts';
import { viewOf } from '../../../src/store/page/view.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { fakeBrowser, pass } from '../../support/fakeBrowser.ts';
import { openShop } from './support.ts';

const browser = fakeBrowser();

function siteWith(path, facts) {
  const builder = new SourceBuilder();
  builder.add(path, 0, { facts });
  return { sources: [packSource(builder.build('pages', 'list'))] };
}

async function problemsIn(tab) {
  problemsOf(tab.bench);
  await pass();
  return problemsOf(tab.bench).getState().problems;
}

/** Presses the first problem's fix. Gives the text afterwards, and the dialog if one opened. */
async function fixFirst(fields) {
  const tab = await openShop(browser, fields);
  const [problem] = await problemsIn(tab);
  expect(fixProblems(tab.bench, [problem])).toBe(true);
  await pass();
  return [tab.workspace.text, viewOf(tab.app).getState().dialog?.kind];
}

describe('a fix', () => {
  const text = 'User-agent: *\nDisallow: shop/\n';

  test('is one click when it is harmless', async () => {
    expect(await fixFirst({ text, ...siteWith('/blog/', { clicks: 9 }) })).toEqual([
      'User-agent: *\nDisallow: /shop/\n',
      undefined,
    ]);
  });

  test.each([
    ['loses clicks', { text, ...siteWith('/shop/a', { clicks: 9 }) }],
    ['blocks a URL of the sitemap', { text, ...siteWith('/shop/a', { inSitemap: 1 }) }],
    [
      'breaks a check',
      { text, checks: [{ about: 'url', target: '/shop/a', agent: 'GPTBot', kind: 'allowed' }] },
    ],
    ['shuts out a search engine', { text: 'User-agent: Yandex\nDisalow: /\n' }],
  ])('is previewed when it %s', async (_, fields) => {
    expect(await fixFirst(fields)).toEqual([fields.text, 'fix']);
  });
});

test('no note proposes to block pages that have clicks', async () => {
  const text = 'User-agent: *\nDisallow: /*&color=\nDisallow: /*&size=\n';
  const tab = await openShop(browser, { text, ...siteWith('/shoes?color=red', { clicks: 9 }) });
  expect((await problemsIn(tab)).map(({ id, line }) => `${id} ${line}`)).toEqual(['parameter-position 3']);
});

describe('the form, under the AI policy', () => {
  const withRule = (path) =>
    `User-agent: *\nDisallow: ${path}\n\n# AI policy: training, chosen crawlers\nUser-agent: GPTBot\nDisallow: ${path} # AI policy (copy)\nDisallow: /news/ # AI policy\n`;
  function slotIn({ workspace: { file } }, place) {
    const group = layoutsOf(file)[place];
    return { file, group, rule: group.rules[0], allow: false };
  }

  test('changes a rule and its copy in one undo step', async () => {
    const tab = await openShop(browser, { text: withRule('/a/') });
    const slot = slotIn(tab, 0);
    typeFormEdit(tab.bench, slot.group, writePath(slot, '/b/'));
    await pass();
    expect(tab.workspace.text).toBe(withRule('/b/'));
    undoText(tab.bench);
    await pass();
    expect(tab.workspace.text).toBe(withRule('/a/'));
  });

  test('leads from a copy to its original', async () => {
    const tab = await openShop(browser, { text: withRule('/a/') });
    const slot = slotIn(tab, 1);
    expect(typeFormEdit(tab.bench, slot.group, writePath(slot, '/b/'))).toBe(false);
    expect(applyFormEdit(tab.bench, (file) => deleteRule(file, slot.group, slot.rule))).toBe(false);
    expect(tab.notices.at(-1)).toContain('The AI policy keeps this copy');
  });
});
