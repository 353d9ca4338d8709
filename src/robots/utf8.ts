const NON_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();

export function utf8Length(text: string): number {
  return NON_ASCII.test(text) ? encoder.encode(text).length : text.length;
}

/** The longest start of `text` that fits in so many bytes of UTF-8. */
export function firstBytes(text: string, bytes: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(bytes)).read);
}
