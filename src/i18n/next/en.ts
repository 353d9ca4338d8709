import { formatsFor } from '../format.ts';

const { count, list, number } = formatsFor('en');

const NAMED = 4;
function some(items: readonly string[]): string {
  const shown = items.slice(0, NAMED).map((item) => `\`${item}\``);
  return list(items.length > NAMED ? [...shown, `${number(items.length - NAMED)} more`] : shown);
}

export const en = {
  unreadable: {
    syntax: (name: string, line: number, code: string) =>
      `${name} has a syntax error on line ${line}: ${code}`,
    code: (name: string, line: number, code: string) =>
      `Portero never runs ${name}, so it cannot tell what line ${line} gives: ${code}.`,
  },
  checkBuilt:
    'Check the built output instead: start the site, and give Portero the /robots.txt that it serves.',
  needsEnv: (name: string, line: number, needs: readonly string[]) =>
    `${name}:${line}: the rules depend on ${list(needs)}. Say which to check, with ${needs.map((each) => `--env ${each}=VALUE`).join(' ')}.`,
  unknownSite: (name: string) => `${name}: the site’s address is unknown. Give it with --origin.`,
  printedLines: (name: string) =>
    `${name}: the lines and their numbers are those of the robots.txt that Next.js prints from it.`,

  printedBy: (name: string) => `From \`${name}\`, as Next.js prints it`,
  when: (conditions: readonly string[]) => `when ${list(conditions)}`,
  or: ', or ',
  isSet: (name: string, holds: boolean) => `\`${name}\` is ${holds ? 'set' : 'not set'}`,
  isTrue: (test: string, holds: boolean) => `\`${test}\` is ${holds}`,
  fails: (call: string, holds: boolean) => `\`${call}\` ${holds ? 'fails' : 'works'}`,
  addressUnknown: 'Add your URLs to fill in the site’s address.',
  noBranch: (name: string) => `\`${name}\` prints different rules under different conditions.`,
  otherBranches: 'Other branches',
  choose: 'Choose a branch',
  chooseIntro: 'Which one do you want to see and edit? The others stay as they are.',
  show: 'Show this branch',
  editsStay: (name: string) =>
    `Your edits to this branch are not in \`${name}\` yet, so download or save it first. Undo brings them back.`,

  title: (name: string) => `Your changes as ${name}`,
  newTitle: 'Write as robots.ts for Next.js',
  unchanged: (name: string) => `\`${name}\` already prints this file. There is nothing to change.`,
  proved: 'Portero read the result again: it means the same as your draft, for every crawler.',
  notProved:
    'Portero cannot write a source that it can prove the same as your draft. Fix the file’s problems, or publish it as robots.txt.',
  replace: (name: string) =>
    `Put it in the place of your project’s \`${name}\`, commit it and deploy the site.`,
  place:
    'Put it in your project’s `app` folder, in the place of any `robots.txt` there or in `public`. If the project has a `robots.ts`, open that in Portero instead: it may be what keeps a test site closed.',
  manual: (changes: number) =>
    `${count(changes, 'change has', 'changes have')} no place of ${changes === 1 ? 'its' : 'their'} own in the source, where the value is computed or shared. Make ${changes === 1 ? 'it' : 'them'} by hand:`,
  forAgents: (agents: readonly string[]) => ` for ${some(agents)}`,
  change: {
    add: (text: string, who: string, line: number) => `Add \`${text}\`${who}, near line ${line}.`,
    remove: (text: string, who: string, line: number) =>
      `Remove \`${text}\`${who}. It comes from line ${line}.`,
  },
  unheld: (lines: readonly string[]) =>
    `Next.js cannot print lines that are no record of a group, so it leaves out ${some(lines)}.`,
  comments: (lines: number) =>
    `Next.js prints no comments, so the published file will lack ${count(lines, 'comment', 'comments')}.`,
  others: (names: readonly string[]) =>
    `${some(names)} needs Next.js 16.3 or later. Earlier versions leave it out.`,
  otherBranch: 'A rule that you changed is shared with another branch, which changes with it.',
  download: (name: string) => `Download ${name}`,
  downloadRest: 'Download the other changes',
  downloaded: (name: string) => `Downloaded ${name}.`,
  asText: 'Download as robots.txt',
};
