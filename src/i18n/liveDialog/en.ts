import type { Rendering } from '../../live/bookmarklet/rendering.ts';
import { formatsFor } from '../format.ts';

const { count, number, list } = formatsFor('en');

const ORIGINS_NAMED = 4;

const answers: Record<Rendering['answer'], (blocked: number, judged: number) => readonly [string, string]> = {
  yes: (_, judged) => [
    'Yes.',
    judged === 0
      ? 'Googlebot may fetch the page, which loads nothing else from this site.'
      : `Googlebot may fetch the page and the ${count(judged, 'file', 'files')} that it loads from this site.`,
  ],
  'no-images': (blocked) => [
    'Yes, but with images missing.',
    `Googlebot is blocked from ${number(blocked)} of them.`,
  ],
  partly: (blocked, judged) => [
    'Not fully.',
    `Googlebot is blocked from ${number(blocked)} of the ${count(judged, 'file', 'files')} that the page loads from this site, so it may see it broken or incomplete.`,
  ],
  no: () => ['No.', 'Googlebot is blocked from the page itself.'],
};

export const en = {
  title: 'Open a live site',
  openedTitle: (host: string) => `Opened ${host}`,
  toEditor: 'Go to the editor',
  address: 'The site’s address',
  fetch: 'Fetch',
  withSitemaps: 'Read its sitemaps too',
  intro:
    'Your browser asks the site directly; Portero has no server. Many sites do not let another page read them. For those, use one of the ways below.',
  notASite: 'That does not look like a site’s address. Type one such as www.yoursite.com.',
  fetchingRobots: 'Fetching robots.txt…',
  addressPlaceholder: 'www.yoursite.com',
  inFolder: (host: string, folder: string) =>
    `The rules will be for a site in ${folder}. The file still goes at ${host}/robots.txt: crawlers ignore one in a folder.`,
  forbidden: (host: string) => `Your browser does not let Portero read ${host} by itself. That is normal.`,
  lostTab: (host: string) =>
    `Portero cannot reach your ${host} tab, which may have been reloaded or closed. Click the bookmark on the site again: it brings you back to this work.`,
  siteChanged: (host: string) => `This workspace is now for ${host}.`,
  otherWays: 'Let Portero fetch for you',
  byHand: {
    action: 'Paste or drop URLs…',
    hint: 'A crawler’s export brings each page’s status and noindex too.',
  },
  withWork: 'Compare with my file',
  startsWith: {
    work: 'You are back in your workspace for this site, with your edits as you left them.',
    file: 'It is open in a new workspace, with the live file as the baseline.',
    empty: 'The new workspace starts with an empty file, which has the same effect.',
    unknown:
      'The site’s rules are unknown. The new workspace starts with an empty file, so its verdicts are not the live ones.',
  },
  sitemaps: 'Sitemaps',
  addByHand: 'To add one yourself, save it from its link and drop the file on this page.',
  bookmarklet: {
    title: 'Use the bookmarklet',
    how: 'Drag this to your bookmarks bar, then click it on any page of the site. It brings the robots.txt and the page’s links and files, tells whether Google can render the page, and lets Portero crawl the whole site.',
    name: 'Open in Portero',
    copy: 'Copy its address',
    withoutDragging:
      'It works from your bookmarks, on your site. If you cannot drag it, bookmark any page and paste this address over that bookmark’s own.',
    onSite: {
      waiting: 'Portero is reading robots.txt…',
      linkText: 'Open this page in Portero',
      working: 'Portero is crawling this site. Keep this tab open.',
      stop: 'Stop',
      notASite: 'Go to a page of your site first, then click this bookmark.',
    },
  },
  command: {
    title: 'Run the command',
    how: 'With Portero’s package installed, this opens an editor that can read the whole site. To take your work along, drop its project file there.',
  },
  paste: {
    open: (host: string) => `Open ${host}/robots.txt`,
    inNewTab: 'in a new tab, and reload it there to see the latest.',
    label: 'Copy all of its text, and paste it here',
    refused:
      'That is not a robots.txt, which is plain text with lines such as User-agent and Disallow. If the tab shows an error or a web page, the site has no file.',
    empty: 'Paste the file’s text first.',
    noFileHint: 'Does it show “not found”, or a web page?',
    use: 'Use this file',
    noFile: 'My site has no file',
  },
  rendering: {
    question: 'Can Google render this page?',
    answers,
    unknown: 'That cannot be told without the site’s robots.txt.',
    kinds: {
      page: 'page',
      script: 'script',
      style: 'style sheet',
      image: 'image',
      other: 'font, frame or data',
    },
    otherOrigins: (origins: readonly string[]) =>
      `It also loads files from ${list(origins.length > ORIGINS_NAMED ? [...origins.slice(0, ORIGINS_NAMED), 'others'] : origins)}. Each site has its own robots.txt, which was not checked.`,
  },
};
