import { formatsFor } from '../format.ts';

const { count } = formatsFor('en');

export const en = {
  title: 'Share',
  link: 'Link',
  copied: 'The link is on your clipboard.',
  length: (characters: number) => `${count(characters, 'character', 'characters')} long.`,
  hint: 'Nothing is uploaded: it is all in the link. Later edits make a new one.',
  holds: 'Anyone with the link sees',
  parts: {
    file: 'Your robots.txt, with its comments',
    baseline: 'The baseline that you compare it with',
    name: (name: string) => `The workspace’s name, “${name}”`,
    site: (origins: readonly string[]) => `The site’s address, ${origins.join(', ')}`,
    liveSince: 'The day since which the live file applies',
    platform: 'The platform that the site runs on',
    choices: 'Your choice of crawlers, and which problems you muted',
    checks: (checks: number) => count(checks, 'check', 'checks'),
    humans: 'Your humans.txt, with its names and contact details',
    source: (urls: number, name: string) => `${count(urls, 'URL', 'URLs')} from “${name}”`,
    facts: {
      clicks: 'with their clicks',
      hits: 'with their requests',
      pages: 'with what is known of each page',
    },
  },
  withLogs: 'Include what crawlers requested, from server logs',
  logsHint:
    'URLs that only people requested, or that seem to hold a secret, stay out. So do visitors’ addresses.',
  long: 'Some mail and chat programs cut links this long. If that happens, send the project file.',
  omitted: (urls: number) =>
    `${count(urls, 'URL', 'URLs')} would make the link too long and are left out. The project file has them.`,
  tooLarge: 'This file is too large for a link. Send the project file instead.',
  projectHolds: 'The project file holds the whole workspace, with every URL and the file’s earlier versions.',
  projectHoldsLogs:
    'The project file holds the whole workspace, with the file’s earlier versions and every URL, those from server logs too.',
  copyLink: 'Copy link',
  project: 'Download project file',
};
