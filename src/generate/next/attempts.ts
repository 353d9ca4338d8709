import type { Node } from '@babel/types';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { UNKNOWN_LINE } from '../../robots/nextSource.ts';
import { type BlockEntry, OTHER, type RuleBlock, valuesIn } from './blocks.ts';
import {
  codeAt,
  codeOf,
  elementsOf,
  insertEntries,
  literalCode,
  propertyCode,
  rankOf,
  removeEntries,
  ruleCode,
  type Style,
  stringCode,
  valuesCode,
} from './code.ts';
import type { Difference, Pair } from './differences.ts';
import type { PrintedLine } from './print.ts';
import type { NextText } from './readNext.ts';
import type { LiteralEntry, ObjectValue, Value } from './values.ts';

// Ways to make a change in the source, the neatest first. They may be wrong, since a constant can serve many rules:
// the writer reads the result of each before it keeps it.

export interface Editing {
  readonly source: string;
  readonly style: Style;
  readonly read: NextText;
  readonly pairs: readonly Pair[];
}

/** Null where there is no literal to edit. */
type Attempt = TextEdit[] | null;

const printedAs = ({ read }: Editing, { line }: BlockEntry): PrintedLine => read.lines[line.number - 1]!;
const firstLineOf = (at: Editing, rule: RuleBlock): PrintedLine => printedAs(at, rule.get('userAgent')![0]!);

function removal({ source }: Editing, values: readonly Value[]): Attempt {
  const places = values.map(({ place }) => place);
  if (!places.every((place): place is LiteralEntry => place !== undefined)) return null;
  return [...groupBy(places, ({ container }) => container)].flatMap(([container, held]) =>
    removeEntries(source, container, new Set(held.map(({ element }) => element))),
  );
}

/** `{ disallow }` needs its key written out before its value can change. */
function keyFor({ source }: Editing, { place }: Value, node: Node): string {
  const isShorthand =
    place?.element.type === 'ObjectProperty' && place.element.shorthand && place.element.value === node;
  return isShorthand ? `${codeOf(source, node)}: ` : '';
}

function replacement(at: Editing, value: Value, code: string, node = value.site): Attempt {
  return node ? [codeAt(at.source, node.start!, node.end!, keyFor(at, value, node) + code)] : null;
}

/** Adds to the array that a value is, and failing that makes an array of the value and the new entries. */
function* additions(
  at: Editing,
  value: Value,
  after: Value | undefined,
  codes: readonly string[],
): Generator<Attempt> {
  const { node, site } = value;
  if (value.kind === 'list' && node.type === 'ArrayExpression') {
    const neighbour = after?.slot?.container === node ? after.slot.element : elementsOf(node).at(-1);
    yield insertEntries(at.source, node, (after && neighbour) ?? null, codes);
  }
  if (!site || site.type === 'ArrayExpression') return;
  const open = `${keyFor(at, value, site)}[${after ? '' : `${codes.join(', ')}, `}${value.kind === 'list' ? '...' : ''}`;
  const close = `${after ? `, ${codes.join(', ')}` : ''}]`;
  yield [codeAt(at.source, site.start!, site.start!, open), codeAt(at.source, site.end!, site.end!, close)];
}

/** In the object itself, or else in one that it spreads, which may be this branch's alone. */
function newProperties(at: Editing, { node, fields }: ObjectValue, key: string, code: string): TextEdit[][] {
  const earlier = [...fields]
    .filter(([name]) => rankOf(name) <= rankOf(key))
    .map(([, { place }]) => place?.element);
  const objects = new Set([node, ...Array.from(fields.values(), ({ place }) => place?.container)]);
  return [...objects].flatMap((object) => {
    if (object?.type !== 'ObjectExpression') return [];
    const after = elementsOf(object).findLast(
      (element) => element.type === 'SpreadElement' || earlier.includes(element),
    );
    return [insertEntries(at.source, object, after ?? null, [code])];
  });
}

