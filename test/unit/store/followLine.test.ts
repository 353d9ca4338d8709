import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { smallestEdit } from '../../../src/robots/edits/textEdit.ts';
import { followLine } from '../../../src/store/file/followLine.ts';

test.each([
  ['D: /a|D: /b', 1, 'D: /x|D: /a|D: /b', 2],
  ['D: /a|D: /b', 1, 'D: /ab|D: /a|D: /b', 2],
  ['D: /a|D: /b', 2, 'D: /a|D: /b|D: /bc', 2],
  ['D: /a|D: /b|D: /c', 2, '# x|D: /a|D: /b|D: /cd', 3],
  ['D: /a|D: /b', 1, 'D: /ax|D: /b', 1],
  ['D: /a|D: /b', 1, 'D: /b', null],
  ['D: /a|D: /b', 2, 'D: /b', 1],
])('in %s, line %i after a change to %s is %s', (before, line, after, expected) => {
  const [doc, changed] = [before, after].map((text) => text.replaceAll('|', '\n'));
  const transaction = EditorState.create({ doc }).update({ changes: smallestEdit(doc, changed) });
  expect(followLine(transaction, line)).toBe(expected);
});
