// A log's URLs are what visitors asked for, with their tokens and addresses, and not what the site publishes.
// Whatever is made to be handed on names a site's URLs through this file.
import { oncePer } from '../robots/cached.ts';
import { requestPath } from '../robots/url.ts';
import type { SiteIndex } from './siteIndex.ts';
import { isListedIn } from './sources/mergeLists.ts';
import { listWithout } from './sources/removal.ts';
import { PEOPLE } from './sources/repeatedLogs.ts';
import type { Source } from './sources/source.ts';

/** Stands for what is left out of a URL. */
export const MASK = '…';

/** Parameters that carry a secret or a personal detail, in English and Spanish. */
const PRIVATE_NAME =
  /token|secret|passw|pwd|contrase|credential|signature|nonce|sess?ion|sessid|mail|correo|phone|tel[eé]fono|apellido|(?:api|access|user|first|last|full|sur)_?(?:key|name)|(?:^|[^a-z])(?:key|clave|pass|pin|otp|auth|authorization|jwt|sig|hash|hmac|code|c[oó]digo|ticket|sid|user|usuario|login|name|nombre|tel|mobile|address|direcci[oó]n|dob|dni|nif|ssn|iban|card)(?:$|[^a-z])/i;
/** Folders whose rest is a one-time key, as in `/reset/Mg/5f3-a1`. */
const BEFORE_A_KEY =
  /^(.*?\/(?:[a-z]+[-_])?(?:reset|token|verify|confirm|activate|invite|invitation|unsubscribe|magic|restablecer|verificar|confirmar|activar)(?:[-_][a-z]+)?\/).+/i;
const MAIL_ADDRESS = /[\w.+-]@(?!\dx\.)[\w-]+\.[a-z]{2}/i;
/** A UUID, a long run with no word break, a network address, or a number as long as a phone's or a card's. */
const IDENTIFIER =
  /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}|[a-z\d]{28}|\d{9}|\d{3}[ +.-]\d{3}[ +.-]\d{3}|(?:\d{4}[ +-]){3}\d|(?:\d{1,3}\.){3}\d/i;
/** Words seldom change between small letters, capitals and digits; random text does every few characters. */
const CHANGE_OF_KIND = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g;
const FILE_ENDING = /\.[a-z][a-z\d]{1,4}$/;

/** Twice, since a URL in a query is escaped again. Other alphabets become `~`, lest their escapes look random. */
function unescaped(text: string): string {
  return text.replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) =>
    hex < '80' ? String.fromCharCode(Number.parseInt(hex, 16)) : '~',
  );
}

function isPrivateName(name: string): boolean {
  return PRIVATE_NAME.test(unescaped(name).replace(/([a-z])([A-Z])/g, '$1_$2'));
}

function looksRandom(text: string): boolean {
  const changes = text.match(CHANGE_OF_KIND)?.length ?? 0;
  return IDENTIFIER.test(text) || (changes >= 4 && 6 * changes >= text.length);
}

/**
 * A URL or path without the values that look like secrets or personal details. A site may publish a document under
 * a random id, so in a URL that it lists, `isListed`, only mail addresses and the values of telling names go.
 */
export function masked(url: string, isListed = false): string {
  const isPrivate = (written: string): boolean => {
    const text = unescaped(written);
    // A value may be a URL with parameters of its own.
    const innerNames = text.match(/[?&][^?&=]*=/g) ?? [];
    return MAIL_ADDRESS.test(text) || innerNames.some(isPrivateName) || (!isListed && looksRandom(text));
  };
  const [, origin = '', path = '', parameters = ''] = /^(https?:\/\/[^/?]*)?([^?;]*)(.*)$/is.exec(url)!;
  const maskedPath = (isListed ? path : path.replace(BEFORE_A_KEY, `$1${MASK}`)).replace(/[^/]+/g, (part) =>
    isPrivate(part) ? MASK + (part.search(/@|%40/) < 0 ? (FILE_ENDING.exec(part)?.[0] ?? '') : '') : part,
  );
  const maskedParameters = parameters.replace(
    /([^?&;=]+)(?:=([^&;?]*))?/g,
    (whole, name: string, value?: string) => {
      if (isPrivate(name)) return MASK;
      return value && (isPrivateName(name) || isPrivate(value)) ? `${name}=${MASK}` : whole;
    },
  );
  return origin + maskedPath + maskedParameters;
}

const crawledEntries = oncePer(({ size, requests }: SiteIndex): Uint8Array => {
  const isCrawled = new Uint8Array(size);
  for (const entry of requests?.url ?? []) isCrawled[entry] = 1;
  return isCrawled;
});

/** Whether only logs have a URL, and show no crawler requesting it. Such a URL is counted, and never named. */
export function isOnlyPeoples(index: SiteIndex, entry: number): boolean {
  return !index.isListed(entry) && !crawledEntries(index)[entry];
}

/** An entry's path as others may see it. Null when it is only to be counted. */
export function sharedPath(index: SiteIndex, entry: number): string | null {
  return isOnlyPeoples(index, entry) ? null : masked(index.path(entry), index.isListed(entry));
}

/** As `sharedPath`, for a path or a whole URL. One that the site lacks is the user's own words, and stays. */
export function sharedUrl(index: SiteIndex, url: string): string | null {
  const entry = index.indexOf(requestPath(url));
  if (entry < 0) return url;
  return isOnlyPeoples(index, entry) ? null : masked(url, index.isListed(entry));
}

/** A source with only those of its logs' URLs that a crawler requested and that need no mask. */
export function sharedSource(source: Source): Source {
  const lists = source.lists.map((list) => {
    const { url = [], crawler = [], crawlers = [] } = list.requests ?? {};
    const crawled = new Set(Array.from(url).filter((_, row) => crawlers[crawler[row]!] !== PEOPLE));
    return listWithout(
      list,
      (path, row) => !isListedIn(source, list, row) && !(crawled.has(row) && masked(path) === path),
    );
  });
  // Marks are hashes of whole lines, and would take most of a link.
  const logs = source.logs?.map((print) => ({ ...print, marks: undefined }));
  return { ...source, lists: lists.filter(({ count }) => count > 0), logs };
}
