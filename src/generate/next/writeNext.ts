import { compareAll, overallResult } from '../../crawlers/compare.ts';
import { recordChanges } from '../../crawlers/recordChanges.ts';
import { applyEdits, type TextEdit } from '../../robots/edits/textEdit.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { recordOf } from '../../robots/line.ts';
import { detectLineEnding, withLineEnding } from '../../robots/lineEnding.ts';
import { type NextSettings, UNKNOWN_LINE, withSite } from '../../robots/nextSource.ts';
import { parse } from '../../robots/parse.ts';
import { type Editing, fieldAttempts, ruleAttempts } from './attempts.ts';
import { type Blocks, blocksOf, OTHER, type RuleBlock, valuesIn } from './blocks.ts';
import { literalCode, propertyCode, ruleCode, styleOf } from './code.ts';
import { contentOf, type Difference, differencesOf, linesLeftIn } from './differences.ts';
import { choicesOf, type NextReading, type NextText, readNext } from './readNext.ts';

/** A change that has no literal to go in, and is left for the user to make. */
export interface ManualChange {
  readonly action: 'add' | 'remove';
  /** The line of robots.txt. */
  readonly text: string;
  /** The crawlers of its group; empty for an address. */
  readonly agents: readonly string[];
  /** The line of the written source where it belongs, or comes from. */
  readonly line: number;
}

export interface NextWritten {
  readonly source: string;
  /** Whether the source, read again, means the same as the draft to every crawler. Offer it only then. */
  readonly isProved: boolean;
  readonly manual: readonly ManualChange[];
  /** Lines of the draft that are no record of any group, which Next.js cannot print. */
  readonly unheld: readonly string[];
  /** How many lines of the draft have a comment that Next.js will not print. */
  readonly comments: number;
  /** Records that were written to `other`, which Next.js ignores before 16.3. */
  readonly newOthers: readonly string[];
  /** Whether an edited entry is one that another branch prints too. */
  readonly touchesOtherBranch: boolean;
}

interface State extends Editing {
  readonly read: NextReading & NextText;
  readonly printed: Blocks;
  readonly differences: readonly Difference[];
}

function stateOf(source: string, settings: NextSettings, draft: Blocks): State | null {
  const read = readNext(source, settings);
  if (read.kind !== 'read') return null;
  const printed = blocksOf(read.text);
  return { source, style: styleOf(source), read, printed, ...differencesOf(printed, draft) };
}

/** Each rule that a branch prints, with the place of its code. */
function rulesIn({ text, lines }: NextText): { content: string; start: number; isForAll: boolean }[] {
  return blocksOf(text).rules.map((rule) => ({
    content: contentOf(rule),
    start: lines[rule.get('userAgent')![0]!.line.number - 1]!.owner.node.start!,
    isForAll: valuesIn(rule, 'userAgent').includes('*'),
  }));
}

/**
 * Another branch may change only through a rule that is the very same in both, and only if it treats `*` alike.
 * So an edit to production never opens a staging site.
 */
function effectOnOthers(before: State, after: State): 'none' | 'shared' | 'harm' {
  const forAll = (rules: ReturnType<typeof rulesIn>): string =>
    rules.flatMap((rule) => (rule.isForAll ? rule.content : [])).join();
  let effect: 'none' | 'shared' = 'none';
  for (const branch of before.read.branches) {
    if (branch.outcome.kind !== 'read' || branch.outcome.lines === before.read.lines) continue;
    const choices = choicesOf(branch);
    const now = after.read.branches.find(({ conditions }) =>
      conditions.every(({ test, holds }) => choices[test] === holds),
    );
    if (now?.outcome.kind !== 'read') return 'harm';
    const [own, was, is] = [rulesIn(before.read), rulesIn(branch.outcome), rulesIn(now.outcome)];
    const kept = new Set(is.map(({ content }) => content));
    const changed = was.filter(({ content }) => !kept.has(content));
    if (changed.length === 0 && was.length === is.length) continue;
    const isShared = changed.every((rule) =>
      own.some(({ content, start }) => content === rule.content && start === rule.start),
    );
    if (!isShared || forAll(own) !== forAll(was)) return 'harm';
    if (branch.outcome.text !== before.read.text) effect = 'shared';
  }
  return effect;
}

function isCloser(before: State, after: State): boolean {
  const [was, is] = [linesLeftIn(before.differences), linesLeftIn(after.differences)];
  const known = new Set(was);
  return is.length < was.length && is.every((fact) => known.has(fact));
}

function* attemptsFor(state: State, difference: Difference): Generator<TextEdit[] | null> {
  const { pair } = difference;
  if (pair.was && pair.is) yield* fieldAttempts(state, difference);
  yield* ruleAttempts(state, pair);
}

