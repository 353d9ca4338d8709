import { looksLikeTime } from './days.ts';
import { type Field, NO_SLOT, type Plan, planOfNames, planWith, slotsByName } from './namedFields.ts';
import { CAPTURED, QUOTED } from './split.ts';
import {
  isMethod,
  isTarget,
  looksLikeAddress,
  looksLikeHeader,
  looksLikeHost,
  targetOfRequestLine,
} from './values.ts';

/** The complaints of nginx, Apache and Caddy, which quote requests that the access log also has. */
const ERROR_LINE =
  /\d\d:\d\d \[(?:emerg|alert|crit|error|warn|notice|info|debug)\] \d+#\d|\d{4}\] \[\w{0,30}:?(?:emerg|alert|crit|error|warn|notice|info|debug)\] |(?:"logger": ?"|\t)http\.log\.error/;

export function isErrorLine(line: string): boolean {
  return ERROR_LINE.test(line.slice(0, 200));
}

type Words = readonly Field[];

const slotOf = (word: Field | undefined): number => word?.slot ?? NO_SLOT;
const having = (test: (value: string) => boolean) => (word: Field | undefined) =>
  word !== undefined && test(word.value);
const isStatus = having((value) => /^[1-5]\d\d$/.test(value));
const isNumber = having((value) => /^\+?\d+$/.test(value));
const isHost = having(looksLikeHost);
const isAddress = having((value) => looksLikeAddress(value.split(',', 1)[0]!));
const isClock = having((value) => /^\d\d?:\d\d|^[+-]\d\d:?\d\d$/.test(value));
const isTime = having((value) => /^\d|^[a-z]{3},? /i.test(value) && looksLikeTime(value));
const isEpoch = having((value) => /^1\d{9}\.\d{3,6}$/.test(value));
const isNoHeader = having((value) => value === '' || /^[a-z-]+:\/\/|^[\da-f.:, ]+$/i.test(value));

/** The server's own time is nearest the request: syslog and Docker put theirs before it. */
function timeIn(words: Words, request: number): Pick<Plan, 'time' | 'timeEnd'> {
  const time = words.slice(0, request).findLast(isTime) ?? words.find(isTime) ?? words.find(isEpoch);
  const [clock, zone] = time ? words.slice(words.indexOf(time) + 1) : [];
  return { time: slotOf(time), timeEnd: slotOf(isClock(clock) ? (isClock(zone) ? zone : clock) : time) };
}

/** `"referrer" "header"` is the usual order, but some formats turn it round or have no referrer. */
function headerIn([first, second, ...others]: Words): Field | undefined {
  const isHeader = (word: Field | undefined): boolean =>
    having(looksLikeHeader)(word) && !isNoHeader(word) && !isHost(word);
  if (isHeader(first) && !second?.value.startsWith('Mozilla/')) return first;
  return isNoHeader(second) ? others.find(({ value }) => value.startsWith('Mozilla/')) : second;
}

/** In `host client - user [time]`, the host may be missing, or in place of the `-`. Syslog writes its own before. */
function clientIn(before: Words): Pick<Plan, 'address' | 'host'> {
  const dash = before.findIndex(({ value }, at) => value === '' && isAddress(before[at - 1]));
  const at = dash > 0 ? dash - 1 : before.findIndex(isAddress);
  const hasPort = /^[\w.-]+:\d+$/.test(before[at - 1]?.value ?? '') && dash > 0;
  const isSyslogs = isClock(before[at - 2]) || isTime(before[at - 2]);
  const leading = hasPort || (isHost(before[at - 1]) && !isSyslogs) ? before[at - 1] : undefined;
  const host = leading ?? (at >= 0 && isHost(before[at + 1]) ? before[at + 1] : undefined);
  return { address: slotOf(before[at]), host: slotOf(host) };
}

/** Load balancers put the status and size before the request, their own status first. */
function answerIn(before: Words, after: Words): Pick<Plan, 'status' | 'bytes'> {
  const at = after.slice(0, 2).findIndex(isStatus);
  if (at < 0) return { status: slotOf(before.find(isStatus)), bytes: slotOf(before.findLast(isNumber)) };
  return { status: slotOf(after[at]), bytes: slotOf(after[at + 1]) };
}

/** Envoy: `[time] "request" status flags received sent duration upstream-time "forwarded-for" "header" "id" "host"`. */
function envoyParts(before: Words, after: Words): Partial<Plan> {
  const received = after.findIndex(
    (_, at) => at > 1 && [0, 1, 2].every((next) => isNumber(after[at + next])),
  );
  if (before.length !== 1 || isNumber(after[1]) || received < 0) return {};
  const [forwardedFor, header, , host] = after.slice(received + 4).map(slotOf);
  return host
    ? { bytes: slotOf(after[received + 1]), forwardedFor: forwardedFor!, header: header!, host }
    : {};
}

/** HAProxy writes the headers that it was told to capture, in any order. */
function capturedParts(captured: Words): Partial<Plan> {
  const others = captured.filter((word) => !isHost(word) && !isNoHeader(word));
  return {
    header: slotOf(
      others.find(having(looksLikeHeader)) ?? others.find(having((value) => /^[A-Z].* /.test(value))),
    ),
    host: slotOf(captured.find(isHost)),
    forwardedFor: slotOf(captured.find(isAddress)),
  };
}

/** For a line of plain text: the common and combined formats, their many variants, and `key=value`. */
export function planOfWords(fields: readonly Field[]): Plan | null {
  const words = fields.filter(({ kind }) => kind !== null);
  const named = fields.filter(({ kind }) => kind === null);
  const quotedAt = words.findIndex(
    ({ value, kind }) => kind === QUOTED && targetOfRequestLine(value) !== null,
  );
  const at = quotedAt >= 0 ? quotedAt : words.findIndex(having(isMethod));
  const targetAt = quotedAt >= 0 ? at : words.findIndex(({ value }, place) => place > at && isTarget(value));
  if (at < 0 || targetAt < 0) return named.length < 3 ? null : planOfNames(named);

  const captured = words.filter(({ kind }) => kind! >= CAPTURED);
  const before = words.slice(0, at).filter((word) => !captured.includes(word));
  const after = words.slice(targetAt + 1);
  const quoted = after.filter(({ kind }) => kind === QUOTED);
  const { address, forwardedFor, bytes, host } = slotsByName(named.filter(({ value }) => value !== '')).slots;
  return planWith({
    method: slotOf(words[at]),
    target: slotOf(words[targetAt]),
    header: slotOf(headerIn(quoted)),
    forwardedFor: slotOf(quoted.find(isAddress)),
    ...timeIn(words, at),
    ...clientIn(before),
    ...answerIn(before, after),
    ...envoyParts(before, after),
    ...(captured.length > 0 && quoted.length === 0 && capturedParts(captured)),
    // Nginx Proxy Manager: `GET https example.com "/"`.
    ...(targetAt === at + 3 && { scheme: slotOf(words[at + 1]), host: slotOf(words[at + 2]) }),
    ...Object.fromEntries(Object.entries({ address, forwardedFor, bytes, host }).filter(([, slot]) => slot)),
  });
}
