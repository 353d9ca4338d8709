import type { Platform } from '../../generate/removal/platforms.ts';
import type { Caveat, Limit, Place } from '../../generate/removal/snippet.ts';
import { formatsFor } from '../format.ts';

const { count } = formatsFor('en');

const platforms: Record<Platform, string> = {
  meta: 'Meta tag',
  apache: 'Apache',
  nginx: 'nginx',
  iis: 'IIS',
  headersFile: '_headers',
};

const places: Record<Place, string> = {
  head: 'Put this in the `<head>` of each page. Many publishing systems have a “noindex” setting that does it for you.',
  htaccess:
    'Add this to the `.htaccess` file at the root of the site, or to its `<VirtualHost>`. It needs Apache 2.4 with `mod_headers`.',
  'nginx-http': 'Put this above the site’s `server` block, outside it.',
  'nginx-server': 'Make this the first line inside that `server` block.',
  'nginx-blocks':
    'Repeat this in every `server`, `location` or `if` block that already has an `add_header`, and in no other. Then run `nginx -t` and reload.',
  'web-config':
    'Put this inside `<configuration>` in the `web.config` at the root of the site. If that `location` already sets `httpProtocol`, add the two header lines to it instead.',
  'headers-file':
    'For Cloudflare and Netlify: add this to the file `_headers` in the folder that you publish. If the file already has a block for one of these paths, add the `X-Robots-Tag` line to that block instead: on Cloudflare, a second block replaces the first. It reaches static files only, not pages made by functions.',
};

const limits: Record<Limit, string> = {
  'no-head': 'Only HTML can hold a meta tag. Choose your server’s tab.',
  identifier: 'This file cannot look for an identifier. List the document’s addresses.',
  query:
    'This file cannot tell URLs apart by their parameters. Have the page itself send the header or the meta tag.',
  'file-type':
    '`location` takes no wildcard. List the folders or files, or write an outbound rule with IIS URL Rewrite.',
  'folder-page': '`location` would take the whole folder. Use the meta tag on that page.',
  character: 'This file has no way to spell that path. List the folder above it, or rename it.',
  'too-long': 'The path is too long for this file. List the folder above it.',
};

const caveats: Record<Caveat, string> = {
  'other-files': 'PDFs and images in the folder cannot hold the tag. For them, choose your server’s tab.',
  'iis-subpaths': 'IIS also applies a `location` to every path below it.',
  'rule-limit': 'Cloudflare reads only the first 100 rules. List folders instead of single files.',
  'type-wildcard':
    'Cloudflare reads `*.pdf`, but capitals count: it does not take `.PDF`. On Netlify, check that it works.',
  'html-extension':
    'These hosts may also serve a page without its `.html`. If yours does, list that path too.',
};

