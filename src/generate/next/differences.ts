import { groupBy } from '../../robots/groupBy.ts';
import { type BlockEntry, type Blocks, type RuleBlock, valuesIn } from './blocks.ts';

/** A block of the source's output and its counterpart in the draft. One that was added or removed has none. */
export interface Pair {
  readonly was: RuleBlock | undefined;
  readonly is: RuleBlock | undefined;
  /** Names the pair from one reading to the next. */
  readonly id: string;
}

/** What differs in one field of a pair. Order does not count. */
export interface Difference {
  readonly pair: Pair;
  readonly key: string;
  readonly removed: readonly BlockEntry[];
  readonly added: readonly BlockEntry[];
}

const agentsOf = (block: RuleBlock): string => valuesIn(block, 'userAgent').toSorted().join('\n');
const bodyOf = (block: RuleBlock): string =>
  JSON.stringify(
    [...block.keys()].sort().map((key) => key !== 'userAgent' && [key, valuesIn(block, key).toSorted()]),
  );
export const contentOf = (block: RuleBlock): string => agentsOf(block) + bodyOf(block);

/** The draft's blocks in order, each with the printed one that it most resembles, and then those that are gone. */
function pairUp(printed: readonly RuleBlock[], draft: readonly RuleBlock[]): Pair[] {
  const left = new Set(printed);
  const found = new Map<RuleBlock, RuleBlock>();
  function match(find: (block: RuleBlock) => RuleBlock | undefined): void {
    for (const is of draft) {
      const was = found.has(is) ? undefined : find(is);
      if (was && left.delete(was)) found.set(is, was);
    }
  }
  function matchBy(keyOf: (block: RuleBlock) => string): void {
    const byKey = groupBy([...left], keyOf);
    match((is) => byKey.get(keyOf(is))?.shift());
  }
  matchBy(contentOf);
  matchBy(agentsOf);
  match((is) => {
    const agents = new Set(valuesIn(is, 'userAgent'));
    const sharing = [...left].filter((was) => valuesIn(was, 'userAgent').some((agent) => agents.has(agent)));
    return sharing.find((was) => bodyOf(was) === bodyOf(is));
  });
  match((is) => {
    const agents = new Set(valuesIn(is, 'userAgent'));
    return [...left].find((was) => valuesIn(was, 'userAgent').some((agent) => agents.has(agent)));
  });
  // A crawler that was renamed.
  match((is) => {
    const was = printed[draft.indexOf(is)];
    return was && bodyOf(was) === bodyOf(is) ? was : undefined;
  });
  return [
    ...draft.map((is, index) => ({ was: found.get(is), is, id: String(index) })),
    ...Array.from(left, (was) => ({ was, is: undefined, id: agentsOf(was) })),
  ];
}

function without(entries: readonly BlockEntry[] = [], others: readonly BlockEntry[] = []): BlockEntry[] {
  const spare = groupBy(others, ({ value }) => value);
  return entries.filter(({ value }) => !spare.get(value)?.pop());
}

export function differencesOf(printed: Blocks, draft: Blocks): { pairs: Pair[]; differences: Difference[] } {
  const pairs = pairUp(printed.rules, draft.rules);
  const differences = [...pairs, { was: printed.addresses, is: draft.addresses, id: '' }].flatMap((pair) => {
    const { was, is } = pair;
    return [...new Set([...(is?.keys() ?? []), ...(was?.keys() ?? [])])]
      .map((key) => ({
        pair,
        key,
        removed: without(was?.get(key), is?.get(key)),
        added: without(is?.get(key), was?.get(key)),
      }))
      .filter(({ removed, added }) => removed.length + added.length > 0);
  });
  return { pairs, differences };
}

/** One string for each line that is still to add or remove. */
export function linesLeftIn(differences: readonly Difference[]): string[] {
  return differences.flatMap(({ pair, key, removed, added }) => [
    ...removed.map(({ value }) => `${pair.id} ${key} -${value}`),
    ...added.map(({ value }) => `${pair.id} ${key} +${value}`),
  ]);
}
