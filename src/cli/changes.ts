import type { Changes } from '../analysis/changes.ts';
import type { Gap } from '../analysis/gaps.ts';
import { answer } from '../analysis/questions.ts';
import type { Subject } from '../analysis/subject.ts';
import type { SharedComparison } from '../crawlers/compare.ts';
import type { RecordChange } from '../crawlers/recordChanges.ts';
import { changesMessages } from '../i18n/changes/index.ts';
import { FIELD_NAMES } from '../robots/fields.ts';
import { sharedUrl } from '../site/privacy.ts';
import { listWeights, type Weights } from '../site/sources/columns.ts';
import type { Effect, EffectEntry, Shift } from '../site/verdicts/effect.ts';
import type { Context } from './context.ts';

const URLS_SHOWN = 20;

/** With its URLs as others may see them, and how many are only counted. */
type NamedShift = Shift & { readonly unnamed: number };
type NamedEntry = Pick<EffectEntry, 'agents'> & Record<'blocked' | 'opened', NamedShift>;

interface NamedChanges extends Changes {
  readonly entries: readonly NamedEntry[];
  readonly gaps: readonly Gap[];
}

interface Wanted {
  readonly agents?: readonly string[] | undefined;
  /** Every URL that changes, and not just those that the text shows. */
  readonly wantsAll?: boolean;
  readonly urlOf?: (path: string) => string;
}

/** What changes from a subject's baseline to its file, for `diff` and `fix`. */
export async function changesOf(
  subject: Subject,
  { agents, wantsAll, urlOf = (path) => path }: Wanted = {},
): Promise<NamedChanges> {
  const { index } = subject;
  const { value, gaps } = await answer(subject, 'changes', {
    agents,
    // Those that only people requested can be counted only among all.
    top: wantsAll || index.has('hits') ? Infinity : URLS_SHOWN,
  });
  // The output often goes into a pull request.
  const named = (shift: Shift): NamedShift => {
    const top = shift.top.flatMap((url) => {
      const path = sharedUrl(index, urlOf(url.path));
      return path === null ? [] : { ...url, path };
    });
    return { ...shift, top, unnamed: shift.top.length - top.length };
  };
  const entries = value.effect.entries.map((each) => ({
    ...each,
    blocked: named(each.blocked),
    opened: named(each.opened),
  }));
  return { ...value, entries, gaps };
}

/** `(3 clicks, 9 hits)` after a gap, or nothing when the site has neither. */
function weightsNote(weights: Weights, gap: string, { messages }: Context): string {
  const figures = listWeights(weights).map(([name, value]) => messages.weight[name](value));
  return figures.length > 0 ? `${gap}(${figures.join(', ')})` : '';
}

function* proofLines(comparisons: readonly SharedComparison[], { messages }: Context): Generator<string> {
  for (const { agents, result, examples } of comparisons) {
    const theRest = comparisons.length > 1 ? messages.otherCrawlers : messages.allCrawlers;
    yield messages.results[result](
      result === 'same' && agents.length > 1 ? theRest : messages.crawlers(agents),
    );
    for (const { path, allowed } of examples)
      yield `  ${allowed ? messages.nowAllowed : messages.nowBlocked}  ${path}`;
  }
}

function* recordLines(
  changes: readonly RecordChange[],
  { messages, messagesOf }: Context,
): Generator<string> {
  if (changes.length > 0) yield '';
  for (const { field, agents, removed, added } of changes) {
    const name = FIELD_NAMES[field];
    yield messagesOf(changesMessages).recordChanged(name, agents && messages.crawlers(agents));
    for (const [sign, values] of [
      ['-', removed],
      ['+', added],
    ] as const) {
      for (const value of values.slice(0, URLS_SHOWN)) yield `  ${sign} ${name}: ${value}`;
      if (values.length > URLS_SHOWN) yield `  ${messages.moreUrls(values.length - URLS_SHOWN)}`;
    }
  }
}

function* effectLines(
  { changed, siteSize }: Effect,
  entries: readonly NamedEntry[],
  context: Context,
): Generator<string> {
  const { messages } = context;
  if (siteSize === 0) return;
  yield* ['', messages.changed(changed, siteSize)];
  for (const entry of entries) {
    for (const direction of ['blocked', 'opened'] as const) {
      const { pages, assets, weights, top, unnamed } = entry[direction];
      if (pages + assets === 0) continue;
      const weighed = weightsNote(weights, ' ', context);
      yield `${messages.crawlers(entry.agents)}: ${messages.shift[direction](pages + assets)}${weighed}`;
      for (const url of top.slice(0, URLS_SHOWN)) {
        yield `  ${url.path}${weightsNote(url.weights, '  ', context)}`;
      }
      const more = pages + assets - unnamed - URLS_SHOWN;
      if (more > 0) yield `  ${messages.moreUrls(more)}`;
      if (unnamed > 0) yield `  ${messages.unnamedUrls(unnamed)}`;
    }
  }
}

export function changeLines(
  { comparisons, records, effect, entries }: NamedChanges,
  context: Context,
): string[] {
  return [
    ...proofLines(comparisons, context),
    ...recordLines(records, context),
    ...effectLines(effect, entries, context),
  ];
}
