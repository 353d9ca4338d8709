import { looksLikeTime } from './days.ts';
import {
  isMethod,
  isTarget,
  looksLikeAddress,
  looksLikeHeader,
  looksLikeHost,
  targetOfRequestLine,
} from './values.ts';

/** What each field is called, best name first, in lower case and without accents or punctuation. */
const NAMES = {
  target: `requesturi clientrequesturi originalurl originalrequesturiwithargs requesturl urloriginal urlfull uri url csuri
    requestline request requestpath clientrequestpath csuristem uristem urlpath httppath reqpath path fullurl pagina page ruta`,
  method: 'method csmethod requestmethod clientrequestmethod httpmethod reqmethod verb metodo',
  query: 'csuriquery uriquery querystring querystr urlquery requestquery query args',
  header: `useragent httpuseragent csuseragent requestuseragent clientrequestuseragent useragentoriginal
    agentedeusuario ua agent`,
  address: `clientip cip cfconnectingip httpcfconnectingip remoteip remoteaddr remoteaddress clienthost clientaddr
    clientaddress downstreamremoteaddress cliip sourceip srcip ipaddress direccionip ip remotehost remote client`,
  forwardedFor: 'xforwardedfor httpxforwardedfor requestxforwardedfor csxforwardedfor forwardedfor xff',
  time: `timelocal timeiso8601 edgestarttimestamp startutc timestamp datetime ts starttime eventtime timegenerated reqtimesec
    fechayhora time msec hora`,
  date: 'date fecha day',
  status: `scstatus edgeresponsestatus downstreamstatus statuscode responsestatus responsecode httpstatus
    httpstatuscode elbstatuscode status codigo estado code response`,
  bytes: `bodybytessent bytessent scbytes edgeresponsebytes downstreamcontentsize responsesize responsebytes
    responsebodysize responsebytesize sentbytes bytes size length tamano`,
  host: 'xhostheader clientrequesthost requesthost reqhost httphost cshost vhost authority host servername domain',
  scheme: 'scheme requestscheme clientrequestscheme csprotocol',
  port: 'sport serverport reqport',
  count: 'hits requests count peticiones',
  id: 'requestid',
  /** A whole line of another log, as Docker, journald and log services wrap it. */
  line: 'log message textpayload msg line raw',
} as const;

type Role = keyof typeof NAMES;

/** A slot that is always empty, for what a log lacks. */
export const NO_SLOT = 0;

export interface Field {
  readonly slot: number;
  readonly name: string;
  readonly value: string;
  /** For a word of a text line, which has no name. */
  readonly kind: number | null;
}

/** The slot that holds each part of a request. A time may take several words, up to `timeEnd`. */
export type Plan = Readonly<Record<Role | 'timeEnd', number>> & {
  readonly vendor: 'cloudfront' | 'akamai' | null;
};

export const NO_PLAN = {
  ...Object.fromEntries([...Object.keys(NAMES), 'timeEnd'].map((role) => [role, NO_SLOT])),
  vendor: null,
} as Plan;

/** Every plan is made here, so that all are one kind of object to the engine. */
export function planWith(parts: Partial<Plan>): Plan {
  return Object.assign({ ...NO_PLAN }, parts);
}

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name, rank) => [name, { role: role as Role, rank }] as const),
  ),
);

/** The referrer, and the other side of a proxy, have fields of the same names and shapes. */
const OTHER_PARTY =
  /refer|upstream|backend|resp(onse)?_?headers|location|^s-ip$|server_?(ip|addr)|kubernetes/i;

const meanings = new Map<string, { role: Role; rank: number } | undefined>();
const MOST_MEANINGS = 5000;

/** A nested key is written `request.headers.User-Agent`. Its longest known ending decides. */
function meaningOf(name: string): { role: Role; rank: number } | undefined {
  if (meanings.has(name)) return meanings.get(name);
  const keys = name.normalize('NFD').toLowerCase().split('.').slice(-4);
  const endings = keys.map((_, at) =>
    keys
      .slice(at)
      .join('')
      .replace(/[^a-z\d]/g, ''),
  );
  const meaning = endings.map((ending) => ROLES.get(ending)).find(Boolean);
  if (meanings.size < MOST_MEANINGS) meanings.set(name, meaning);
  return meaning;
}

