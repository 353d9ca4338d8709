import { listWeights, type Weights } from '../../site/sources/columns.ts';
import type { Shift } from '../../site/verdicts/effect.ts';
import { formatsFor } from '../format.ts';

const { count, number } = formatsFor('en');

const WEIGHT_NAMES = {
  clicks: ['click', 'clicks'],
  hits: ['hit', 'hits'],
  requests: ['crawler request', 'crawler requests'],
} as const;

const weights = (known: Weights): string =>
  listWeights(known)
    .map(([name, value]) => count(value, WEIGHT_NAMES[name][0], WEIGHT_NAMES[name][1]))
    .join(' and ');

export const en = {
  view: { label: 'Show', effect: 'Effect', text: 'Text diff' },
  unchanged: 'No changes from the baseline',
  unchangedHint:
    'The baseline is the file as you opened it, unless you set another. Edit the file to see which URLs become blocked or open.',
  others: (others: number) => count(others, 'other crawler', 'other crawlers'),
  forAgents: (names: string) => `For ${names}`,
  unnamed: 'any crawler the file does not name',

  site: 'Your URLs',
  siteUnchanged: (urls: number) =>
    urls === 1 ? 'Your one URL keeps its verdict.' : `All ${number(urls)} of your URLs keep their verdicts.`,
  noSite: 'Add your site’s URLs to see which real pages this affects.',
  addUrls: 'Add URLs',
  weights,
  shift: ({ pages, assets, weights: known }: Shift, allowed: boolean) => {
    const total = weights(known);
    const what = [
      pages > 0 && count(pages, 'URL', 'URLs'),
      assets > 0 && count(assets, 'asset', 'assets'),
    ].filter(Boolean);
    return `${what.join(' and ')} newly ${allowed ? 'opened' : 'blocked'}${total && `, with ${total}`}`;
  },
  sides: {
    saves: (requests: number) =>
      `saves ${requests > 0 ? count(requests, 'crawler request', 'crawler requests') : 'no crawler request'}`,
    letsIn: (requests: number) =>
      `allows ${count(requests, 'request that was', 'requests that were')} forbidden`,
    loses: (pages: number, clicks: number) =>
      pages > 0
        ? `blocks ${count(pages, 'page', 'pages')} with ${count(clicks, 'click', 'clicks')}`
        : 'blocks no page with clicks from Google or Bing',
    sentence: (sides: readonly string[]) => `This ${sides.join('; ')}.`,
    ignored: (requests: number) =>
      `Crawlers known to ignore the file made ${number(requests)} of those requests.`,
    noClicks: 'Add a Search Console export to see what it costs in clicks.',
    anonymousHits: 'The hits below are those of all visitors, since the log does not say who made them.',
  },
  unlisted: (urls: number) => `… and ${number(urls)} more`,
  showInTree: 'Show in the tree',

  proof: 'Every possible URL',
  same: 'Proved: no verdict changes, on any URL, for any crawler.',
  sameForRest: 'Proved: no verdict changes for any other crawler.',
  undecided:
    'Undecided: these rules combine in too many ways to try them all. No difference was found, but there may be one.',
  examples: { blocked: 'Newly blocked, for example', opened: 'Newly opened, for example' },
  none: { blocked: 'No URL is newly blocked.', opened: 'No URL is newly opened.' },

  records: 'Sitemaps, delays and signals',
  recordChanged: (field: string, who: string | null) =>
    `${field} changes${who === null ? '' : ` for ${who}`}:`,

  diffLabel: 'Lines changed since the baseline',
  diffSummary: (added: number, removed: number) =>
    `${count(added, 'line', 'lines')} added, ${number(removed)} removed`,
  onlyLineEnds: 'Only the line ends differ.',
  hiddenLines: (lines: number) => count(lines, 'unchanged line', 'unchanged lines'),

  baseline: {
    menu: 'Set the baseline',
    current: 'Use the current text',
    file: 'Choose a file…',
    paste: 'Paste the live file…',
    set: 'Changes are now measured from the new baseline.',
    pasteTitle: 'Paste the live file',
    pasteIntro: 'Copy what your site serves today, to see what uploading your version would change.',
    pasteLabel: 'The live robots.txt',
    pasteHint: 'Leave it empty if the site has none. The file you are editing is not touched.',
    use: 'Use as the baseline',
  },
};
