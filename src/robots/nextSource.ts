// What the page and the command need to know of Next.js before they load the parser.

/** What decides which robots.txt a program prints. */
export interface NextSettings {
  /** Values of the environment, or of other names from outside the file. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** The answers that lead to the chosen branch, by their test. */
  readonly choices?: Readonly<Record<string, boolean>> | undefined;
  /** Stands in for the site's address where the source does not give it. */
  readonly origin?: string | undefined;
}

/** The `robots.ts` that a workspace's text was printed from. */
export interface NextSource extends NextSettings {
  readonly name: string;
  /** With its own line ends. */
  readonly text: string;
}

const DEFAULT_EXPORT = /^(?:[^#\n]{0,500}[;}])?[ \t\ufeff]*export\s+(?:default\b|\{[^}]{0,200}\bdefault\b)/m;

/** Whether a text is a Next.js `robots.ts` or `robots.js`, whatever its name. */
export function isNextSource(text: string): boolean {
  return DEFAULT_EXPORT.test(text) && /\brules\b|robots/i.test(text) && !/^\s*</.test(text);
}

/** Marks an address that only the running site knows. Its line is a comment, so that nothing takes it for real. */
export const UNKNOWN_SITE = '<unknown site>';
export const UNKNOWN_PART = '<unknown>';
export const UNKNOWN_LINE = /^# (Sitemap|Host): (.*<unknown(?: site)?>.*)$/;

export const unknownSitemapsIn = (text: string): number =>
  text.match(/^# Sitemap: .*<unknown/gm)?.length ?? 0;

/** A printed text once its site is known. */
export function withSite(text: string, origin: string): string {
  if (origin === '') return text;
  return text.replace(
    /^# (Sitemap|Host): <unknown site>([^<\n]*)$/gm,
    (_, field, path) => `${field}: ${origin}${path}`,
  );
}