export function roleOf(name: string): Role | 'other-party' | null {
  return OTHER_PARTY.test(name) ? 'other-party' : (meaningOf(name)?.role ?? null);
}

const isNumber = (value: string): boolean => /^\d[\d.,'\s]*(?:e\+?\d+)?$/i.test(value);

/** A field counts only if its value suits its name: `request` may be an id, and `host` the machine's name. */
const SUITS: Partial<Record<Role, (value: string, name: string) => boolean>> = {
  target: (value, name) => isTarget(value) || targetOfRequestLine(value) !== null || name === 'reqPath',
  method: isMethod,
  address: looksLikeAddress,
  status: (value) => Number(value) >= 100 && Number(value) < 600,
  time: (value) => value.length > 8 || value.includes(':'),
  bytes: isNumber,
  count: isNumber,
  host: looksLikeHost,
};

/** What a field of an unknown name is taken for. */
const BY_CONTENT: readonly (readonly [Role, (value: string, found: Slots) => boolean])[] = [
  ['target', (value) => targetOfRequestLine(value) !== null],
  ['target', (value) => value.startsWith('/')],
  ['method', isMethod],
  ['address', looksLikeAddress],
  ['header', (value) => /^Mozilla\/\d|\/\d.*\(.*https?:/.test(value.slice(0, 200)) && looksLikeHeader(value)],
  // A case number such as `EXP-100/2026` is spelt like `curl/8`, so the rest must show that this is a request.
  ['header', (value, { method, address }) => Boolean(method && address) && looksLikeHeader(value)],
  ['time', looksLikeTime],
  ['status', (value) => /^(?:20[0-6]|30[1-8]|4[0-2]\d|50[0-4])$/.test(value)],
];

type Slots = Partial<Record<Role, number>>;

/** Gives each role the field whose name fits best, and lists the values that found none. */
export function slotsByName(fields: readonly Field[]): { slots: Slots; unknown: Field[] } {
  const slots: Slots = {};
  const ranks: Partial<Record<Role, number>> = {};
  const unknown: Field[] = [];
  for (const field of fields) {
    const { slot, name, value } = field;
    const { role, rank = 0 } = meaningOf(name) ?? {};
    const suits = role !== undefined && value !== '' && SUITS[role]?.(value, name) !== false;
    if (!suits && value !== '') unknown.push(field);
    if (suits && rank < (ranks[role] ?? Infinity)) [slots[role], ranks[role]] = [slot, rank];
    // The next line's value may suit, and no other field is to be taken for these.
    else if (role === 'header' || role === 'status' || role === 'host') slots[role] ??= slot;
  }
  return { slots, unknown };
}

/** For the fields of JSON, a table's row, a W3C line, LTSV or `key=value`. Null if they hold no request. */
export function planOfNames(all: readonly Field[]): Plan | null {
  const has = (pattern: RegExp): boolean => all.some(({ name }) => pattern.test(name));
  // Vercel writes a line for each thing that a function prints. The request is under `proxy`, and `path` is a route.
  const isVercel =
    has(/^proxy\.(?:path|userAgent)$/) ||
    (has(/^source$/) && has(/^(?:deploymentId|requestId)$/) && !has(/agent/i));
  const fields = isVercel ? all.filter(({ name }) => /^proxy\.|^requestId$/.test(name)) : all;
  const { slots, unknown } = slotsByName(fields);
  for (const [role, fits] of BY_CONTENT) {
    const found = slots[role] ?? unknown.find(({ value }) => fits(value, slots))?.slot;
    if (found) slots[role] = found;
  }
  const valueOf = (role: Role): string => fields.find(({ slot }) => slot === slots[role])?.value ?? '';
  const isWrapper = (!slots.target || valueOf('header') === '') && valueOf('line').length > 10;
  if (!slots.target && !isWrapper) return null;
  return planWith({
    ...slots,
    timeEnd: slots.time ?? NO_SLOT,
    method: slots.method ?? (targetOfRequestLine(valueOf('target')) === null ? NO_SLOT : slots.target!),
    id: isVercel ? (slots.id ?? NO_SLOT) : NO_SLOT,
    line: isWrapper ? slots.line! : NO_SLOT,
    vendor: has(/^x[-_]edge[-_]/) ? 'cloudfront' : has(/^reqPath$/) ? 'akamai' : null,
  });
}
