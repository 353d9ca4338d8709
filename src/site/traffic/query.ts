const LONGEST_NAME = 100;

export function decoded(name: string): string {
  try {
    const text = decodeURIComponent(name);
    return /\p{C}/u.test(text) ? name : text;
  } catch {
    return name;
  }
}

export function keyOf(name: string): string {
  return decoded(name).toLowerCase();
}

/** Visits the parameters of a request path: those of its query, and those after a `;` in its path. */
export function forEachParameter(path: string, visit: (spelling: string, value: string) => void): void {
  const query = path.indexOf('?');
  const semicolon = path.indexOf(';');
  if (semicolon >= 0 && (query < 0 || semicolon < query)) {
    const inPath = path.slice(semicolon, query < 0 ? undefined : query);
    for (const [, spelling = '', value = ''] of inPath.matchAll(/(;[\w.-]{1,100}=)([^;/]*)/g))
      visit(spelling, value);
  }
  for (let from = query, to = 0; from >= 0 && from < path.length; from = to) {
    const next = path.indexOf('&', from + 1);
    to = next < 0 ? path.length : next;
    const pair = path.slice(from, to);
    const valueFrom = pair.indexOf('=') + 1 || pair.length;
    if (valueFrom <= LONGEST_NAME) visit(pair.slice(0, valueFrom), pair.slice(valueFrom));
  }
}
