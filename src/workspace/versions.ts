import type { LineEnding } from '../robots/lineEnding.ts';

/** `replaced`: it was the baseline or the text, until the user put another version in its place. */
export const VERSION_EVENTS = ['opened', 'downloaded', 'live', 'replaced'] as const;

export type VersionEvent = (typeof VERSION_EVENTS)[number];

/** A text that the file has had. */
export interface PastVersion {
  /** With LF line ends. */
  readonly text: string;
  readonly lineEnding: LineEnding;
  /** When each thing last happened to it, in milliseconds since 1970. */
  readonly dates: { readonly [Event in VersionEvent]?: number | undefined };
}

export const MAX_VERSIONS = 12;
/** The history is saved with every edit, so large files get a shorter one. */
const MAX_CHARACTERS = 3_000_000;

/** Versions go oldest first, but for the first of all, which may be the last copy of the site's original file. */
function trimmed(versions: readonly PastVersion[]): readonly PastVersion[] {
  const characters = versions.reduce((sum, { text }) => sum + text.length, 0);
  const fits = versions.length <= MAX_VERSIONS && characters <= MAX_CHARACTERS;
  return fits || versions.length <= 3 ? versions : trimmed(versions.toSpliced(1, 1));
}

/** The history, in the order in which its texts first appeared, once something has happened to one. */
export function withVersion(
  versions: readonly PastVersion[],
  { text, lineEnding }: Pick<PastVersion, 'text' | 'lineEnding'>,
  event: VersionEvent,
  now: number,
): readonly PastVersion[] {
  const index = versions.findIndex((version) => version.text === text);
  const known = versions[index];
  if (event === 'replaced' && (known || text === '')) return versions;
  if (known) return versions.with(index, { ...known, dates: { ...known.dates, [event]: now } });
  return trimmed([...versions, { text, lineEnding, dates: { [event]: now } }]);
}
