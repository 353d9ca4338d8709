type Member = readonly [label: string, value: unknown];

function isGenerator(value: unknown): value is Generator {
  return typeof value === 'object' && value !== null && 'next' in value;
}

function holdsGenerator(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.values(value).some(isGenerator);
}

function* itemsOf(list: Iterable<unknown>): Generator<Member> {
  for (const item of list) yield ['', item];
}

function* linesOf([label, value]: Member, indent: string, comma: string): Generator<string> {
  const isList = isGenerator(value);
  if (!isList && !holdsGenerator(value)) return yield indent + label + JSON.stringify(value) + comma;

  const members = isList
    ? itemsOf(value)
    : Object.entries(value).map(([name, field]): Member => [`"${name}": `, field]);
  const [open, close] = isList ? '[]' : '{}';
  let previous: Member | undefined;
  for (const member of members) {
    if (previous) yield* linesOf(previous, `${indent}  `, ',');
    else yield indent + label + open;
    previous = member;
  }
  if (!previous) return yield indent + label + open + close + comma;
  yield* linesOf(previous, `${indent}  `, '');
  yield indent + close + comma;
}

/** The lines of an object's JSON. A generator or iterator in it becomes an array, and is never held whole. */
export function jsonLines(value: object): Generator<string> {
  return linesOf(['', value], '', '');
}
