import { audiencesOf } from '../crawlers/audiences.ts';
import { type Standing, sameAsEarlier, standingOf } from '../crawlers/standing.ts';
import type { Edit } from '../editing/edit.ts';
import { aiPolicyEdit } from '../generate/aiPolicy/aiPolicyEdit.ts';
import { type AiPolicy, readAiPolicy } from '../generate/aiPolicy/readAiPolicy.ts';
import { sharedPolicyEdit } from '../generate/aiPolicy/sharedPolicy.ts';
import { withPolicyInStep } from '../generate/aiPolicy/underPolicy.ts';
import { blockOrAllow } from '../generate/blockOrAllow/blockOrAllow.ts';
import { keepOpen } from '../generate/blockOrAllow/keepOpen.ts';
import { revealedTargets, unblockTargets } from '../generate/removal/crawling.ts';
import { blockedDocuments } from '../generate/removal/documentRules.ts';
import { type Register, registerOf } from '../generate/removal/register.ts';
import type { RemovalTarget } from '../generate/removal/target.ts';
import { planTemplate } from '../generate/templates/plan.ts';
import { tidy } from '../generate/tidy/tidy.ts';
import { type PreviewLine, previewLines } from '../robots/edits/preview.ts';
import { applyEdits, type TextEdit } from '../robots/edits/textEdit.ts';
import { parse, type RobotsFile } from '../robots/parse.ts';
import type { Baseline } from '../workspace/workspace.ts';
import type { Subject } from './subject.ts';

const MOST_LINES = 200;

/** An edit, with all that the page needs to show it. */
export interface Preview extends Edit {
  readonly lines: readonly PreviewLine[];
  /** How many lines were left out of those. */
  readonly moreLines: number;
  readonly after: Baseline;
}

/** What the dialogs can do to a file. */
const EDITS = {
  aiPolicy: aiPolicyEdit,
  sharedPolicy: sharedPolicyEdit,
  blockOrAllow,
  keepOpen,
  template: planTemplate,
  tidy,
  /** For edits that were worked out elsewhere, as a fix's are. */
  given: (_file: RobotsFile, edits: TextEdit[]) => ({ ok: true as const, edits }),
  /** `revealed` is a page that the edited file would name. */
  unblock(file: RobotsFile, targets: readonly RemovalTarget[]) {
    const result = unblockTargets(file, targets);
    const pages = targets.filter(({ kind }) => kind === 'page');
    return result.ok ? { ...result, revealed: revealedTargets(file, pages, result.edits)[0] } : result;
  },
};

export type EditKind = keyof typeof EDITS;

export interface EditAsked<Kind extends EditKind = EditKind> {
  readonly kind: Kind;
  readonly args: Parameters<(typeof EDITS)[Kind]> extends [RobotsFile, ...infer Rest] ? Rest : unknown[];
}

type WithPreview<Result> = Result extends { ok: true } ? Result & Preview : Result;

/** The edit, or the reason that none is offered. */
export type Previewed<Kind extends EditKind = EditKind> = WithPreview<ReturnType<(typeof EDITS)[Kind]>>;

export function preview({ file }: Subject, { kind, args }: EditAsked): Previewed {
  const result = (EDITS[kind] as (...all: unknown[]) => ReturnType<(typeof EDITS)[EditKind]>)(file, ...args);
  if (!result.ok) return result;
  const lines = previewLines(file, result.edits);
  return {
    ...result,
    lines: lines.slice(0, MOST_LINES),
    moreLines: Math.max(0, lines.length - MOST_LINES),
    after: { text: applyEdits(file.text, result.edits), lineEnding: file.savedEnding ?? 'LF' },
  };
}

export const aiPolicy = ({ file }: Subject): AiPolicy => readAiPolicy(file);

export const policyInStep = ({ file }: Subject): TextEdit[] => withPolicyInStep(file, []);

export const documents = ({ file }: Subject): RemovalTarget[] => blockedDocuments(file);

/** The first of some targets that the file names, if any. */
export const revealed = ({ file }: Subject, targets: readonly RemovalTarget[]): RemovalTarget[] =>
  revealedTargets(file, targets).slice(0, 1);

/** The documents of some lists that have checks. */
export function register(
  { sources }: Subject,
  { ids, origins }: Record<'ids' | 'origins', readonly string[]>,
): Register {
  return registerOf(
    sources.filter(({ id }) => ids.includes(id)),
    origins,
  );
}

/** For a table of sites. `first` is the place of the first earlier one with the same meaning. */
export function standings(
  _: Subject,
  versions: readonly Baseline[],
): { standing: Standing; first: number | null }[] {
  const files = versions.map(({ text, lineEnding }) => parse(text, { savedEnding: lineEnding }));
  return sameAsEarlier(files).map((first, at) => ({ standing: standingOf(audiencesOf(files[at]!)), first }));
}
