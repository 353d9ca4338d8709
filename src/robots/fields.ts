import { isAscii } from './utf8.ts';

/** The fields that shape groups and verdicts, plus `sitemap`: all that Google reads. */
export type CoreField = 'user-agent' | 'allow' | 'disallow' | 'sitemap';

/** Every known field, with its usual spelling. */
export const FIELD_NAMES = {
  'user-agent': 'User-agent',
  disallow: 'Disallow',
  allow: 'Allow',
  sitemap: 'Sitemap',
  'crawl-delay': 'Crawl-delay',
  'content-signal': 'Content-Signal',
  'content-usage': 'Content-Usage',
  'clean-param': 'Clean-param',
  host: 'Host',
  'request-rate': 'Request-rate',
  'visit-time': 'Visit-time',
  'robot-version': 'Robot-version',
  comment: 'Comment',
  noindex: 'Noindex',
  license: 'License',
  agentmap: 'Agentmap',
  schemamap: 'Schemamap',
  llms: 'LLMs',
  'llm-policy': 'LLM-Policy',
} as const;

export type Field = keyof typeof FIELD_NAMES;

/** Records that speak for the whole file wherever they stand, so they never go with a group. */
export const FILE_FIELDS: ReadonlySet<Field | null> = new Set<Field>([
  'sitemap',
  'host',
  'clean-param',
  'agentmap',
  'schemamap',
  'llms',
  'llm-policy',
]);

const GOOGLE_PREFIXES: readonly (readonly [CoreField, readonly string[]])[] = [
  ['disallow', ['disallow', 'dissallow', 'dissalow', 'disalow', 'diasllow', 'disallaw']],
  ['user-agent', ['user-agent', 'useragent', 'user agent']],
  ['allow', ['allow']],
  ['sitemap', ['sitemap', 'site-map']],
];

/** Unlike `toLowerCase`, this does not turn the Kelvin sign into a `k`. */
export function lowerAscii(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

export function exactField(name: string): Field | null {
  const lower = lowerAscii(name);
  return Object.hasOwn(FIELD_NAMES, lower) ? (lower as Field) : null;
}

export function googleField(name: string): CoreField | null {
  const lower = lowerAscii(name);
  return (
    GOOGLE_PREFIXES.find(([, prefixes]) => prefixes.some((prefix) => lower.startsWith(prefix)))?.[0] ?? null
  );
}

export function isRuleField(field: Field | null): field is 'allow' | 'disallow' {
  return field === 'allow' || field === 'disallow';
}
