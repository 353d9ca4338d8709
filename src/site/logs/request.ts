/** One request as a log gives it. Whatever the log lacks is an empty string. It is counted, never kept. */
export interface LoggedRequest {
  /** A path with its query, or a whole URL. */
  readonly target: string;
  /** The site that was asked, such as `https://example.com:443`. */
  readonly origin: string;
  readonly header: string;
  readonly address: string;
  readonly forwardedFor: string;
  readonly time: string;
  readonly status: string;
  readonly bytes: string;
  /** Whether it names its method, as only a log does. */
  readonly hasMethod: boolean;
  /** More than 1 in an export that has already added up equal requests. */
  readonly count: number;
}

export function isMethod(text: string): boolean {
  return /^(?:GET|HEAD|POST|PUT|DELETE|PATCH|OPTIONS|TRACE|PROPFIND|PURGE)$/.test(text);
}

const USER_AGENT = /^Mozilla\/\d|bot\b|crawler|spider|^[a-z][\w.-]*\/v?\d/i;

export function isTarget(text: string): boolean {
  return text.startsWith('/') || /^https?:\/\//i.test(text);
}

export function looksLikeHeader(text: string): boolean {
  return USER_AGENT.test(text) && !isTarget(text) && !/^HTTP\/|^[A-Z]{3,10} (?:\/|http)/.test(text);
}

export function looksLikeAddress(text: string): boolean {
  return /^(?:\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?|(?=.*(?:::|(?::[^:]*){7}))\[?[\da-f]{0,4}:[\da-f:.]+(?:\]:\d+|\])?)$/i.test(
    text.slice(0, 64),
  );
}

/** The target in `GET /a HTTP/1.1`; null for any other text. */
export function targetOfRequestLine(line: string): string | null {
  const method = /^[A-Z]{3,10} (?=\/|https?:\/\/)/.exec(line)?.[0];
  if (!method) return null;
  const protocol = line.lastIndexOf(' HTTP/');
  return line.slice(method.length, protocol < 0 ? undefined : protocol);
}

/** A log that gives a host and no scheme or port is taken to be of an https site. */
export function originAt(host: string, scheme: string, port: string): string {
  const [, name, ownPort] = /^([\w.-]+)(?::(\d+))?$/.exec(host) ?? [];
  // Servers write `_` or an address when a request names no site of theirs.
  if (!name || !/[a-z]/i.test(name)) return '';
  const known = ownPort ?? port;
  const stated = /^https?$/i.test(scheme) ? scheme.toLowerCase() : null;
  const protocol = stated ?? (known === '' || known.endsWith('443') ? 'https' : 'http');
  return `${protocol}://${name}${ownPort ? `:${ownPort}` : ''}`;
}

/** The digits that a text has from some place on; 0 if it has none there. */
export function wholeNumberIn(text: string, from = 0): number {
  let number = 0;
  for (let at = from; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) break;
    number = 10 * number + digit;
  }
  return number;
}
