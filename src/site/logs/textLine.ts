import { looksLikeTime } from './days.ts';
import { type Field, requestOfValues, valuesOf } from './namedFields.ts';
import {
  isMethod,
  isTarget,
  type LoggedRequest,
  looksLikeAddress,
  looksLikeHeader,
  originAt,
  targetOfRequestLine,
} from './request.ts';

/** The combined format as nearly every line has it. */
const COMBINED =
  /^([\da-f.:]+) - [^ ]+ \[([^\]]+)\] "[A-Z]{3,10} (\/[^ "\\]*) HTTP\/[\d.]+" (\d\d\d) (\d+|-) "[^"\\]*" "([^"\\]*)"(?: "([\da-f.:, ]+|-)")?$/;

/** nginx's and Apache's complaints, which quote requests that the access log also has. */
const ERROR_LINE =
  /\d\d:\d\d \[(?:emerg|alert|crit|error|warn|notice|info|debug)\] \d+#\d|\d{4}\] \[\w{0,30}:?(?:emerg|alert|crit|error|warn|notice|info|debug)\] /;

export function isErrorLine(line: string): boolean {
  return ERROR_LINE.test(line.slice(0, 200));
}

const MOST_WORDS = 200;

interface Word {
  readonly text: string;
  readonly isQuoted: boolean;
  /** The `status` of `status=200`. */
  readonly key: string;
}

function closingQuote(line: string, from: number): number {
  for (let at = from; at < line.length; at++) {
    if (line[at] === '\\') at++;
    else if (line[at] === '"') return at;
  }
  return -1;
}

/** Splits at spaces, but keeps whole what is in quotes or brackets. A quote that never closes ends the line. */
function wordsOf(line: string): Word[] {
  const words: Word[] = [];
  const start = /[\s|]*(?:([\w.-]{1,40})=)?(?:(")|\[([^\]["]{0,100})\](?!:\d)|(\S+))/y;
  for (let match = start.exec(line); match && words.length < MOST_WORDS; match = start.exec(line)) {
    const [, key = '', quote, bracketed, bare] = match;
    const end = quote ? closingQuote(line, start.lastIndex) : 0;
    if (end < 0) break;
    const text = quote ? line.slice(start.lastIndex, end) : (bracketed ?? bare ?? '');
    words.push({ text, isQuoted: quote !== undefined, key });
    if (quote) start.lastIndex = end + 1;
  }
  return words;
}

/** Apache and nginx write a byte outside ASCII as `\xC3`. */
function unescaped(target: string): string {
  return target.replace(/\\x([0-9a-f]{2})|\\(.)/gi, (_, hex?: string, plain = '') =>
    hex ? `%${hex.toUpperCase()}` : plain,
  );
}

/** The server's own time is nearest the request: syslog and Docker put theirs before it. */
function timeIn(words: readonly Word[], request: number): string {
  const times = words.map(({ text }, at) => {
    if (!/^\d|^[a-z]{3},? /i.test(text) || !looksLikeTime(text)) return '';
    const rest = words.slice(at + 1, at + 3).map((word) => word.text);
    const clock = rest.filter((next) => /^\d\d?:\d\d|^[+-]\d\d:?\d\d$/.test(next));
    return [text, ...clock].join(' ');
  });
  const epoch = words.find(({ text }) => /^1\d{9}\.\d{3,6}$/.test(text))?.text;
  return times.slice(0, request).findLast(Boolean) ?? times.find(Boolean) ?? epoch ?? '';
}

/** `"referrer" "header"` is the usual order, but some formats turn it round or have no referrer. */
function headerIn(quoted: readonly string[]): string {
  const isOther = (text: string): boolean => text === '-' || /^[a-z-]+:\/\/|^[\da-f.:, ]+$/i.test(text);
  const [first = '', second = ''] = quoted;
  if (looksLikeHeader(first) && !isOther(first)) return first;
  return isOther(second) ? (quoted.slice(2).find((text) => text.startsWith('Mozilla/')) ?? '') : second;
}

