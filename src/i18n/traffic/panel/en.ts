import { formatsFor } from '../../format.ts';

const { count, number, list, plural } = formatsFor('en');
const requests = (value: number): string => count(value, 'request', 'requests');

export const en = {
  parts: {
    suggestions: 'Suggestions',
    visitors: 'Who crawls',
    unrequested: 'Never requested',
    parameters: 'Parameters',
  },
  noLog: 'Your server’s access log shows which crawlers really come, and which requests are wasted.',
  addLog: 'Add a log',

  caption: 'Crawlers in your logs',
  headings: {
    crawler: 'Claims to be',
    purpose: 'Purpose',
    requests: 'Requests',
    byDay: 'By day',
    bytes: 'Bytes',
    lastSeen: 'Last seen',
    forbidden: 'Live file forbids',
    stopped: 'Draft would\u00a0stop',
    actions: 'Actions',
  },
  noCrawlers: 'No crawler’s requests for this site are in your logs.',
  verified: 'verified',
  partlyVerified: (verified: number) => `${number(verified)} verified, the rest behind a proxy`,
  forged: (forged: number) => `${count(forged, 'forgery', 'forgeries')} counted apart`,
  lastSeen: (day: string) => `last seen ${day}`,
  ignoresFile: 'known to ignore the file',
  plot: (most: number, daysAStep: number) =>
    `At most ${requests(most)} in ${daysAStep === 1 ? 'a day' : `${number(daysAStep)} days`}`,
  showUrls: (name: string) => `Show the URLs that ${name} requested`,
  showStopped: (stopped: number, name: string) =>
    `${requests(stopped)}: show what the draft blocks for ${name}`,
  actionsFor: (name: string) => `Actions for ${name}`,
  block: (name: string) => `Block ${name} in robots.txt…`,
  refuse: (name: string) => `Refuse ${name} at the server…`,
  liveSince: 'The live file applies since',
  liveHint: 'The live file is the baseline in Changes. With no date, it is taken to apply to the whole log.',
  checkIdentities: 'Check who they are…',
  refuseSome: 'Refuse at the server…',

  seeVisitors: 'See who crawls',

  lost: {
    title: (pages: number, clicks: number) =>
      `${count(pages, 'page', 'pages')} with ${count(clicks, 'click', 'clicks')} ${plural(pages, 'becomes', 'become')} blocked`,
    hint: 'Google or Bing will stop reading what you block, and its search traffic will fall.',
    clicks: (clicks: number) => count(clicks, 'click', 'clicks'),
    unlisted: (pages: number) => `… and ${number(pages)} more`,
  },

  identities: {
    title: 'Check who the crawlers are',
    intro:
      'Anyone can send a crawler’s name. Download an operator’s published addresses and add the file: requests from anywhere else are then counted apart, as forgeries. Addresses change, so check a recent log.',
    none: 'Portero knows of no published addresses for the crawlers in your logs.',
    download: (operator: string) => `${operator}’s file`,
    add: 'Add the file…',
    addFor: (name: string) => `Add the file for ${name}`,
    result: (verified: number, forged: number) => `${requests(verified)} verified, ${number(forged)} forged`,
    whose: (file: string) => `Whose addresses are in ${file}?`,
    choose: 'Choose a crawler',
    kept: 'Portero stores no addresses. It checks them while it reads a log, and keeps these files only until you close or reload this page.',
    rereading: (log: string) => `Reading ${log} and checking its addresses…`,
    addAgain: (logs: readonly string[]) =>
      `Portero keeps no visitor’s address, so it cannot check ${list(logs)} afterwards. Add ${plural(logs.length, 'that log', 'those logs')} again now: the requests will not be counted twice.`,
    addLog: 'The addresses are ready. Add a log, and its crawlers will be checked against them.',
    addUrls: 'Add the log',
  },

  suggestions: {
    none: 'Nothing to suggest: crawlers spend little on filters, sorting, searches or endless URLs that are safe to block.',
    evidence: (evidence: string, share: string) => `Blocking this ${evidence}: ${share} of the crawling.`,
    example: 'Such as',
    preview: 'Block…',
    previewOne: (subject: string) => `Block ${subject}…`,
    previewAll: (suggestions: number) => `Block all ${number(suggestions)}…`,
    addEvidence: 'Add a sitemap or a Search Console export',
    title: 'Block what crawlers waste requests on',
  },

  parameters: {
    caption: 'Parameters in your URLs',
    none: 'None of your URLs has a parameter.',
    name: 'Parameter',
    urls: 'URLs',
    requests: 'Crawler requests',
    clicks: 'Clicks',
    blocked: (crawler: string) => `Blocked for ${crawler}`,
    hint: 'Tick the parameters that you want to block.',
    block: (ticked: number) => `Block ${count(ticked, 'parameter', 'parameters')}…`,
    title: 'Block parameters',
    where: 'Where',
    wholeSite: 'On the whole site',
    inFolder: 'In one folder',
    folder: 'Folder',
    badFolder: 'Type one folder of your site, such as /shop/.',
    byPrefix: (prefix: string) => `Every parameter that starts with ${prefix}`,
    byName: 'These parameters, in every position and spelling that your URLs use',
  },

  blockTitle: (name: string) => `Block ${name}`,
  blockIntro: (name: string) =>
    `This asks ${name} to stay off the whole site. Other crawlers keep their rules.`,
  forEveryCrawler: 'This keeps every crawler out of URLs like these:',
  losesSearch: (engines: readonly string[]) =>
    `${list(engines)} ${plural(engines.length, 'is a search engine’s crawler', 'are search engines’ crawlers')}. Keeping ${plural(engines.length, 'it', 'them')} out takes your pages out of those search results.`,
  disobeys: (name: string) => `${name} may not obey robots.txt. Your server can refuse it.`,

  refusing: {
    title: 'Refuse crawlers at the server',
    intro:
      'robots.txt only asks. This rule answers 403 to the crawlers that you choose, and leaves /robots.txt open so that they can read it. It goes by the name they give, so it cannot stop one that poses as a browser.',
    crawlers: 'Crawlers to refuse',
    remove: (name: string) => `Do not refuse ${name}`,
    add: 'Add a crawler',
    empty: 'Choose at least one crawler that sends its own name.',
    server: 'Your server',
    servers: { nginx: 'nginx', apache: 'Apache', caddy: 'Caddy', cloudflare: 'Cloudflare' },
    where: {
      nginx: 'Put this at the top of the site’s server block, then reload nginx.',
      apache:
        'Put this in the site’s virtual host, or in the .htaccess file of its top folder. It needs Apache 2.4.',
      caddy: 'Put this in the site’s block of the Caddyfile, above any other handle, then reload Caddy.',
      cloudflare:
        'Create a custom security rule with the action Block, and paste this as its expression. It matches parts of the header, so it may also catch a bot whose name contains one of these.',
    },
    rule: (at: number, rules: number) => (rules > 1 ? `Rule ${at} of ${rules}` : 'The rule'),
    leftOut: {
      'fetches-nothing': (names: readonly string[]) =>
        `Left out: ${list(names)}, which ${plural(names.length, 'fetches', 'fetch')} nothing. Only robots.txt speaks to ${plural(names.length, 'it', 'them')}.`,
      'no-name': (names: readonly string[]) =>
        `Left out: ${list(names)}, whose requests carry no name of their own.`,
    },
    confirm: 'Refuse search engines too',
    strangers: (names: readonly string[]) =>
      `Portero does not know ${list(names)}. Make sure that you are not refusing a search engine, or a feed reader that your subscribers use.`,
    searchLeftOut: 'Until you tick this, the rule leaves them out.',
  },
};
