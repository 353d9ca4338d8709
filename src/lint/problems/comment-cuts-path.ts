import { isRuleField } from '../../robots/fields.ts';
import { hasComment, type Line } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { blockedBy, samplePath } from '../examples.ts';
import { readersAt } from '../readers.ts';
import type { Run } from '../run.ts';

type Data = {
  written: string;
  read: string;
};

/** Words are a comment that sits tight against its rule. One word, or none, is a fragment. */
function isFragment(value: string, comment: string): boolean {
  if (value === '') return /^#!?\/\S*$/.test(comment);
  return !/[ \t]/.test(comment) || /^#!?\//.test(comment);
}

/** There is no fix: a crawler never requests what follows `#`, so no rule can say what the author meant. */
function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  const { value } = line;
  if (!isRuleField(line.field) || !hasComment(line) || line.valueAt + value.length !== line.commentAt)
    return null;
  const comment = line.text.slice(line.commentAt).trimEnd();
  if (!isFragment(value, comment)) return null;
  const { valueFrom, commentFrom } = offsetsOf(file, line);
  return problem(
    file,
    line,
    { written: value + comment, read: value },
    {
      from: valueFrom,
      to: commentFrom + comment.length,
      example: blockedBy(run, line, readersAt(file, line), samplePath(value)),
    },
  );
}

export const commentCutsPath = defineCheck({
  id: 'comment-cuts-path',
  severity: 'error',
  needs: 'line',
  find,
});
