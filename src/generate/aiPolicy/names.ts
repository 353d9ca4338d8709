import { ANY_AGENT, crawlerFor, findCrawler } from '../../crawlers/catalogue.ts';
import { namesIn } from '../../crawlers/search.ts';
import { lowerAscii } from '../../robots/fields.ts';
import { parse } from '../../robots/parse.ts';

/** Why the AI policy does not take a name. */
export type NameFault = 'search' | 'service' | 'generic' | 'no-name';

export interface TypedNames {
  /** Spelt as in the catalogue, where it has them. */
  readonly tokens: readonly string[];
  readonly rejected: readonly { readonly name: string; readonly fault: NameFault }[];
}

function faultOf(name: string): NameFault | null {
  const known = findCrawler(name);
  if (name === ANY_AGENT || known?.purpose === 'search') return 'search';
  if (known?.purpose === 'ads' || known?.purpose === 'preview') return 'service';
  if (known) return known.isGenericName ? 'generic' : null;
  return /^[a-z][\w.-]+(?: [\w.-]+){0,2}$/i.test(name) ? null : 'no-name';
}

/** The crawlers in a typed list, or in the `User-agent` lines of a pasted robots.txt. */
export function readNames(typed: string): TypedNames {
  const lines = parse(typed).lines.filter(
    ({ field, text }) => field === 'user-agent' || (field === null && text !== ''),
  );
  const names = lines
    .flatMap(({ text, commentAt }) => namesIn(text.slice(0, commentAt)))
    .map((name) => crawlerFor(name).token);
  const read = [...new Map(names.map((name) => [lowerAscii(name), name])).values()].map((name) => ({
    name,
    fault: faultOf(name),
  }));
  return {
    tokens: read.flatMap(({ name, fault }) => (fault ? [] : name)),
    rejected: read.flatMap(({ name, fault }) => (fault ? { name, fault } : [])),
  };
}
