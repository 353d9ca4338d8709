import { formatsFor } from '../format.ts';

const { count, list, number } = formatsFor('en');
const sites = (sites: number): string => count(sites, 'site', 'sites');

export const en = {
  selectAll: 'Select all',
  select: (name: string) => `Select ${name}`,
  selected: (selected: number) => `${number(selected)} selected`,
  hint: 'Select sites to change them together. To add many, drop their files or a folder of them here.',
  actions: 'Rename or delete',
  block: 'Block…',
  aiPolicy: 'AI policy…',
  zip: 'Download ZIP',
  unreadable: 'Cannot be read',
  noBranch: 'Open it to choose a branch',
  fileAlone: 'in the file alone',
  failed: 'Not checked',

  policyTitle: (selected: number) => `AI policy for ${sites(selected)}`,
  blockTitle: (selected: number) => `Block on ${sites(selected)}`,
  stances: { kept: 'As each has it', allowed: 'Allow', blocked: 'Block' },
  ownBlocks: (own: number) =>
    `${count(own, 'site blocks', 'sites block')} some of these crawlers with rules of ${own === 1 ? 'its' : 'their'} own.`,
  blockLegend: 'What to block, for all crawlers',
  chooseFirst: 'Make a choice to see what it changes on each site.',
  summary: (changed: number, of: number) => `${number(changed)} of ${sites(of)} will change.`,
  lines: (added: number, removed: number) => `+${number(added)} −${number(removed)}`,
  unchanged: (names: readonly string[]) => `Nothing to change: ${list(names)}.`,
  apply: (changed: number) => `Apply to ${sites(changed)}`,
  changed: (changed: number) => `Changed ${sites(changed)}.`,
  undone: (undone: number) => `Undid the change on ${sites(undone)}.`,
  leftAlone: (names: readonly string[]) =>
    `Left alone, since the file has changed meanwhile: ${list(names)}.`,

  risky: (names: readonly string[]) =>
    `Review before you publish: ${list(names)}. Each shuts out a search engine, blocks pages with clicks or fails a check, or could not be judged.`,
  zipAnyway: 'Download anyway',
  notZipped: (names: readonly string[]) =>
    `Left out of the ZIP: ${list(names)}. Open each and choose Download, to see the changes that you must make by hand.`,
  leftOut: (name: string) =>
    `${name} is no robots.txt, so it was left out. Add it in its own site’s workspace.`,
  moreLeftOut: (more: number) => `${count(more, 'more file was', 'more files were')} left out.`,
};