export const en = {
  title: 'Remove from search',
  targets: 'Pages, folders or file types',
  targetsHint:
    'One per line: `/notices/12.pdf`, `/notices/`, `*.pdf`, or an identifier such as `GAZ-2026-12`. Full URLs work too.',
  onlyWith: (query: string) => `this page, only when its address has ${query}`,
  identifier: 'every address with this identifier',
  wildcard:
    'List pages, folders or file types here. A `*` can only start a file type, as in `/folder/*.pdf`. If it is part of the name, write `%2A`.',
  reach: (urls: number) => `This covers ${count(urls, 'URL', 'URLs')} of those that Portero knows:`,
  noReach: 'This covers none of the URLs that Portero knows. Check the spelling, or add the site’s URLs.',
  moreReached: (urls: number) => `… and ${count(urls, 'other', 'others')}`,
  goal: 'What do you want?',
  goals: {
    crawling: { label: 'Less crawling', hint: 'It wastes visits, and I don’t mind if it is listed.' },
    results: { label: 'Out of results', hint: 'It must stay public, but not turn up in searches.' },
    private: { label: 'Private', hint: 'Only some people should be able to open it.' },
  },
  needsTargets: 'List a page, folder or file type above.',

  crawling: 'This is what robots.txt is for: a `Disallow` asks crawlers not to fetch it.',
  notRemoval:
    'It can still be listed in results if others link to it, and its path is on show in a public file. If it names people, choose “Out of results”.',
  block: 'Block it in robots.txt…',

  results:
    'Search engines drop a URL when they fetch it and find `noindex`. Blocking it in robots.txt does not remove it.',
  needsLift: 'Your file blocks it now, so do not skip step 2.',
  markStep: '1. Mark it noindex',
  platform: 'Where to mark it',
  platforms,
  places,
  part: (part: number) => `part ${part}`,
  downloadCode: 'Download the code',
  onlyStart: (lines: number) => `This is the start of ${count(lines, 'line', 'lines')}.`,
  leftOut: (entries: number) => `${count(entries, 'entry is', 'entries are')} not covered`,
  limits,
  caveats,
  anyQuery: 'A page is marked whatever other parameters follow it: `/view.php` takes `/view.php?id=1` too.',
  check:
    'Once it is published, test both sides. The first address must answer with `X-Robots-Tag: noindex`. The second stands for any page that must stay in results, and must not.',
  checkWholeSite:
    'Once it is published, this address must answer with `X-Robots-Tag: noindex`. Ask for a page that must stay in results too, if there is one: it must not.',
  test: 'Test',
  otherUrls: 'If the document has other URLs, such as `/folder/` and `/folder/index.html`, list them all.',
  unblockStep: '2. Let search engines see the mark',
  isOpen: 'Your robots.txt lets search engines fetch it. Keep it that way.',
  namesNone:
    'No rule names these identifiers to search engines. A wider rule, such as one for their folder, may still block some of their addresses.',
  hidden:
    'Your robots.txt blocks it, in whole or in part, so search engines would never see the `noindex` there.',
  order: 'Publish the mark first, and this change after it.',
  othersGetIn: 'Other crawlers that follow the same groups get in too, and some ignore `noindex`.',
  unblock: 'Lift the block',
  waitStep: '3. Wait for the next visit',
  wait: 'That can take days or weeks. If it is urgent, also use Removals in Google Search Console and Block URLs in Bing Webmaster Tools, which hide it for a while.',

  referencesLeftOut: (example: string) =>
    `What stands beside an address, such as “${example}”, is your own reference. It never goes into the code.`,
  register: {
    chooseFile: 'Add a list from a file',
    keep: (pages: number) => `Save ${count(pages, 'page', 'pages')} as a list`,
    listName: (time: number) =>
      `Removals of ${new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' })}`,
    include: (lists: number, urls: number | undefined) =>
      `Include the whole register: ${count(lists, 'list', 'lists')} that must be out of search${urls === undefined ? '' : `, with ${count(urls, 'URL', 'URLs')}`}`,
    hint: 'One piece of code then covers them all. Put it in place of the register’s earlier code.',
    notSaved:
      'What you typed is in this code, but not in the register. Add it to a list, or the next code will lack it.',
    missing: (lists: number) =>
      `The register has ${count(lists, 'more list', 'more lists')} that this workspace lacks. Keep the earlier code too, or those documents lose their mark.`,
    elsewhere: (urls: number) =>
      `This leaves out ${count(urls, 'URL', 'URLs')} on other sites, which need their own code.`,
  },
  move: {
    title: 'Move documents to noindex',
    why: (documents: number) =>
      `Your robots.txt blocks ${count(documents, 'document', 'documents')} one by one. Anyone can read that file, so it publishes the very list that you want kept quiet. A \`noindex\` on the server shows no list and has no size limit. Delete any line below that should keep its rule.`,
    none: 'No rule in this file blocks a single numbered document for Google, so there is nothing to move.',
    keepCode:
      'Keep this code for good, beside any other. Once the rules are gone, it is the only record of these documents.',
    published: 'The code is on the server, and it passed the test',
  },

  private: 'Only a login makes it private.',
  privateWhy:
    'robots.txt and `noindex` are requests to crawlers. Anyone who has the URL can still open it, and a crawler can ignore both.',
  privateSteps: [
    'Put it behind a password or your site’s login, or take it off the server.',
    'Check in a private browser window that it no longer opens.',
    'Do not block it in robots.txt: search engines drop it when they see that it is gone or needs a login.',
  ],
  reveals: (path: string) =>
    `robots.txt is public, and yours gives away \`${path}\`. Remove that rule once the login is in place.`,
  wouldReveal: (path: string) =>
    `After this change, your public robots.txt would spell out \`${path}\`. If that name is sensitive, list its whole folder instead.`,
};
