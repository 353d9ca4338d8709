const REMEMBERED = 20_000;
const SLOT_BITS = 13;

/** A slice of a string keeps the whole string alive: here, a chunk of the log. This copy does not. */
function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** Browsers' headers differ in their versions, which stand this near the end. */
const TAIL = 32;

/** From the end only: a `Map` hashes every character, which for a long header costs more than the rest of its line. */
function quickSlotOf(text: string): number {
  let hash = text.length;
  for (let at = Math.max(0, text.length - TAIL); at < text.length; at++)
    hash = (hash * 33 + text.charCodeAt(at)) | 0;
  return Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

/** Remembers a function's recent answers. Logs repeat their headers and addresses, but may hold any number. */
export function remembering<Value>(compute: (text: string) => Value): (text: string) => Value {
  type Answer = { readonly text: string; readonly value: Value };
  const known = new Map<string, Answer>();
  const quick = Array.from({ length: 2 ** SLOT_BITS }, (): Answer | undefined => undefined);

  function learn(text: string): Answer {
    if (known.size >= REMEMBERED) known.clear();
    const answer = { text, value: compute(text) };
    known.set(text, answer);
    return answer;
  }

  return (text) => {
    const slot = quickSlotOf(text);
    let answer = quick[slot];
    if (answer?.text !== text) answer = quick[slot] = known.get(text) ?? learn(detached(text));
    return answer.value;
  };
}