/** An address keeps the variable that its neighbour starts with: `${base}/news.xml` beside `${base}/sitemap.xml`. */
function entryCode(at: Editing, { pair, key }: Difference, { value, line }: BlockEntry): string | null {
  for (const known of key === 'sitemap' ? (pair.was?.get(key) ?? []) : []) {
    const { node } = printedAs(at, known).value;
    const tail = node.type === 'TemplateLiteral' && node.expressions.length > 0 && node.quasis.at(-1)!;
    if (!tail) continue;
    const head = known.value.slice(0, known.value.length - tail.value.raw.length);
    const rest = value.slice(head.length);
    if (value.startsWith(head) && /^\/[^`$\\]*$/.test(rest))
      return `${at.source.slice(node.start!, tail.start!)}${rest}\``;
  }
  if (UNKNOWN_LINE.test(line.text)) return null;
  return key === 'crawlDelay' ? value : stringCode(value, at.style);
}

/** Ways to make some of one field's difference, in a rule that both versions have or among the addresses. */
export function* fieldAttempts(at: Editing, difference: Difference): Generator<Attempt> {
  const { pair, key, removed, added } = difference;
  const { style } = at;
  const owner = pair.was!.has('userAgent') ? firstLineOf(at, pair.was!).owner : at.read.result;
  const isOther = key.startsWith(OTHER);
  const holder = isOther ? owner.fields.get('other') : owner;
  const wanted = valuesIn(pair.is, key);
  const codes = added.map((entry) => entryCode(at, difference, entry)).filter((code) => code !== null);
  if (codes.length < added.length) return;
  if (holder?.kind !== 'object') {
    yield* newProperties(
      at,
      owner,
      key,
      `other: ${literalCode('{}', [propertyCode(key, wanted, style)], style)}`,
    );
    return;
  }
  const field = holder.fields.get(isOther ? key.slice(OTHER.length) : key);
  if (!field) return yield* newProperties(at, holder, key, propertyCode(key, wanted, style));
  if (field.kind === 'plain' && !field.value)
    return yield replacement(at, field, valuesCode(key, wanted, style));

  const gone = removed.map((entry) => printedAs(at, entry).value);
  const [first] = gone;
  if (first && codes[0] !== undefined) {
    const code = field.kind !== 'list' && added[0]!.value === '' ? `[${codes[0]}]` : codes[0];
    if (first.node.type === 'StringLiteral') yield replacement(at, first, code, first.node);
    yield replacement(at, first, code);
  }
  if (first && wanted.length === 0) {
    const { place, site } = field;
    const isWholeValue = place?.element.type === 'ObjectProperty' && place.element.value === site;
    const isLastOther = isOther && holder.fields.size === 1;
    if (isWholeValue) yield removal(at, [isLastOther ? holder : field]);
    yield replacement(at, field, key === 'crawlDelay' || key === 'host' ? 'undefined' : '[]');
  }
  if (field.kind === 'list' && first) {
    yield removal(at, gone);
    if (gone.length > 1) for (const value of gone) yield removal(at, [value]);
  }
  if (codes.length === 0 || key === 'crawlDelay' || key === 'host') return;
  // The first run of new lines goes after the line that it follows in the draft.
  const entries = pair.is!.get(key)!;
  const start = entries.indexOf(added[0]!);
  const run = codes.filter((_, index) => entries[start + index] === added[index]);
  const previous = pair.was!.get(key)?.findLast(({ value }) => value === entries[start - 1]?.value);
  yield* additions(at, field, previous && printedAs(at, previous).value, run);
}

function* insertions(at: Editing, pair: Pair, run: readonly RuleBlock[]): Generator<Attempt> {
  const rules = at.read.result.fields.get('rules')!;
  const previous = at.pairs.slice(0, at.pairs.indexOf(pair)).findLast(({ was }) => was)?.was;
  const codes = run.map((rule) => ruleCode(rule, at.style));
  // In an array, Next.js's types ask each rule for its agent.
  const isUnnamed = rules.kind === 'object' && !rules.fields.has('userAgent');
  const [named = []] = isUnnamed
    ? newProperties(at, rules, 'userAgent', propertyCode('userAgent', ['*'], at.style))
    : [];
  for (const edits of additions(at, rules, previous && firstLineOf(at, previous).owner, codes)) {
    yield edits && [...edits, ...named];
  }
}

/** Ways to add or remove a whole rule, or to give a crawler that shares its code with others a rule of its own. */
export function* ruleAttempts(at: Editing, pair: Pair): Generator<Attempt> {
  const { was, is } = pair;
  if (!was) {
    const following = at.pairs.slice(at.pairs.indexOf(pair));
    const end = following.findIndex((each) => each.was);
    yield* insertions(
      at,
      pair,
      following.slice(0, end < 0 ? undefined : end).map((each) => each.is!),
    );
    return;
  }
  if (!was.has('userAgent')) return;
  const { owner, value: agent } = firstLineOf(at, was);
  const isInLoop = at.read.lines.some(
    (line) => line.owner.node === owner.node && line.owner.fields !== owner.fields,
  );
  if (!is) {
    yield owner.slot ? removal(at, [owner]) : replacement(at, owner, '[]');
    yield removal(at, [agent]);
  } else if (isInLoop) {
    for (const edits of insertions(at, pair, [is])) {
      for (const gone of [removal(at, [owner]), removal(at, [agent])])
        yield edits && gone && [...edits, ...gone];
    }
  }
}
