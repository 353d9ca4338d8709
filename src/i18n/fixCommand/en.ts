import { formatsFor } from '../format.ts';

const { count, number } = formatsFor('en');

export const en = {
  usage: 'fix needs a robots.txt: portero fix ROBOTS... [--only ID] [--write]',
  unknownId: (id: string) =>
    `“${id}” is not the id of a problem. portero check gives each problem’s id in brackets.`,
  notAFile: (name: string) => `--write needs a file on this computer, and ${name} is not one.`,
  cannotWrite: (name: string, cause: string) => `Cannot write ${name} (${cause}). It is as it was.`,
  applied: (title: string, times: number) => `${count(times, 'fix', 'fixes')}: ${title}`,
  moreProblems: (more: number, id: string) =>
    `… and ${number(more)} more of [${id}]; portero check --json lists them all.`,
  heldBack: 'Its fix was left out, because it has a cost. Preview it in the editor, with portero open.',
  unchanged: (name: string) => `${name}: no fix to apply.`,
  written: (name: string) => `${name} is updated.`,
  notWritten: (name: string) => `${name} is unchanged. Add --write to apply these fixes.`,
};
