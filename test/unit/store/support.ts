import { sourceOfPaths } from '../../../src/site/sources/source.ts';
import { writeLink } from '../../../src/workspace/link.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { pass } from '../../support/fakeBrowser.ts';

export const TEXT = 'User-agent: *\nDisallow: /a\nDisallow: /b\nDisallow: /c\n';

export const listOf = (name, paths, format = 'list') => packSource(sourceOfPaths(name, format, paths));

/** Too many, and too unlike each other, for a link. */
export const largeList = () =>
  listOf(
    'large.txt',
    Array.from({ length: 5000 }, (_, at) => `/${(at * 2654435761) % 2 ** 32}`),
  );

export const sourceNames = (tab) => tab.workspace.sources.map(({ summary }) => summary.name);

/** A tab on a saved workspace called Shop, which came by somebody's link. */
export async function openShop(browser, fields = {}) {
  const { fragment } = await writeLink(newWorkspace({ name: 'Shop', text: TEXT, ...fields }));
  const tab = await browser.openTab(fragment);
  await pass();
  return tab;
}
