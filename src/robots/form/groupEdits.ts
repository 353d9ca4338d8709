import { closerFor } from '../edits/closer.ts';
import { appendBlock, insertAfter, removeLine, removeRecord } from '../edits/textEdit.ts';
import { safeValue } from '../edits/values.ts';
import { agentsIn } from '../groups.ts';
import { hasComment, isBlank, type Line } from '../line.ts';
import type { RobotsFile } from '../parse.ts';
import { type Block, blocksOf, isGroupRecord, linesOf } from './blocks.ts';
import { closingLines, type FormEdit } from './formEdit.ts';
import { setValue } from './valueEdits.ts';

const agentRecord = (agent: string): string => `User-agent: ${safeValue(agent)}`;

/** Adds a group after the last, with one empty rule to fill in. */
export function addGroup(file: RobotsFile, agent: string): FormEdit {
  const records = [agentRecord(agent), closerFor(file, [agent])];
  const previous = blocksOf(file).at(-1);
  if (!previous) {
    const edit = appendBlock(file, records);
    return { edits: [edit], line: file.lines.length + edit.insert.split('\n').length - 2, concerns: [agent] };
  }
  const added = [...closingLines(file, previous), '', ...records];
  return {
    edits: [insertAfter(previous.last, added)],
    line: previous.last.number + added.length,
    concerns: [agent],
  };
}

export function duplicateGroup(file: RobotsFile, block: Block): FormEdit {
  const closing = closingLines(file, block);
  const records = linesOf(file, block).filter(isGroupRecord);
  const added = [...closing, '', ...records.map(({ text }) => text.replace(/^\ufeff/, '')), ...closing];
  return {
    edits: [insertAfter(block.last, added)],
    line: block.last.number + closing.length + 2,
    concerns: [],
  };
}

/** Comments, sitemaps and unknown lines stay where they are. */
export function deleteGroup(file: RobotsFile, block: Block): FormEdit {
  const lines = linesOf(file, block);
  const edits = lines.filter(isGroupRecord).map(removeRecord);
  const [before, after] = [file.lines[block.first.number - 2], file.lines[block.last.number]];
  const leavesNothing = lines.every((line) => isGroupRecord(line) && !hasComment(line));
  const spareBlank = before ?? after;
  if (leavesNothing && spareBlank && isBlank(spareBlank) && (!after || isBlank(after)))
    edits.push(removeLine(spareBlank));
  return { edits, line: null, concerns: agentsIn(block) };
}

/** Swaps a group with the one above (-1) or below (1). Null when there is none. */
export function moveGroup(file: RobotsFile, block: Block, step: -1 | 1): FormEdit | null {
  const blocks = blocksOf(file);
  const other = blocks[blocks.indexOf(block) + step];
  if (!other) return null;
  const [upper, lower] = step === 1 ? [block, other] : [other, block];
  const textsOf = (moved: Block): string[] =>
    linesOf(file, moved).map(({ text }) => text.replace(/^\ufeff/, ''));
  const raised = [...textsOf(lower), ...closingLines(file, lower)];
  const between = lower.first.number - upper.last.number - 1;
  const start = upper.first.number + (step === 1 ? raised.length + between : 0);
  return {
    edits: [
      { from: upper.first.from, to: upper.last.to, insert: raised.join('\n') },
      { from: lower.first.from, to: lower.last.to, insert: textsOf(upper).join('\n') },
    ],
    line: start + (block.agents[0] as Line).number - block.first.number,
    concerns: [],
  };
}

export function addAgent(block: Block, agent: string): FormEdit | null {
  if (agentsIn(block).some((named) => named.toLowerCase() === agent.toLowerCase())) return null;
  const last = block.agents.at(-1) as Line;
  return { edits: [insertAfter(last, [agentRecord(agent)])], line: last.number + 1, concerns: [agent] };
}

export function replaceAgent(line: Line, agent: string): FormEdit {
  return { edits: setValue(line, safeValue(agent)), line: line.number, concerns: [line.value, agent] };
}

/** Null for a group's only crawler: without it the rules would fall to the group above. */
export function removeAgent(block: Block, line: Line): FormEdit | null {
  const others = block.agents.filter((agent) => agent !== line);
  const [first] = others;
  if (!first) return null;
  const shift = first.number > line.number && !hasComment(line) ? 1 : 0;
  return { edits: [removeRecord(line)], line: first.number - shift, concerns: [line.value] };
}
