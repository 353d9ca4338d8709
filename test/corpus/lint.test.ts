import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare } from '../../src/crawlers/compare.ts';
import { matcherFor } from '../../src/crawlers/matcher.ts';
import { tidy } from '../../src/generate/tidy/tidy.ts';
import { combinedFix } from '../../src/lint/fixes.ts';
import { lint } from '../../src/lint/lint.ts';
import { decode } from '../../src/robots/decode.ts';
import { editedFile } from '../../src/robots/edits/textEdit.ts';
import { groupBy } from '../../src/robots/groupBy.ts';
import { lineAt, parse } from '../../src/robots/parse.ts';
import { corpusPath, corpusRobots } from '../support/files.ts';
import { fixFaults } from '../support/fixFaults.ts';

const linted = corpusRobots().map((name) => {
  const { text, encoding } = decode(readFileSync(corpusPath(name)));
  const file = parse(text);
  return { name, file, problems: lint(file, { encoding }) };
});

test('at most 12% of typical files have an error', () => {
  const typical = linted.filter(({ name }) => name.startsWith('robots/typical/'));
  const [errors, warnings, notes] = ['error', 'warning', 'note'].map(
    (wanted) => typical.filter(({ problems }) => problems.some(({ severity }) => severity === wanted)).length,
  );
  console.log(
    `Of ${typical.length} typical files, ${errors} have an error, ${warnings} a warning, ${notes} a note.`,
  );
  const ids = typical.flatMap(({ problems }) => [...new Set(problems.map(({ id }) => id))]);
  console.table(Object.fromEntries(ids.map((id) => [id, ids.filter((other) => other === id).length])));
  expect(typical).toHaveLength(330);
  expect(errors).toBeGreaterThan(0);
  expect(errors! / typical.length).toBeLessThanOrEqual(0.12);
});

test('every example has the verdict that the matcher gives it', () => {
  const wrong = linted.flatMap(({ name, file, problems }) =>
    problems
      .filter(
        ({ example }) => example && matcherFor(file, example.agent)(example.path).allowed !== example.allowed,
      )
      .map(({ id, line }) => `${name}:${line} ${id}`),
  );
  expect(wrong).toEqual([]);
});

test('fixing all the problems of an id leaves fewer on those lines', () => {
  const stuck = linted.flatMap(({ name, file, problems }) =>
    [...new Set(problems.filter(({ fix }) => fix).map(({ id }) => id))]
      .filter((id) => {
        const before = problems.filter((problem) => problem.id === id);
        const texts = new Set(before.map(({ line }) => lineAt(file, line).text));
        const fixed = editedFile(file, combinedFix(before));
        const left = lint(fixed).filter(
          (problem) => problem.id === id && texts.has(lineAt(fixed, problem.line).text),
        );
        return left.length >= before.length;
      })
      .map((id) => `${name} ${id}`),
  );
  expect(stuck).toEqual([]);
});

test('every fix changes its example’s verdict, and brings no new error or warning', () => {
  const faults = linted.flatMap(({ name, file, problems }) => {
    const before = lint(file);
    // Each trial reads the whole file, and the largest files repeat one fix thousands of times.
    const tried = Math.ceil(200_000 / (file.text.length + 1));
    const byId = groupBy(
      problems.filter(({ fix }) => fix),
      ({ id }) => id,
    );
    return [...byId.values()]
      .flatMap((repeats) => repeats.slice(-tried))
      .flatMap((problem) =>
        fixFaults(file, problem, before, lint).map((fault) => `${name}:${problem.line} ${fault}`),
      );
  });
  expect(faults).toEqual([]);
}, 300_000);

/** Presses Fix all on the first kind of problem that is wanted, until none is left. Null if that does not end. */
function fixedInTurn(file, isWanted) {
  for (let turn = 0; turn < 60; turn++) {
    const fixable = lint(file).filter((problem) => problem.fix && isWanted(problem));
    if (fixable.length === 0) return file;
    file = editedFile(file, combinedFix(fixable.filter(({ id }) => id === fixable[0].id)));
  }
  return null;
}

const short = linted.filter(({ file }) => file.text.length < 50_000);

test('applying every offered fix in turn ends', () => {
  expect(short.filter(({ file }) => !fixedInTurn(file, () => true)).map(({ name }) => name)).toEqual([]);
}, 300_000);

test('no rule goes as needless that mending the errors would need', () => {
  const mended = (file) => fixedInTurn(file, ({ severity }) => severity === 'error');
  const broken = short.filter(({ problems }) =>
    problems.some(({ severity, fix }) => severity === 'error' && fix),
  );
  expect(broken.length).toBeGreaterThan(10);
  const harmed = broken.filter(({ file }) =>
    [fixedInTurn(file, ({ id }) => id === 'redundant-rule'), editedFile(file, tidy(file).edits ?? [])].some(
      (shortened) =>
        ['*', 'Googlebot', 'bingbot'].some(
          (agent) => compare(mended(file), mended(shortened), agent).result === 'different',
        ),
    ),
  );
  expect(harmed.map(({ name }) => name)).toEqual([]);
}, 300_000);
