import {
  HOLE,
  itemsOf,
  type ObjectValue,
  plain,
  shapeOf,
  UNKNOWN_FIELDS,
  Unreadable,
  type Value,
} from './values.ts';

/** A line of the robots.txt, and what it was printed from. */
export interface PrintedLine {
  readonly text: string;
  readonly value: Value;
  /** The rule that it belongs to, or for an address the whole result. */
  readonly owner: ObjectValue;
}

export interface PrintedAddress {
  readonly field: 'Host' | 'Sitemap';
  /** With `HOLE` for what is unknown. */
  readonly shape: string;
  readonly value: Value;
}

/** What Next.js makes of a program's result. The addresses are apart, since they decide no verdict. */
export interface Printed {
  readonly result: ObjectValue;
  readonly lines: readonly PrintedLine[];
  readonly addresses: readonly PrintedAddress[];
}

function refuse(value: Value): never {
  // An import may be a list, which cannot be given by name.
  const isVariable = value.kind === 'unknown' && value.key.includes(`env.${value.name}`);
  throw new Unreadable(value.node, isVariable ? value.name : '');
}

function known(value: Value): ObjectValue {
  if (value.kind !== 'object') throw new Unreadable(value.site ?? value.node);
  const spread = value.fields.get(UNKNOWN_FIELDS);
  return spread ? refuse(spread) : value;
}

/** As in Next.js, a field that is empty or zero prints nothing, while an empty string in an array prints a line. */
function valuesOf({ fields }: ObjectValue, name: string): Value[] | null {
  const value = fields.get(name);
  return !value || (value.kind === 'plain' && !value.value) ? null : itemsOf(value);
}

function ruleLines(owner: ObjectValue): PrintedLine[] {
  const [other] = valuesOf(owner, 'other') ?? [];
  const others = [...(other ? known(other).fields : [])].filter(
    ([, value]) => value.kind !== 'plain' || (value.value ?? null) !== null,
  );
  const records: (readonly [string, Value[] | null])[] = [
    ['User-Agent', valuesOf(owner, 'userAgent') ?? [plain('*', owner.node)]],
    ['Allow', valuesOf(owner, 'allow')],
    ['Disallow', valuesOf(owner, 'disallow')],
    ['Crawl-delay', valuesOf(owner, 'crawlDelay')],
    ...others.map(([name, value]) => [name, itemsOf(value)] as const),
  ];
  const lines = records.flatMap(([name, values]) =>
    (values ?? []).flatMap((value) => {
      const shape = shapeOf(value);
      if (shape.includes(HOLE)) refuse(value);
      return `${name}: ${shape}`.split(/\r\n?|\n/).map((text) => ({ text, value, owner }));
    }),
  );
  return [...lines, { text: '', value: owner, owner }];
}

/** Follows `resolveRobots` in Next.js, which the tests hold it against. */
export function printResult(returned: Value): Printed {
  const result = known(returned);
  const rules = result.fields.get('rules') ?? refuse(result);
  const addresses = (['Host', 'Sitemap'] as const).flatMap((field) =>
    (valuesOf(result, field.toLowerCase()) ?? []).map((value) => ({ field, shape: shapeOf(value), value })),
  );
  return { result, lines: itemsOf(rules).map(known).flatMap(ruleLines), addresses };
}
