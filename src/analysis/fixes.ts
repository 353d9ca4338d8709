import { Draft } from '../editing/draft.ts';
import { dropNeedlessAdditions } from '../editing/needless.ts';
import { withPolicyInStep } from '../generate/aiPolicy/underPolicy.ts';
import { combinedFix } from '../lint/fixes.ts';
import { bySeverity, type Problem } from '../lint/problem.ts';
import { editsBetween, keptLines } from '../robots/edits/lineDiff.ts';
import { editedFile, type TextEdit } from '../robots/edits/textEdit.ts';
import { groupBy } from '../robots/groupBy.ts';
import { lineAt, type RobotsFile } from '../robots/parse.ts';
import type { Sliced } from '../site/slices.ts';
import { problems } from './problems.ts';
import { type Risks, risks } from './risks.ts';
import type { Subject } from './subject.ts';

export interface JudgedFix {
  /** All that it takes, which may include the AI policy's copies. */
  readonly edits: TextEdit[];
  readonly risks: Risks;
}

/** Fixes that each add rules can make one another's needless. */
function withoutNeedless(file: RobotsFile, fix: TextEdit[]): TextEdit[] {
  if (fix.length === 1 || !fix.every(({ from, to, insert }) => from === to && /^[\r\n]/.test(insert)))
    return fix;
  const draft = new Draft(editedFile(file, fix));
  const textsOf = ({ lines }: RobotsFile): string[] => lines.map(({ text }) => text);
  const old = new Set(keptLines(textsOf(file), textsOf(draft.file)).map(([, index]) => index + 1));
  dropNeedlessAdditions(draft, ({ number }) => !old.has(draft.originalNumber(number) ?? 0));
  return editsBetween(file.text, draft.file.text);
}

/** A fix as it is applied. */
export const finishedFix = (file: RobotsFile, fix: TextEdit[]): TextEdit[] =>
  withPolicyInStep(file, withoutNeedless(file, fix));

/** What a fix would do, for the editor's buttons and the command alike. */
export function* judgedFix(subject: Subject, fix: TextEdit[]): Sliced<JudgedFix> {
  const edits = finishedFix(subject.file, fix);
  return {
    edits,
    risks: yield* risks({ ...subject, baseline: subject.file, file: editedFile(subject.file, edits) }),
  };
}

export interface Fixed {
  readonly file: RobotsFile;
  /** Each with its line in the text as it stood when its turn came. */
  readonly applied: readonly Problem[];
  /** The fixed file's problems, with the risks of those whose fix was held back. */
  readonly remaining: readonly (Problem & { readonly risks?: Risks | undefined })[];
}

/** One fix can uncover another problem, but never this many times. */
const MOST_ROUNDS = 200;

/** Applies every harmless fix of an error or a warning, or of the problems with the `only` ids, the gravest first. */
export function* harmlessFixes(
  subject: Subject,
  { only }: { readonly only: readonly string[] },
): Sliced<Fixed> {
  let { file } = subject;
  const applied: Problem[] = [];
  const costly = new Map<string, Risks>();
  const keyOf = ({ id, line }: Problem): string => `${id} ${lineAt(file, line).text}`;
  const isWanted = (each: Problem): boolean =>
    each.fix !== null &&
    (only.length > 0 ? only.includes(each.id) : each.severity !== 'note') &&
    !costly.has(keyOf(each));
  const judge = (some: readonly Problem[]): Sliced<JudgedFix> =>
    judgedFix({ ...subject, file, gaps: [] }, combinedFix(some));

  /** All at once if that is harmless, or else the harmless ones of each half. */
  function* harmlessAmong(some: readonly Problem[]): Sliced<readonly Problem[]> {
    const { risks: found } = yield* judge(some);
    if (!found.isCostly) return some;
    if (some.length === 1) {
      costly.set(keyOf(some[0] as Problem), found);
      return [];
    }
    const first = yield* harmlessAmong(some.slice(0, some.length / 2));
    return first.length > 0 ? first : yield* harmlessAmong(some.slice(some.length / 2));
  }

  for (let round = 0; ; round++) {
    const found = (yield* problems({ ...subject, file })).problems;
    const [repeats] = groupBy(found.filter(isWanted).sort(bySeverity), ({ id }) => id).values();
    if (!repeats || round === MOST_ROUNDS)
      return { file, applied, remaining: found.map((each) => ({ ...each, risks: costly.get(keyOf(each)) })) };
    const chosen = yield* harmlessAmong(repeats);
    for (const each of chosen) applied.push(each);
    if (chosen.length > 0) file = editedFile(file, finishedFix(file, combinedFix(chosen)));
  }
}
