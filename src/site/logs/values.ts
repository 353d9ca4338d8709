// What the values of a log look like, whatever its layout.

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

export function looksLikeHost(text: string): boolean {
  return /^(?:[\w-]{1,63}\.){1,9}[a-z][\w-]{1,30}(?::\d+)?$/i.test(text);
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
  // Servers write `_`, an address or the machine's name when a request names no site of theirs.
  if (!name || !(looksLikeHost(name) || (name === 'localhost' && ownPort))) return '';
  const known = ownPort ?? port;
  const stated = /^https?$/i.test(scheme) ? scheme.toLowerCase() : null;
  const protocol = stated ?? (known === '' || known.endsWith('443') ? 'https' : 'http');
  return `${protocol}://${name}${ownPort ? `:${ownPort}` : ''}`;
}
