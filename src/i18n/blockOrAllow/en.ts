import { formatsFor } from '../format.ts';

const { list, number, plural } = formatsFor('en');

const MOST_NAMED = 4;

/** The first few of a list, and how many are left. */
function some(items: readonly string[]): string {
  const left = items.length - MOST_NAMED;
  return list(left > 1 ? [...items.slice(0, MOST_NAMED), `${number(left)} more`] : items);
}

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
    document: (documents: number) =>
      plural(
        documents,
        'This document in all its forms',
        `These ${number(documents)} documents in all their forms`,
      ),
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
  already: (allow: boolean) =>
    `This is ${allow ? 'allowed' : 'blocked'} already, so the file needs no change.`,
  newGroup: (agent: string) =>
    `${agent} gets a group of its own, with a copy of the rules it has followed until now. Later changes to the old group will not reach it.`,
  alsoAffected: (agents: readonly string[]) =>
    `${some(agents)} ${plural(agents.length, 'follows', 'follow')} the same group, and ${plural(agents.length, 'changes', 'change')} too.`,
  unreached: (agents: readonly string[]) =>
    `${some(agents)} ${plural(agents.length, 'ignores', 'ignore')} the * group, and must be named to be blocked.`,
  otherLocales: 'In the site’s other languages too',
  keptOut: (agents: readonly string[]) => `The AI policy goes on blocking ${some(agents)} there.`,
  sideEffect: {
    star: (patterns: string) => `In a rule, * means “any text”, so ${patterns} can match other URLs too.`,
    removed: (patterns: string) =>
      `No rule can outrank ${patterns}, so that goes. Other URLs that it matched may change too.`,
    'index-page': (patterns: string) =>
      `Google applies an Allow for an index.html page to its folder’s own URL, so ${patterns} may change too.`,
    spelling: (patterns: string) =>
      `${patterns} also covers the same URLs when they are escaped another way.`,
  },
  verdict: 'What should the rule do?',
  block: 'Block',
  allow: 'Allow',
  somethingElse: 'Something else, typed or pasted',
  whatElse: 'What is it?',
  kind: {
    folder: 'A folder',
    page: 'One exact page',
    prefix: 'Anything that starts with…',
    fileType: 'A file type',
    parameter: 'A query parameter',
    list: 'A mixed list',
    site: 'The whole site',
  },
  typed: {
    folder: { label: 'Folder', example: '/private/', hint: 'All in it, and nothing with a similar name.' },
    page: { label: 'Page', example: '/thanks.html', hint: 'That address only, with nothing after it.' },
    prefix: { label: 'Start of the path', example: '/draft-', hint: '`/cart` also takes `/cartoon`.' },
    fileType: { label: 'Extension', example: 'pdf', hint: 'Addresses that end in it.' },
    parameter: { label: 'Parameter name', example: 'sort', hint: 'In any position. It takes two rules.' },
    list: {
      label: 'List',
      example: '/thanks.html\n/private/',
      hint: 'Pages, folders that end in `/`, and file types such as `*.pdf`.',
    },
  },
  byIdentifier: (identifiers: string) => `By identifier: ${identifiers}. Longer identifiers are left alone.`,
  published:
    'Anyone can read robots.txt, so these rules publish the list, and a blocked page can still be listed in results. For documents that name people, use Remove from search.',
  several: 'For several, put one on each line.',
  otherVerdict: 'It says the opposite of what you chose above.',
  needsTargets: 'Type what the rule should cover, and it shows here.',
  thisGroup: 'This group',
  wholeFolders: (folders: readonly string[], allow: boolean) =>
    `You selected ${some(folders)} too, so everything in ${plural(folders.length, 'that folder', 'those folders')} is ${allow ? 'allowed' : 'blocked'}, including pages that you did not select.`,
};
