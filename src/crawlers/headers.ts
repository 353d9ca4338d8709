import { CRAWLERS, findCrawler } from './catalogue.ts';

/**
 * What comes before a name that a `User-Agent` header gives as its own: not a URL's slash, not the hyphen of
 * `Fake-Googlebot`, and not "like " or "with ". Go's regular expressions cannot look behind, hence the spelling.
 */
const BEFORE = '(?:^|[(;,]|[^eh] |[^k]e |[^t]h )';
const AFTER = '(?:[/;,) ]|$)';
/** A short word such as Code or Yeti could also be a phone's model, so it must be written as a product is. */
const AFTER_WORD = '(?:[/;]| [(-]|$)';

export function isShortWord(name: string): boolean {
  return /^[a-z]{1,8}$/i.test(name) && !/.bot$/i.test(name);
}

/** Words that many crawlers put after their own name, as in `Sogou web spider`. */
export function isKindOfBot(word: string): boolean {
  return /^(?:(?:web)?(?:bot|crawler|spider)s?|robots?)$/i.test(word);
}

/**
 * A regular expression, to be run ignoring case, for the headers that give one of these names as their own.
 * JavaScript, PCRE and Go read it alike, so a server refuses the very crawlers that a log's reader names.
 */
export function headerExpression(names: readonly string[]): string {
  const oneOf = (chosen: readonly string[], after: string): string[] =>
    chosen.length > 0 ? [`(${chosen.map((name) => name.replaceAll('.', '[.]')).join('|')})${after}`] : [];
  const longNames = names.filter((name) => !isShortWord(name));
  const endings = [...oneOf(longNames, AFTER), ...oneOf(names.filter(isShortWord), AFTER_WORD)];
  const anywhere = BEFORE + (endings.length > 1 ? `(?:${endings.join('|')})` : endings.join(''));
  // A bot that the catalogue lacks goes by its header's first word, as in `Feedbin feed-id:7`.
  const firstWords = oneOf(
    names.filter((name) => isShortWord(name) && !findCrawler(name)),
    ' ',
  );
  return firstWords.length > 0 ? `(?:${anywhere}|^${firstWords[0]})` : anywhere;
}

let anyKnownName: RegExp | undefined;

/** The token of the catalogue's crawler that a `User-Agent` header announces. */
export function knownCrawlerIn(header: string): string | undefined {
  anyKnownName ??= new RegExp(
    headerExpression(
      CRAWLERS.filter(({ hasToken, token }) => hasToken && !isKindOfBot(token))
        .flatMap(({ token, aliases }) => [token, ...aliases])
        .sort((a, b) => b.length - a.length),
    ),
    'i',
  );
  const [, longName, shortWord] = anyKnownName.exec(header) ?? [];
  return findCrawler(longName ?? shortWord ?? '')?.token;
}

/** Whether a name is a whole `User-Agent` header in a browser's style. */
export function isWholeHeader(name: string): boolean {
  return /^Mozilla\/\d.*\(/i.test(name);
}

/** The known crawler in a whole header that was pasted where a token belongs. */
export function tokenInHeader(name: string): string | undefined {
  return isWholeHeader(name) ? knownCrawlerIn(name) : undefined;
}
