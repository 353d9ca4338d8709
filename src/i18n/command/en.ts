import { formatsFor } from '../format.ts';

const { count, number, list, plural } = formatsFor('en');

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission denied',
};

export const en = {
  help: `Portero: see what a robots.txt does, and what an edit changes.

Usage:
  portero                        Serve the editor on this computer
  portero open SITE|FILE         Serve it with a live site or a file loaded
  portero overview ROBOTS...     Say who may crawl what, in one file or many
  portero check ROBOTS [URL...]  Give verdicts, list problems and run checks
  portero fix ROBOTS...          Show the harmless fixes, and apply them with --write
  portero diff OLD NEW           Prove whether any verdict changes
  portero traffic ROBOTS LOG...  Show who crawls, who disobeys and what is wasted

ROBOTS, OLD and NEW are each a file, a URL, or - for standard input.
A file may be a robots.txt, or a Next.js robots.ts or robots.js.

Options:
  --urls FILE         URLs from a sitemap, table, log, list or folder (repeatable)
  --agent NAME        The crawler (repeatable). Default: Googlebot; in diff, all
  --json              overview, check, diff, traffic: print JSON
  --expect KIND       check: each URL must be allowed, blocked, indexable or noindex
  --checks FILE       check: run a file of checks, each a line: KIND CRAWLER URL
  --report FILE       check, diff, traffic: also write a report, as one HTML file
  --project FILE      check: run the checks saved in a project file
  --strict            check: also fail when the file has an error
  --fail-on LEVEL     check: also fail on an error, or on a warning too (error|warning)
  --header 'N: V'     open, check, diff: send a header to the named site alone (repeatable)
  --only ID           fix: only the problems with this id (repeatable)
  --write             fix: change the files
  --records           diff: also exit 1 when a sitemap, delay or signal changes
  --since DATE        traffic: count from this UTC day, such as 2026-12-01
  --ranges NAME=FILE  traffic: a crawler's published addresses (repeatable)
  --origin URL        Judge only the URLs of this origin (repeatable)
  --env NAME=VALUE    A variable that a Next.js robots.ts reads (repeatable)
  --read-as log|list  What a table is, if Portero takes it for the other
  --url-column N      A table's column of URLs, counted from 1
  --clicks-column N   Its column of clicks
  --crawl             open, check: fetch the site's pages, from its home page and sitemaps
  --inspect           open, check: fetch only the URLs that are given
  --max-pages N       The most pages to fetch. Default: 1000
  --include-blocked   Also fetch what the site's robots.txt blocks (your own site only)
  --no-sitemaps       open, --crawl: do not fetch the site's sitemaps
  --port N            The port to serve on. Default: 9309; 0 takes a free one
  --timeout SECONDS   How long to wait for each download
  --lang en|es        The language of messages. Default: the system's
  -h, --help          Show this help
  -v, --version       Show the version

Exit codes:
  0  It ran. In diff: the files are the same
  1  A check failed or was not verified. In fix: errors remain. In diff: the files are different
  2  Bad input
  3  In diff: undecided`,
  usage: {
    open: 'open takes one site or file: portero open example.com',
    check: 'check needs a robots.txt: portero check ROBOTS [URL...]',
    diff: 'diff takes two files: portero diff OLD NEW',
  },
  badEnv: '--env takes a name and a value, as in --env VERCEL_ENV=production',
  unknownCommand: (name: string) =>
    `“${name}” is not a command. Use open, overview, check, fix, diff or traffic, or see portero --help.`,
  unknownOption: (flag: string, command: string) =>
    `${flag} is not an option of “${command}”. See portero --help.`,
  takesNoValue: (flag: string) => `${flag} takes no value.`,
  needsValue: (flag: string) => `${flag} needs a value.`,
  onlyOnce: (flag: string) => `${flag} can be given only once.`,
  badLanguage: (value: string, known: readonly string[]) =>
    `--lang takes ${known.join(' or ')}, not “${value}”.`,
  badNumber: (flag: string, value: string, least: number, most: number) =>
    `${flag} takes a whole number from ${least} to ${most}, not “${value}”.`,
  badReadAs: (value: string) => `--read-as takes log or list, not “${value}”.`,
  badFailOn: (value: string) => `--fail-on takes error or warning, not “${value}”.`,
  header: {
    form: "--header takes a name, a colon and a value, in quotes: --header 'Name: value'",
    noValue:
      'A --header lacks its value. Put the whole header in quotes, and check that any variable in it is set.',
    character: 'A --header holds a line break or a character outside ASCII, which cannot be sent.',
    whichSite: '--header is sent to one site alone. Say which with --origin https://example.com',
    notSent: (site: string, other: string) =>
      `${other} refused the request. --header was not sent there: it goes to ${site} alone.`,
  },
  clicksNeedUrlColumn: '--clicks-column needs --url-column too.',
  crawlOrInspect:
    'Choose one of --crawl, which follows links, and --inspect, which fetches only the URLs given.',
  needsCrawl: (flag: string) => `${flag} needs --crawl or --inspect.`,
  whichSite: 'Which site should be fetched? Name it with --origin https://example.com, or give whole URLs.',
  nothingToInspect: '--inspect needs URLs: give them after the robots.txt, or with --urls.',
  notInspected: (urls: number, origin: string) =>
    `Only ${origin} is fetched, which leaves out ${count(urls, 'URL', 'URLs')}.`,
  noRobotsToObey: 'Without that file no page is fetched. If the site is yours, pass --include-blocked.',
  raiseMaxPages: 'To fetch more, raise --max-pages.',
  includeBlocked:
    'If the site is yours, --include-blocked fetches blocked URLs too, and finds a noindex that a Disallow hides.',
  standardInput: 'standard input',
  standardInputTwice: 'Standard input (-) can stand for only one file.',
  cannotRead: (name: string, code: string) => `Cannot read ${name}: ${READ_FAULTS[code] ?? code}.`,
  notAWebAddress: (address: string) => `“${address}” is not an http or https address.`,
  notAUrl: (text: string) =>
    `“${text}” is not a URL or a path: start it with https:// or /. For a file of URLs, use --urls.`,
  noRobotsAt: (address: string, status: number | null, usual: string) =>
    `${address} gave ${status === null ? 'no answer' : `no robots.txt (HTTP ${status})`}. Crawlers ask for ${usual}`,
  unexpected: (cause: string) => `Something went wrong: ${cause}`,

  notBuilt: 'The editor is not built. Run “npm run build” in Portero’s folder.',
  portBusy: (port: number) => `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
  portRefused: (port: number, code: string) =>
    `Cannot listen on port ${port} (${code}). Choose another with --port.`,
  serving: (address: string) => `Portero is at ${address} (Ctrl+C stops it)`,

  line: (line: number) => `line ${line}`,
  imported: (pages: number, duplicates: number, assets: number) =>
    [
      count(pages, 'URL', 'URLs'),
      duplicates > 0 && count(duplicates, 'duplicate', 'duplicates'),
      assets > 0 && `${count(assets, 'asset', 'assets')} kept apart`,
    ]
      .filter(Boolean)
      .join(', '),
  urlColumn: (column: number, heading: string) =>
    `URLs are from column ${column}${heading && ` (${heading})`}; --url-column picks another.`,
  fileOrSite: (name: string) =>
    `Cannot read ${name}: there is no such file. For a site, write https://${name}`,
  notUtf8: (encoding: string) =>
    `the file is ${encoding.toUpperCase()}, which crawlers misread. These results hold once it is saved as UTF-8.`,
  servesPage: 'The site serves a web page in place of a robots.txt, so crawlers find no rules.',
  emptyRobots: 'the file is empty, so every URL is allowed.',
  passByHand: 'To read a sitemap that is on disk or on another host, pass it with --urls.',
  nothingChecked: 'Nothing was checked.',
  needsPassword: 'If it needs a password, send one with --header.',
  failsByGap: 'Some of the site was not read, so the run does not pass.',
  secondFile: (name: string) =>
    `“${name}” is a file, not a URL. check takes one robots.txt: run it for each, or compare two with diff. For a file of URLs, use --urls.`,
  judgedToo: (urls: number, origins: readonly string[], main: string) =>
    `${count(urls, 'URL is', 'URLs are')} not on ${main} but on ${origins.join(', ')}. A robots.txt covers one origin, yet all were judged by this one; --origin leaves the others out.`,
  otherOrigin: '[another origin: this robots.txt does not govern it]',
  leftOut: (urls: number, origins: readonly string[]) =>
    `--origin left out ${count(urls, 'URL', 'URLs')} on ${origins.join(', ')}.`,
  mayIgnore: (agent: string) => `${agent} may ignore robots.txt. Its verdicts say only what the file asks.`,
  unknownAgent: (agent: string) =>
    `“${agent}” is not a known crawler and no group names it, so it follows the * group.`,

  tally: (agent: string, blocked: number, urls: number) =>
    `${agent}: ${number(blocked)} of ${count(urls, 'URL', 'URLs')} blocked.`,
  noProblems: 'No problems found.',
  problems: (errors: number, warnings: number, notes: number) =>
    `${count(errors, 'error', 'errors')}, ${count(warnings, 'warning', 'warnings')}, ${count(notes, 'note', 'notes')}.`,
  moreProblems: (more: number, id: string) => `… and ${number(more)} more of [${id}]; --json lists them all.`,
  unnamedUrls: (urls: number) => `${count(urls, 'URL', 'URLs')} that only people requested`,
  noChecks: 'The project has no checks, so none can fail.',
  noFileSeen: (status: number | null) =>
    `No robots.txt was seen${status === null ? '' : ` (HTTP ${status})`}.`,
  badKind: (value: string) => `--expect takes allowed, blocked, indexable or noindex, not “${value}”.`,
  nothingToExpect: '--expect needs URLs: give them after the robots.txt, or with --urls.',
  howToVerify:
    'To learn what pages answer, add --inspect, or give a crawl export or a build folder with --urls.',
  outcomes: { holds: 'Passed', fails: 'Failed', unverified: 'Not verified' },
  failedCheck: (path: string, agent: string, allowed: boolean) =>
    `Failed: ${path} must stay ${allowed ? 'allowed' : 'blocked'} for ${agent}, but is ${allowed ? 'blocked' : 'allowed'}`,
  checks: (passed: number, all: number) => `${number(passed)} of ${count(all, 'check', 'checks')} passed.`,

  crawlers: (agents: readonly string[]) =>
    list(agents.length > 4 ? [...agents.slice(0, 3), `${number(agents.length - 3)} more crawlers`] : agents),
  allCrawlers: 'every crawler',
  otherCrawlers: 'every other crawler',
  results: {
    same: (who: string) => `Same for ${who}: no possible URL changes its verdict.`,
    different: (who: string) => `Different for ${who}. For example:`,
    undecided: (who: string) =>
      `Undecided for ${who}: no difference was found, but the search could not finish.`,
  },
  nowBlocked: 'now blocked',
  nowAllowed: 'now allowed',
  changed: (changed: number, urls: number) =>
    `${number(changed)} of your ${count(urls, 'URL', 'URLs')} ${plural(changed, 'changes', 'change')}.`,
  shift: {
    blocked: (urls: number) => `${count(urls, 'URL', 'URLs')} newly blocked`,
    opened: (urls: number) => `${count(urls, 'URL', 'URLs')} newly opened`,
  },
  weight: {
    clicks: (clicks: number) => count(clicks, 'click', 'clicks'),
    hits: (hits: number) => count(hits, 'hit', 'hits'),
    requests: (requests: number) => count(requests, 'crawler request', 'crawler requests'),
  },
  moreUrls: (more: number) => `… and ${number(more)} more; --json lists them all.`,
};
