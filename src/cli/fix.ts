import { readFile } from 'node:fs/promises';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import type { Fixed } from '../analysis/fixes.ts';
import { forOthers } from '../analysis/forOthers.ts';
import { answer } from '../analysis/questions.ts';
import type { Subject } from '../analysis/subject.ts';
import { fixCommandMessages } from '../i18n/fixCommand/index.ts';
import { CHECKS } from '../lint/checks.ts';
import type { Encoding } from '../robots/decode.ts';
import { parse } from '../robots/parse.ts';
import { changeLines, changesOf } from './changes.ts';
import { type Context, EXIT, InputError } from './context.ts';
import { replaceFile, statOf } from './files.ts';
import { appliedLines, diffLines, remainingLines } from './fixReport.ts';
import { printSource, writeBack } from './nextInput.ts';
import { noteGaps, noteImports } from './notes.ts';
import type { Options } from './options.ts';
import { assertSeen, noteRobots, type RobotsInput, readRobotsInput } from './robotsInput.ts';
import { subjectFor } from './subject.ts';
import { UrlLists } from './urlLists.ts';

const ENCODERS: Readonly<Record<Encoding, (text: string) => Uint8Array>> = {
  'utf-8': (text) => Buffer.from(text),
  'utf-16le': (text) => utf16fromString(text, 'uint8-le'),
  'utf-16be': (text) => utf16fromString(text, 'uint8-be'),
  'windows-1252': windows1252fromString,
};

/** Keeps the file's encoding and its byte-order mark. Windows-1252 is only a guess, so converting could spoil comments. */
async function save({ name, encoding }: RobotsInput, text: string, context: Context): Promise<void> {
  const encode = ENCODERS[encoding];
  try {
    const mark = encode(encoding === 'windows-1252' ? '' : '\ufeff');
    const hasMark = (await readFile(name)).subarray(0, mark.length).equals(mark);
    await replaceFile(name, Buffer.concat([...(hasMark ? [mark] : []), encode(text)]));
  } catch (error) {
    const { code = String(error) } = error as NodeJS.ErrnoException;
    throw new InputError(context.messagesOf(fixCommandMessages).cannotWrite(name, code));
  }
}

/** The fixes as the user's own file takes them. */
interface Outcome extends Pick<Fixed, 'applied' | 'remaining'> {
  /** The input as it would be read afterwards. */
  readonly after: RobotsInput;
  readonly notes: readonly string[];
}

const ownText = ({ text, printed }: RobotsInput): string => printed?.generator.text ?? text;

async function fixed(
  robots: RobotsInput,
  subject: Subject,
  { only }: Options,
  context: Context,
): Promise<Outcome> {
  const { file, applied, remaining } = (await answer(subject, 'harmlessFixes', { only })).value;
  if (!robots.printed || applied.length === 0)
    return { applied, remaining, after: { ...robots, text: file.text }, notes: [] };
  const { source, isProved, notes } = await writeBack(robots.printed, file.text, context);
  // A source takes all of the fixes or none.
  const after = isProved
    ? { ...robots, ...(await printSource(robots.name, source, false, context)) }
    : robots;
  const again = { ...subject, file: parse(after.text) };
  const risksOf = new Map(remaining.map(({ id, risks }) => [id, risks]));
  const { problems } = (await answer(again, 'problems', undefined)).value;
  return {
    applied: isProved ? applied : [],
    remaining: problems.map((problem) => ({ ...problem, risks: risksOf.get(problem.id) })),
    after,
    notes,
  };
}

export async function fix(options: Options, context: Context): Promise<number> {
  const m = context.messagesOf(fixCommandMessages);
  if (options.operands.length === 0) throw new InputError(m.usage);
  const unknown = options.only.find((id) => !CHECKS.some((check) => check.id === id));
  if (unknown !== undefined) throw new InputError(m.unknownId(unknown));
  // Every input is read first, so that a bad one stops the run before anything is written.
  const inputs: RobotsInput[] = [];
  for (const argument of new Set(options.operands)) {
    const robots = await readRobotsInput(argument, context);
    assertSeen(robots, context);
    if (options.write && !(await statOf(argument))?.isFile()) throw new InputError(m.notAFile(robots.name));
    inputs.push(robots);
  }
  const lists = new UrlLists(context, options);
  await lists.addAll(options.urls);
  noteImports(lists, context);

  let hasErrors = false;
  for (const robots of inputs) {
    noteRobots(robots, context);
    const subject = subjectFor({ robots, lists }, options);
    const { after, applied, remaining, notes } = await fixed(robots, subject, options, context);
    const isChanged = ownText(after) !== ownText(robots);
    const changes = await changesOf({ ...subject, file: parse(after.text) });
    if (isChanged && options.write) await save(robots, ownText(after), context);
    const sections = [
      isChanged ? diffLines(robots.name, ownText(robots), ownText(after)) : [],
      appliedLines(applied, context),
      isChanged ? changeLines(changes, context) : [],
      notes,
      remainingLines(after, forOthers(subject, remaining), context),
      [(!isChanged ? m.unchanged : options.write ? m.written : m.notWritten)(robots.name)],
    ].map((lines) => [...lines]);
    const lines = sections.flatMap((section) => (section.length > 0 ? ['', ...section] : []));
    await context.terminal.print(lines.slice(robots === inputs[0] ? 1 : 0));
    noteGaps(changes.gaps, context);
    hasErrors ||= remaining.some(({ severity }) => severity === 'error');
  }
  return hasErrors ? EXIT.failed : EXIT.ok;
}
