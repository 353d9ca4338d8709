import { changeRules, dropRecord } from '../../editing/groups.ts';
import { firstCommentAbove, type GroupLayout, layoutsOf } from '../../editing/layout.ts';
import { appendBlock, insertAfter, removeRecord, smallestEdit } from '../../robots/edits/textEdit.ts';
import { agentsIn } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { CHANGES_NO_VERDICT, changesFor, drafted, type FormEdit } from './formEdit.ts';

export const fieldName = (allow: boolean): string => (allow ? 'Allow' : 'Disallow');

function addAfter(file: RobotsFile, line: Line, text: string): FormEdit {
  return { edits: [insertAfter(file, line, [text])], line: line.number + 1, intent: CHANGES_NO_VERDICT };
}

/** An empty rule at the end of a group is a row waiting to be filled. */
export function emptyRuleOf(group: GroupLayout): Line | undefined {
  const last = group.rules.at(-1);
  return last?.value === '' ? last : undefined;
}

export function setAllow(file: RobotsFile, group: GroupLayout, rule: Line, allow: boolean): FormEdit {
  return {
    edits: [smallestEdit(rule.name, fieldName(allow), offsetsOf(file, rule).nameFrom)],
    line: rule.number,
    intent: changesFor(agentsIn(group)),
  };
}

export function duplicateRule(file: RobotsFile, rule: Line): FormEdit {
  return addAfter(file, rule, rule.text);
}

/** Puts a rule, with the comments straight above it, in the place of another of its group. */
export function moveRule(file: RobotsFile, rule: Line, target: Line): FormEdit {
  const moved = file.lines.slice(firstCommentAbove(file, rule).number - 1, rule.number);
  const goesUp = target.number < rule.number;
  const place = goesUp ? firstCommentAbove(file, target).number - 1 : target.number;
  return drafted(file, CHANGES_NO_VERDICT, (draft) => {
    for (const line of moved) draft.removeLine(line);
    draft.insertAfter(
      place,
      moved.map(({ text }) => text),
    );
    return goesUp ? place + moved.length : place;
  });
}

/** Whether a rule is all that keeps its group from running into the next. */
export function holdsGroupApart(file: RobotsFile, group: GroupLayout, rule: Line): boolean {
  const hasAnother = group.rules.some(
    (other) => other !== rule && (other.field !== null || rule.field === null),
  );
  return !hasAnother && group !== layoutsOf(file).at(-1);
}

/** The last rule of a group that another follows is emptied instead. Null when it is empty already. */
export function deleteRule(file: RobotsFile, group: GroupLayout, rule: Line): FormEdit | null {
  const mustBeEmptied = holdsGroupApart(file, group, rule);
  if (mustBeEmptied && rule.value === '') return null;
  return drafted(file, changesFor(agentsIn(group)), (draft) => {
    if (!mustBeEmptied) {
      dropRecord(draft, rule);
      return null;
    }
    changeRules(draft, { remove: [rule] });
    return layoutsOf(draft.file)[layoutsOf(file).indexOf(group)]?.rulesEnd.number ?? null;
  });
}

export function addCrawlDelay(file: RobotsFile, group: GroupLayout): FormEdit {
  return addAfter(file, group.rulesEnd, 'Crawl-delay: 10');
}

export function addSitemap(file: RobotsFile, origin: string): FormEdit {
  const last = file.lines.findLast((line) => line.googleField === 'sitemap');
  if (last) return addAfter(file, last, 'Sitemap:');
  const edit = appendBlock(file, [origin === '' ? 'Sitemap:' : `Sitemap: ${origin}/sitemap.xml`]);
  return {
    edits: [edit],
    line: file.lines.length + edit.insert.split('\n').length - 2,
    intent: CHANGES_NO_VERDICT,
  };
}

/** For a record that no verdict depends on. */
export function deleteRecord(file: RobotsFile, line: Line): FormEdit {
  return {
    edits: [removeRecord(file, line)],
    line: null,
    intent: { changes: [], records: line.field ? [line.field] : [] },
  };
}
