import type { ExampleWords } from '../../workspace/example.ts';
import type { FormatFault } from '../../workspace/formatError.ts';
import { formatsFor } from '../format.ts';

const { count } = formatsFor('en');

const KEPT = { urls: 'URLs', checks: 'checks', humans: 'humans.txt' };
const list = new Intl.ListFormat('en-GB');

export type KeptPart = keyof typeof KEPT;

export const en = {
  untitled: 'Untitled',
  pasted: 'The pasted text',
  example: {
    name: 'Example site',
    site: 'en' as ExampleWords['site'],
    noSlash: '/blog/draft also blocks draft-beer.html.',
    slash: 'Make it /blog/draft/ and watch the site.',
    noTraining: 'No AI training',
  },
  opened: (previous: string) => `Opened in a new workspace. “${previous}” is still in your list.`,
  kept: (parts: readonly KeptPart[], site: string) =>
    `The ${list.format(parts.map((part) => KEPT[part]))} of ${site} came along.`,
  otherSite: 'It is another site',
  notKept: (parts: readonly KeptPart[], site: string) =>
    `The ${list.format(parts.map((part) => KEPT[part]))} of ${site} stayed there.`,
  sameSite: 'Same site: bring them',
  cloudflare: {
    found: 'Some of these lines are added by Cloudflare. If you upload them, they are served twice.',
    remove: 'Take them out',
  },
  downloaded: 'Downloaded. It does nothing until it is on your site.',
  hasErrors: (errors: number) =>
    `It has ${count(errors, 'error', 'errors')}: crawlers will not read it as it appears.`,
  seeProblems: 'See problems',
  badLink: {
    'cut-off':
      'This link is cut off: its end is missing. Ask for it again, or for the project file. Your work is untouched.',
    corrupt: 'This link is damaged and cannot be read. Ask for it again. Your work is untouched.',
    'newer-version':
      'This link was made by a newer version of Portero. Update and open it again. Your work is untouched.',
    'too-large': 'This link is too large: it unpacks to more than 16 MB. Your work is untouched.',
    'not-a-project': 'This is not a Portero link. Your work is untouched.',
  },
  badProject: {
    'cut-off': (name: string) => `${name} is cut off: the end of the project is missing.`,
    corrupt: (name: string) => `${name} is a damaged project file and cannot be read.`,
    'newer-version': (name: string) =>
      `${name} was saved by a newer version of Portero. Update and open it again.`,
    'too-large': (name: string) => `${name} is too large: a project may hold 500 MB and 2 million URLs.`,
    'not-a-project': (name: string) => `${name} is not a Portero project file.`,
  },
  badStored: (name: string, fault: FormatFault) =>
    fault === 'newer-version'
      ? `“${name}” was saved by a newer version of Portero. Update to open it.`
      : `The saved workspace “${name}” is damaged and cannot be opened.`,
  badRobots: {
    binary: (name: string) => `${name} is a binary file, not a robots.txt. If it is text, save it as UTF-8.`,
    'too-large': (name: string) =>
      `${name} is too large: over 10 MB. Crawlers read only the first 500 KiB of a robots.txt.`,
  },
  unreadable: (name: string) => `${name} could not be read. It may have been moved, or it may be a folder.`,
};
