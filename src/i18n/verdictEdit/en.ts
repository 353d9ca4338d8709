import type { Refusal } from '../../generate/verdictEdit/refusal.ts';
import { formatsFor } from '../format.ts';

const { list, number, plural } = formatsFor('en');

const MOST_NAMED = 4;

/** The first few of a list, and how many are left. */
function some(items: readonly string[]): string {
  const left = items.length - MOST_NAMED;
  return list(left > 1 ? [...items.slice(0, MOST_NAMED), `${number(left)} more`] : items);
}

const who = (agent: string | null): string => (agent === null || agent === '*' ? 'other crawlers' : agent);

export const en = {
  some,
  title: 'Block or allow',
  what: 'What should it cover?',
  coverage: {
    site: () => 'The whole site',
    page: (pages: number) => plural(pages, 'This page', `These ${number(pages)} pages`),
    folder: (folders: number) =>
      plural(folders, 'This folder and all in it', `These ${number(folders)} folders and all in them`),
    mixed: (nodes: number) => `These ${number(nodes)} pages and folders`,
    anyQuery: (pages: number) => `${plural(pages, 'This page', 'These pages')}, with any parameters or none`,
    fileType: (types: number) => `${plural(types, 'This file type', 'These file types')}, across the site`,
    parameter: () => 'This parameter, in any position',
  },
  forWhom: 'For which crawlers?',
  group: (agent: string) => (agent === '*' ? 'Everyone in the * group' : `The group that ${agent} follows`),
  groupHint: (line: number | null) =>
    `${line === null ? 'The * group' : `Line ${line}`}, with every crawler that shares it.`,
  only: (agent: string) => (agent === '*' ? 'Only crawlers that no group names' : `${agent} only`),
  all: 'All crawlers',
  allHint: 'Those with a group of their own too.',
  result: 'Result',
  effect: 'What it catches',
  already: (allow: boolean) =>
    `This is ${allow ? 'allowed' : 'blocked'} already, so the file needs no change.`,
  newGroup: (agent: string) =>
    `${agent} gets a group of its own, with a copy of the rules it has followed until now. Later changes to the old group will not reach it.`,
  alsoAffected: (agents: readonly string[]) =>
    `${some(agents)} ${plural(agents.length, 'follows', 'follow')} the same group, and ${plural(agents.length, 'changes', 'change')} too.`,
  unreached: (agents: readonly string[]) =>
    `${some(agents)} ${plural(agents.length, 'ignores', 'ignore')} the * group, and must be named to be blocked.`,
  spill: {
    star: (patterns: string) => `In a rule, * means “any text”, so ${patterns} can match other URLs too.`,
    removed: (patterns: string) =>
      `No rule can outrank ${patterns}, so that goes. Other URLs that it matched may change too.`,
    'index-page': (patterns: string) =>
      `Google applies an Allow for an index.html page to its folder’s own URL, so ${patterns} may change too.`,
    spelling: (patterns: string) =>
      `${patterns} also covers the same URLs when they are escaped another way.`,
  },
  refusal: {
    'no-token': ({ agent }: Refusal) =>
      `No User-agent line can name ${who(agent)} alone. Choose all crawlers instead.`,
    'robots-txt': () => 'Crawlers may always fetch /robots.txt itself, so no rule can block it.',
    'too-large': () =>
      'The file would be over 500 KiB, where crawlers stop reading, so some rules would be lost. Shorten it first, by blocking folders instead of single pages.',
    'too-long': ({ agent }: Refusal) =>
      `The rule would be too long for ${who(agent)} to read. Choose its folder instead.`,
    'too-many-rules': ({ agent }: Refusal) =>
      `It would take hundreds of rules to outrank those in the way${agent ? ` for ${who(agent)}` : ''}. Choose something narrower, or fewer crawlers.`,
    outranked: ({ line }: Refusal) =>
      `No rule for just this can outrank ${line === null ? 'the one in its way' : `line ${line}`} for every crawler chosen, and removing that would change other URLs. Choose the whole folder, or one crawler only.`,
    tangled: ({ agent, line }: Refusal) =>
      line === null
        ? `This edit would also change what ${who(agent)} may fetch. Give each crawler a plain User-agent line, or edit the text by hand.`
        : `Crawlers disagree on what line ${line} means, so this edit would also change what ${who(agent)} may fetch. Fix that line first: Problems shows how.`,
  },
  applied: 'The file is updated.',
};