function manualChanges({ differences, read }: State): ManualChange[] {
  return differences.flatMap(({ pair, key, removed, added }) => {
    const agents = valuesIn(pair.is ?? pair.was, 'userAgent');
    const near = (pair.was?.get(key) ?? pair.was?.get('userAgent'))?.[0];
    const home = near ? read.sourceLines[near.line.number - 1]! : read.result.node.loc!.start.line;
    return [
      ...removed.map(({ line }) => ({
        action: 'remove' as const,
        text: recordOf(line) || line.text,
        agents,
        line: read.sourceLines[line.number - 1]!,
      })),
      ...added.map(({ line }) => ({
        action: 'add' as const,
        text: recordOf(line) || line.text,
        agents,
        line: home,
      })),
    ];
  });
}

const othersIn = ({ rules }: Blocks): string[] =>
  rules.flatMap((rule) =>
    [...rule.keys()].filter((key) => key.startsWith(OTHER)).map((key) => key.slice(OTHER.length)),
  );

function report(
  state: State,
  draftText: string,
  draft: Blocks,
  original: Blocks | null,
): Omit<NextWritten, 'touchesOtherBranch'> {
  const [wanted, got] = [parse(draftText), parse(state.read.text)];
  const manual = manualChanges(state);
  const printedLines = new Set(got.lines.map(({ text }) => text));
  const unheld = draft.unheld.filter(({ text }) => !state.printed.unheld.some((line) => line.text === text));
  const left = new Set(unheld.map(({ number }) => number));
  const held = wanted.lines.flatMap(({ number, text }) => (left.has(number) ? [] : text)).join('\n');
  const isSame = (): boolean =>
    overallResult(compareAll(wanted, got)) === 'same' && recordChanges(parse(held), got).length === 0;
  const hadOthers = original !== null && othersIn(original).length > 0;
  return {
    source: state.source,
    isProved: manual.length === 0 && isSame(),
    manual,
    unheld: unheld.map(({ text }) => text),
    comments: draft.comments.filter(({ text }) => !printedLines.has(text)).length,
    newOthers: hadOthers ? [] : [...new Set(othersIn(state.printed))],
  };
}

/**
 * Edits a `robots.ts` until it prints what the draft says, and touches nothing else. The source must be one that
 * `readNext` reads under these settings.
 */
export function writeNext(source: string, settings: NextSettings, draftText: string): NextWritten {
  const text = withSite(draftText, settings.origin ?? '');
  const draft = blocksOf(text);
  const original = stateOf(withLineEnding(source, 'LF'), settings, draft);
  if (!original) throw new RangeError('The source cannot be read under these settings.');
  let state = original;
  let touchesOtherBranch = false;
  const hopeless = new Set<string>();

  function improve(difference: Difference): boolean {
    for (const edits of attemptsFor(state, difference)) {
      const next = edits && stateOf(applyEdits(state.source, edits), settings, draft);
      const effect = next && isCloser(state, next) ? effectOnOthers(state, next) : 'harm';
      if (!next || effect === 'harm') continue;
      touchesOtherBranch ||= effect === 'shared';
      state = next;
      return true;
    }
    return false;
  }
  for (;;) {
    const difference = state.differences.find((each) => !hopeless.has(linesLeftIn([each]).join()));
    if (!difference) break;
    if (!improve(difference)) hopeless.add(linesLeftIn([difference]).join());
  }
  const written = state === original ? source : withLineEnding(state.source, detectLineEnding(source));
  return { ...report(state, text, draft, original.printed), source: written, touchesOtherBranch };
}

const lastLineOf = (rule: RuleBlock): number =>
  [...rule.values()].reduce((last, entries) => Math.max(last, entries.at(-1)!.line.number), 0);

/** Any robots.txt as a new `robots.ts`. Its comments become comments of the code. */
export function newNextSource(draftText: string): NextWritten {
  const draft = blocksOf(draftText);
  const style = styleOf('');
  const ends = draft.rules.map(lastLineOf);
  const comments = groupBy(draft.comments, ({ number }) => ends.findIndex((end) => number <= end));
  // JavaScript ends a comment at these two separators too.
  const commentsAt = (index: number): string =>
    (comments.get(index) ?? [])
      .map(({ text, commentAt }) => `//${text.slice(commentAt + 1).replace(/[\u2028\u2029]/g, ' ')}\n`)
      .join('');
  const rules = draft.rules.map((rule, index) => commentsAt(index) + ruleCode(rule, style));
  const addresses = [...draft.addresses].flatMap(([key, entries]) => {
    const known = entries.filter(({ line }) => !UNKNOWN_LINE.test(line.text)).map(({ value }) => value);
    return known.length > 0 ? [propertyCode(key, known, style)] : [];
  });
  const result = literalCode('{}', [`rules: ${literalCode('[]', rules, style)}`, ...addresses], style);
  const body = `${commentsAt(-1)}return ${result};`.replaceAll('\n', `\n${style.indent}`);
  const source = `import type { MetadataRoute } from 'next';\n\nexport default function robots(): MetadataRoute.Robots {\n${style.indent}${body}\n}\n`;
  return { ...report(stateOf(source, {}, draft)!, draftText, draft, null), touchesOtherBranch: false };
}
