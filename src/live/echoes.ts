import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { responseOf } from './download.ts';

// A site may send a header's value back, as in `Location: /login?token=…`. It is masked here, as it comes in, so that
// no output, report or link can have it.

/** `•`, as an address spells it. */
const DOT = '%E2%80%A2';
const MASKS = new RegExp(`(?:${DOT}){3,}`, 'g');
/** A shorter value, such as `1`, is no secret. */
const SHORTEST_SECRET = 4;
/** These hold the site's own name, or say what the client can read. */
const PUBLIC_HEADER =
  /^(?:host|origin|referer|accept.*|user-agent|cache-control|x-forwarded-(?:host|proto))$/i;
const SECRET_HEADER = /auth|token|secret|key|pass|session/i;
/** Such as `private`, `en-GB`, `staging-2` or `2026`, which a site's own addresses may hold too. */
const ORDINARY = /^(?:[A-Z]?[a-z]{1,14}(?:[-_ ][A-Za-z][a-z]{0,13}|-[A-Z]{2})?(?:-?\d\d?)?|\d{1,5})$/;
const ADDRESS_HEADERS = ['location', 'link', 'refresh'];

function decodedLogin(value: string): string[] {
  try {
    const login = atob(/^basic\s+(\S+)/i.exec(value)?.[1] ?? '');
    return [login, login.slice(login.indexOf(':') + 1)];
  } catch {
    return [];
  }
}

/** A header's value, and the parts of it that a site may send back alone: a token, a cookie, a password. */
function partsOf(name: string, value: string): string[] {
  const pieces = value.split(/[;,]\s*/).map((piece) => piece.replace(/^[^ =]+[ =]+(?=[^=])/, ''));
  return [...(/^cookie$/i.test(name) ? [] : [value]), ...pieces, ...decodedLogin(value)]
    .map((part) => part.replace(/^"|"$|=+$/g, ''))
    .filter((part) => part.length >= SHORTEST_SECRET && !/^(?:true|false)$/i.test(part));
}

/** Matches a text in an address, whichever of its characters are escaped, and however often. */
function anySpelling(text: string): string {
  return Array.from(text, (character) => {
    const hex = character.charCodeAt(0).toString(16).padStart(2, '0');
    return `(?:\\x${hex}|%(?:25)*${hex}${character === ' ' ? '|\\+|%2B' : ''})`;
  }).join('');
}

/** The end of the last whole line or tag, since a secret may lie across two chunks. */
function settledLength(text: string): number {
  return Math.max(text.lastIndexOf('\n') + 1, text.lastIndexOf('>') + 1, text.length - 65_536);
}

/** Masks the values of some headers in a site's answers, and restores them in the addresses that are then requested. */
export class Echoes {
  /** A random value is found anywhere. A word is found only as a whole value, so `X-Env: private` leaves `/private/a`. */
  readonly #patterns: Readonly<Record<'text' | 'page' | 'header', RegExp>>;
  /** A mask of `n` dots stands for `spellings[n - 3]`. */
  readonly #spellings: string[] = [];

  constructor(headers: Readonly<Record<string, string>>) {
    const parts = Object.entries(headers)
      .filter(([name]) => !PUBLIC_HEADER.test(name))
      .flatMap(([name, value]) => partsOf(name, value).map((text) => ({ name, text })))
      .sort((a, b) => b.text.length - a.text.length);
    const words = parts.filter(({ text }) => ORDINARY.test(text));
    const whole = (before: string, text: string): string =>
      `${anySpelling(text)}(?<=(?:${before})${anySpelling(text)})(?=$|[&;/?#"'<>\\s]|%26)`;
    const random = parts.filter((part) => !words.includes(part)).map(({ text }) => anySpelling(text));
    const values = words.map(({ text }) => whole('[?&][\\w.;-]{0,50}=|%3D', text));
    const segments = words.flatMap(({ name, text }) => (SECRET_HEADER.test(name) ? whole('[/?]', text) : []));
    const anyOf = (...lists: string[][]): RegExp => new RegExp(lists.flat().join('|') || '(?!)', 'gi');
    this.#patterns = {
      text: anyOf(random),
      page: anyOf(random, values),
      header: anyOf(random, values, segments),
    };
  }

  reveal(url: string): string {
    return url.replace(MASKS, (mask) => this.#spellings[mask.length / DOT.length - 3] ?? mask);
  }

  /** `url` is the address as it was asked for, with its masks. */
  hideIn(response: Response, url: string): Response {
    const { status, body } = response;
    const headers = Array.from(response.headers.keys(), (name) => {
      const value = response.headers.get(name) ?? '';
      return [
        name,
        ADDRESS_HEADERS.includes(name) ? this.#hide(value, this.#patterns.header) : value,
      ] as const;
    });
    const type = response.headers.get('content-type') ?? '';
    const isText = /^$|^text\/|xml/i.test(type) && !/\.gz$/i.test(url);
    const pattern = /html/i.test(type) ? this.#patterns.page : this.#patterns.text;
    return responseOf(url, { status, headers }, body && isText ? this.#hideInBody(body, pattern) : body);
  }

  #hide(text: string, pattern: RegExp): string {
    return text.replace(pattern, (spelling) => {
      if (!this.#spellings.includes(spelling)) this.#spellings.push(spelling);
      return DOT.repeat(3 + this.#spellings.indexOf(spelling));
    });
  }

  /** Latin-1 gives a character for each byte, and so leaves text of any encoding as it was. */
  #hideInBody(body: ReadableStream<Uint8Array>, pattern: RegExp): ReadableStream<Uint8Array> {
    let rest = '';
    const take = (length: number): Uint8Array => {
      const settled = rest.slice(0, length);
      rest = rest.slice(length);
      return latin1fromString(this.#hide(settled, pattern));
    };
    return body.pipeThrough(
      new TransformStream({
        transform(chunk: Uint8Array, output) {
          rest += latin1toString(chunk);
          output.enqueue(take(settledLength(rest)));
        },
        flush: (output) => output.enqueue(take(rest.length)),
      }),
    );
  }
}
