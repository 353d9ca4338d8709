const encoder = new TextEncoder();

/** Every character as the escapes of its UTF-8 bytes. */
export function percentEncode(text: string): string {
  let escapes = '';
  for (const byte of encoder.encode(text)) escapes += `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return escapes;
}

/** A header arrives as a character for each byte, and servers put raw UTF-8 in the addresses there. */
export function escapeHeaderBytes(header: string): string {
  return header.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

const ESCAPE = /%[0-9a-f]{2}/gi;
const UNRESERVED = /[\w.~-]/;

/** How every reading spells a pattern: non-ASCII escaped, hex digits in upper case. */
export function encodePattern(pattern: string): string {
  if (!/[%\x80-\uffff]/.test(pattern)) return pattern;
  return pattern.replace(ESCAPE, (escape) => escape.toUpperCase()).replace(/[\x80-\uffff]+/g, percentEncode);
}

/** RFC 9309 compares `%61` as `a`. Other escapes stay, in upper case. */
export function decodeUnreserved(text: string): string {
  return text.replace(ESCAPE, (escape) => {
    const character = String.fromCharCode(Number.parseInt(escape.slice(1), 16));
    return UNRESERVED.test(character) ? character : escape.toUpperCase();
  });
}

/** `%2A` and `%24` are how RFC 9309 spells a literal `*` and `$`. */
export function decodeSpecials(text: string): string {
  return text.replaceAll('%2A', '*').replaceAll('%24', '$');
}

/** A path for people to read: escaped letters are shown as letters, and nothing invisible is let out. */
export function readablePath(path: string): string {
  if (!path.includes('%')) return path;
  return path.replace(/(?:%[89a-f][0-9a-f])+/gi, (escapes) => {
    try {
      const letters = decodeURIComponent(escapes);
      return /[\p{C}\p{Z}]/u.test(letters) ? escapes : letters;
    } catch {
      return escapes;
    }
  });
}
