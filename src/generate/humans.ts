/** One `Field: value` line of humans.txt. */
export interface HumansField {
  readonly field: string;
  readonly value: string;
}

export const HUMANS_SECTIONS = ['team', 'thanks', 'site'] as const;

export type HumansSection = (typeof HUMANS_SECTIONS)[number];

/** Lines that belong together, such as one person's. */
export type HumansEntry = readonly HumansField[];

export type Humans = Readonly<Record<HumansSection, readonly HumansEntry[]>>;

export const HUMANS_LINK_TAG = '<link rel="author" href="/humans.txt" type="text/plain">';

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

function entryText(entry: HumansEntry): string {
  return entry
    .map(({ field, value }) => ({ field: oneLine(field).replace(/ ?:$/, ''), value: oneLine(value) }))
    .filter(({ value }) => value !== '')
    .map(({ field, value }) => (field === '' ? `  ${value}\n` : `  ${field}: ${value}\n`))
    .join('');
}

/** Fields with no value are left out, and so are the entries and sections that this empties. */
export function humansText(humans: Humans): string {
  return HUMANS_SECTIONS.flatMap((section) => {
    const entries = humans[section].map(entryText).filter((text) => text !== '');
    return entries.length > 0 ? [`/* ${section.toUpperCase()} */\n${entries.join('\n')}`] : [];
  }).join('\n');
}
