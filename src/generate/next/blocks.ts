import { cached } from '../../robots/cached.ts';
import { FILE_FIELDS } from '../../robots/fields.ts';
import { hasComment, isBlank, type Line } from '../../robots/line.ts';
import { UNKNOWN_LINE } from '../../robots/nextSource.ts';
import { parse } from '../../robots/parse.ts';

export interface BlockEntry {
  readonly value: string;
  readonly line: Line;
}

/** The lines that one object prints, by its key: `userAgent`, `disallow`, `other.Content-Signal`, `sitemap`. */
export type RuleBlock = Map<string, BlockEntry[]>;

/** A robots.txt in the form that Next.js takes. */
export interface Blocks {
  readonly rules: readonly RuleBlock[];
  readonly addresses: RuleBlock;
  /** Lines that have no place in that form: those that are no record, or stand before any `User-agent`. */
  readonly unheld: readonly Line[];
  readonly comments: readonly Line[];
}

export const OTHER = 'other.';
export const valuesIn = (block: RuleBlock | undefined, key: string): string[] =>
  block?.get(key)?.map(({ value }) => value) ?? [];

function keyFor({ field, name, value }: Line, rule: RuleBlock): string {
  if (field === 'allow' || field === 'disallow') return field;
  // `crawlDelay` is one number, and prints nothing for 0.
  const isDelay = field === 'crawl-delay' && Number(value) > 0 && String(Number(value)) === value;
  return isDelay && !rule.has('crawlDelay') ? 'crawlDelay' : OTHER + name;
}

/** Parts a text where Next.js prints its blank lines, so that printing the blocks again keeps every group whole. */
export function blocksOf(text: string): Blocks {
  const rules: RuleBlock[] = [];
  const addresses: RuleBlock = new Map();
  const unheld: Line[] = [];
  const comments: Line[] = [];
  let isNaming = false;
  for (const line of parse(text).lines) {
    const add = (block: RuleBlock, key: string, value = line.value): void => {
      cached(block, key, () => []).push({ value, line });
    };
    const rule = rules.at(-1);
    const unknown = UNKNOWN_LINE.exec(line.text);
    if (hasComment(line) && !unknown) comments.push(line);
    if (unknown) add(addresses, unknown[1]!.toLowerCase(), unknown[2]);
    else if (line.field === 'sitemap' || (line.field === 'host' && !addresses.has('host')))
      add(addresses, line.field);
    else if (line.field === 'user-agent') {
      if (!isNaming) rules.push(new Map());
      isNaming = true;
      add(rules.at(-1)!, 'userAgent');
    } else if (line.hasColon && rule) {
      isNaming = false;
      add(rule, keyFor(line, rule));
    } else if (isBlank(line)) isNaming = false;
    else if (line.hasColon || line.name !== '') unheld.push(line);
  }
  // A record for the whole file, such as `Clean-param`, means the same in any group.
  const moved = new Set(unheld.filter(({ field }) => rules[0] && FILE_FIELDS.has(field)));
  for (const line of moved) cached(rules[0]!, OTHER + line.name, () => []).push({ value: line.value, line });
  return { rules, addresses, unheld: unheld.filter((line) => !moved.has(line)), comments };
}