function requestOfWords(words: readonly Word[]): LoggedRequest | null {
  const texts = words.map(({ text }) => text);
  const quotedAt = words.findIndex(({ text, isQuoted }) => isQuoted && targetOfRequestLine(text) !== null);
  const at = quotedAt >= 0 ? quotedAt : texts.findIndex(isMethod);
  const targetAt = quotedAt >= 0 ? at : texts.findIndex((text, place) => place > at && isTarget(text));
  if (at < 0 || targetAt < 0) return null;

  const [before, after] = [texts.slice(0, at), texts.slice(targetAt + 1)];
  const labelled = (label: string): string | undefined =>
    after.find((text) => text.startsWith(label))?.slice(label.length);
  // Load balancers put the status and size before the request, their own status first.
  const isStatus = (text: string): boolean => /^[1-5]\d\d$/.test(text);
  const statusAfter = after.slice(0, 2).findIndex(isStatus);
  const bytes = statusAfter >= 0 ? after[statusAfter + 1] : before.findLast((text) => /^\d+$/.test(text));
  const addresses = before.map((text) => text.replace(/,$/, '')).filter(looksLikeAddress);
  // In `client - user [time]`, syslog may have put the server's address first.
  const identd = before.findIndex((text, place) => text === '-' && looksLikeAddress(before[place - 1] ?? ''));
  const quoted = words.slice(targetAt + 1).flatMap(({ text, isQuoted }) => (isQuoted ? [text] : []));
  // Apache's `vhost_combined` has the host and port before the client; Nginx Proxy Manager, the scheme and host.
  const virtualHost = /^[\w.-]+:\d+$/.test(before[identd - 2] ?? '') ? before[identd - 2] : undefined;
  const [scheme = '', host = virtualHost ?? ''] = targetAt === at + 3 ? texts.slice(at + 1, targetAt) : [];
  return {
    target: unescaped(targetOfRequestLine(texts[targetAt]!) ?? texts[targetAt]!),
    origin: originAt(host, scheme, ''),
    header: headerIn(quoted),
    address: labelled('Client ') ?? before[identd - 1] ?? addresses[0] ?? '',
    forwardedFor: quoted.find((text) => looksLikeAddress(text.split(',', 1)[0]!)) ?? '',
    time: timeIn(words, at),
    status: statusAfter >= 0 ? after[statusAfter]! : (before.find(isStatus) ?? ''),
    bytes: labelled('Length ') ?? bytes ?? '',
    hasMethod: true,
    count: 1,
  };
}

/** Reads a line in the combined format. Null for any other, which `requestOfText` may still read. */
export function combinedRequest(line: string): LoggedRequest | null {
  const parts = COMBINED.exec(line);
  if (!parts) return null;
  const forwardedFor = parts[7] ?? '-';
  return {
    target: parts[3]!,
    origin: '',
    header: parts[6]!,
    address: parts[1]!,
    forwardedFor: forwardedFor === '-' ? '' : forwardedFor,
    time: parts[2]!,
    status: parts[4]!,
    bytes: parts[5]!,
    hasMethod: true,
    count: 1,
  };
}

/** Reads a line of plain text: the common and combined formats, their many variants, `key=value` and LTSV. */
export function requestOfText(line: string): LoggedRequest | null {
  if (isErrorLine(line)) return null;
  if (/^\w{1,40}:[^\t]*\t\w{1,40}:/.test(line)) {
    const pairs = line.split('\t').map((pair) => /^(\w*):?\[?(.*?)\]?$/.exec(pair) ?? []);
    return requestOfValues(valuesOf(pairs.map(([, key = '', value = '']): Field => [key, value])));
  }
  const words = wordsOf(line);
  const request = requestOfWords(words.filter(({ key }) => key === ''));
  if (request || words.filter(({ key }) => key !== '').length < 3) return request;
  return requestOfValues(valuesOf(words.map(({ key, text }) => [key, text])));
}
