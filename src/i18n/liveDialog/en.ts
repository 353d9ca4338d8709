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
  notASite: 'Type a site’s address, such as example.com or https://www.example.com.',
  fetchingRobots: 'Fetching robots.txt…',
  nothingOpened: 'Nothing was opened. You can try another way:',
  startsWith: {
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
    how: 'With Portero’s package installed, this fetches the robots.txt and the sitemaps, free of a browser’s limits.',
    howToCrawl: 'With Portero’s package installed, this crawls the site, free of a browser’s limits.',
  },
  paste: {
    title: 'Open it in a tab and paste',
    link: (host: string) => `Open ${host}/robots.txt`,
    how: ', copy all of it and paste it here.',
    label: 'The text of robots.txt',
    open: 'Open this text',
    refused:
      'That is not a robots.txt, which is plain text with lines such as User-agent and Disallow. If the tab shows an error page, the site is not serving its file.',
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
