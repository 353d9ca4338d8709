import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tidy } from '../../src/generate/tidy/tidy.ts';
import { decode, parse } from '../../src/index.ts';
import { editedFile } from '../../src/robots/edits/textEdit.ts';
import { corpusPath, corpusRobots } from '../support/files.ts';
import { expectSameVerdicts } from '../support/sameVerdicts.ts';

test('tidying a real file is proved to change no verdict', () => {
  let tidied = 0;
  for (const name of corpusRobots()) {
    const file = parse(decode(readFileSync(corpusPath(name))).text);
    const { edits } = tidy(file);
    if (edits.length === 0) continue;
    tidied++;
    expectSameVerdicts(file, editedFile(file, edits));
  }
  expect(tidied).toBeGreaterThan(100);
});
