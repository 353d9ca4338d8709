const encoder = new TextEncoder();

export function isAscii(text: string): boolean {
  return !/[^\0-\x7f]/.test(text);
}

export function utf8Length(text: string): number {
  return isAscii(text) ? text.length : encoder.encode(text).length;
}

/** The longest start of `text` that fits in so many bytes of UTF-8. */
export function firstBytes(text: string, bytes: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(bytes)).read);
}
