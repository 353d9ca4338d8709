import { PathSet } from '../import/pathSet.ts';

const REMEMBERED = 20_000;
/** Real headers are shorter, and many longer ones would pass the limit on a `PathSet`. */
const LONGEST = 1000;

/** A slice of a string keeps the whole string alive: here, a chunk of the log. This copy does not. */
function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** Remembers a function's recent answers. Logs repeat their headers and addresses, but may hold any number. */
export function remembering<Value extends {} | null>(
  compute: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const answer = known.get(text);
    if (answer !== undefined) return answer;
    if (known.size >= REMEMBERED) known.clear();
    const own = detached(text);
    const value = compute(own);
    known.set(own, value);
    return value;
  };
}

/** ASCII text, and the same as bytes. */
interface Piece {
  readonly text: string;
  readonly bytes: DataView;
}

/** As `remembering`, for a part of a line, of which it makes a string only the first time. */
export function rememberingInPlace<Value>(
  compute: (text: string) => Value,
): (piece: Piece, from: number, to: number) => Value {
  let known = new PathSet();
  const answers: Value[] = [];
  return ({ text, bytes }, from, to) => {
    const id = known.find(0, bytes, from, to);
    if (id >= 0) return answers[id]!;
    const part = text.slice(from, to);
    if (part.length > LONGEST) return compute(part);
    if (known.size >= REMEMBERED) known = new PathSet();
    return (answers[known.add(0, part)] = compute(part));
  };
}
