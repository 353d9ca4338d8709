import type { BranchCondition, NextFault } from '../../generate/next/readNext.ts';
import type { ManualChange, NextWritten } from '../../generate/next/writeNext.ts';
import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const nextMessages = new Catalogue('next', en);

const LONGEST_TEST = 70;

type Messages = typeof en;

export function describeFault(name: string, { reason, line, code }: NextFault, m: Messages): string {
  return `${m.unreadable[reason](name, line, code)}${reason === 'code' ? ` ${m.checkBuilt}` : ''}`;
}

/** As code where it compares, so that it can be found in the source. */
export function describeCondition({ test, holds }: BranchCondition, m: Messages): string {
  const isComparison = test.split(' === ').length === 2;
  const code = test.replaceAll('process.env.', '').replaceAll('`', "'");
  const shown = code.length > LONGEST_TEST ? code.replace(/^.*\)\.(?=[^()]* === |[^()]*$)/, '….') : code;
  if (isComparison) return `\`${holds ? shown : shown.replace(' === ', ' !== ')}\``;
  if (shown.endsWith('() throws')) return m.fails(shown.slice(0, -' throws'.length), holds);
  return (/^process\.env\.\w+$/.test(test) ? m.isSet : m.isTrue)(shown, holds);
}

export function describeChange({ action, text, agents, line }: ManualChange, m: Messages): string {
  return m.change[action](text, agents.length > 0 ? m.forAgents(agents) : '', line);
}

/** What the written source does not hold, or does beyond the draft. */
export function notesOn(
  { unheld, comments, newOthers, touchesOtherBranch }: NextWritten,
  m: Messages,
): string[] {
  return [
    unheld.length > 0 && m.unheld(unheld),
    comments > 0 && m.comments(comments),
    newOthers.length > 0 && m.others(newOthers),
    touchesOtherBranch && m.otherBranch,
  ].filter((note) => note !== false);
}
