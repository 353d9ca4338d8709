import { readFileSync } from 'node:fs';
import { compare } from '../../src/crawlers/compare.ts';
import { decode } from '../../src/robots/decode.ts';
import { applyEdits, removeRecord } from '../../src/robots/edits/textEdit.ts';
import { groupsOf } from '../../src/robots/groups.ts';
import { parse } from '../../src/robots/parse.ts';
import { corpusPath, corpusRobots } from '../support/files.ts';
import { randomFrom } from './inputs.ts';

/**
 * Deletes one random rule from each real file and compares, for a crawler that follows that rule. The time
 * includes parsing and indexing both versions. Files in which Google's reading finds no rule are left out.
 */
export function benchCompare(seed = 9309) {
  const random = randomFrom(seed);
  const names = corpusRobots();
  const runs = names.flatMap((name) => {
    const { text } = decode(readFileSync(corpusPath(name)));
    const file = parse(text);
    const choices = groupsOf(file, 'google').flatMap(({ tokens: [agent], rules }) =>
      agent === undefined ? [] : rules.map((rule) => ({ agent, rule })),
    );
    if (choices.length === 0) return [];
    const { agent, rule } = choices[random(choices.length)];
    const edited = applyEdits(text, [removeRecord(file, rule)]);
    const start = performance.now();
    const { result } = compare(parse(text), parse(edited), agent, { reading: 'google' });
    return { name, result, ms: performance.now() - start };
  });
  runs.sort((a, b) => a.ms - b.ms);
  const count = (result: string): number => runs.filter((run) => run.result === result).length;
  return {
    files: names.length,
    filesWithRules: runs.length,
    decidedWithinASecond: runs.filter(({ result, ms }) => result !== 'undecided' && ms <= 1000).length,
    same: count('same'),
    different: count('different'),
    undecided: count('undecided'),
    medianMs: runs[runs.length >> 1].ms,
    slowest: runs.at(-1),
  };
}
