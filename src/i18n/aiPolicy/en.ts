import type { PurposeState } from '../../generate/aiPolicy/choices.ts';
import { formatsFor } from '../format.ts';

const { count, list, month, number } = formatsFor('en');

export const en = {
  title: 'AI policy',
  intro: 'Switch off what you do not want. Search engines are never affected.',
  purposes: 'Allow AI crawlers for',
  purpose: {
    'ai-training': {
      name: 'Training',
      about: 'Collecting your pages to train AI models.',
      google:
        'Google-Extended also decides whether Gemini may use your pages in its answers (“grounding”). It has no effect on Google Search.',
    },
    'ai-search': {
      name: 'AI search and answers',
      about: 'Indexing your pages to cite and link them in AI answers.',
      google:
        'Google’s AI Overviews follow Googlebot, so no switch here keeps a page out of them. Search Console can exclude your site, under Settings › Search generative AI.',
    },
    'user-fetch': {
      name: 'Fetches on a user’s request',
      about: 'Opening a page because someone asked an assistant to.',
      google: '',
    },
    unknown: {
      name: 'Other AI crawlers',
      about: 'Scrapers and data providers whose purpose is not known.',
      google: '',
    },
  },
  mixed: ({ blocked, partly, all }: Extract<PurposeState, { kind: 'mixed' }>) =>
    partly === all
      ? 'Partly blocked'
      : blocked === 0
        ? `${number(partly)} of ${number(all)} partly blocked`
        : `${number(blocked)} of ${number(all)} blocked${partly > 0 ? `, ${number(partly)} partly` : ''}`,
  allowed: 'Allowed',
  blocked: 'Blocked',
  crawlers: (crawlers: number) => `Choose among ${count(crawlers, 'crawler', 'crawlers')}`,
  ignoring: (tokens: readonly string[]) =>
    `Reported to ignore robots.txt, always or at times: ${list(tokens)}.`,
  honours: { no: 'ignores robots.txt', partly: 'may ignore robots.txt', unknown: 'not known to obey' },
  noFetch: 'a preference: it fetches nothing',
  blockedIn: (folders: number | null, hasExceptions: boolean) =>
    `Blocked${folders === null ? '' : ` in ${count(folders, 'folder', 'folders')}`}${hasExceptions ? ', with exceptions' : ''}`,
  searchConsoleHelp: 'Google’s help',
  names: {
    summary: 'Block more crawlers by name',
    label: 'Names',
    hint: 'Type names, or paste a list or a robots.txt. A name that no switch has is blocked from the whole site.',
    leftOut: (names: string) => `Left out: ${names}.`,
    fault: {
      search: 'The AI policy never blocks a search engine.',
      service: 'Link previews or ads would stop working.',
      generic: 'Some crawlers would find such a common word in their own name.',
      'no-name': 'A crawler’s name looks like ExampleBot.',
    },
  },
  ownBlock: (folders: string | null) => `your own rules block ${folders ?? 'the whole site'}`,
  hasExceptions: 'an Allow makes exceptions',
  shutOut: 'blocked by the * group',
  ownRules: (names: string) => `You wrote lines of your own for ${names}. The switches leave those alone.`,
  signalNamed: (signal: string) => `the signal ${signal}`,
  removeOwn: 'Remove my own lines too',
  starBlocksSite:
    'The * group blocks the whole site, and with it the AI crawlers that have no group of their own. This dialog never opens what * blocks: change that group first.',
  where: 'Block them from',
  wholeSite: 'The whole site',
  chosenFolders: 'Chosen folders',
  folders: 'Folders, one per line',
  foldersHint: 'Elsewhere, these crawlers keep the rules that they follow now.',
  needsFolders: 'Type at least one folder, such as /articles/.',
  notAFolder: (typed: string) => `“${typed}” is not a folder of this site.`,
  folderExample: 'Write a path such as `/articles/`.',
  signals: 'Also state these choices as signals',
  signalsHint: 'Extra lines that tell every crawler what you do not want. They block nothing.',
  signalsNeedBlock: 'For when training or AI answers are switched off.',
  chooseSignals: 'Choose among 5 signals',
  preference: 'Individual draft. Microsoft, Google, OpenAI and Anthropic are reported to plan support.',
  field: {
    'content-signal': 'Vendor extension, from Cloudflare.',
    'content-usage': 'IETF draft. Its labels may still change.',
  },
  refusal: { 'ai-training': 'No training', 'ai-search': 'No use in AI answers' },
  asOf: (asOf: string) =>
    `Crawler facts as of ${month(asOf)}, from operators’ claims and public lists. robots.txt asks; it cannot enforce.`,
};
