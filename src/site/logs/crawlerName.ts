import { isbot } from 'isbot';
import { ANY_AGENT, findCrawler } from '../../crawlers/catalogue.ts';
import { isKindOfBot, knownCrawlerIn } from '../../crawlers/headers.ts';

/** Real headers are shorter, and some of isbot's expressions slow down on long text. */
const LONGEST_HEADER = 512;
const TOKEN = /^\d{0,4}[a-z][\w.-]{1,39}$/i;
const PRODUCT = /(?:^|[ (;])([a-z][\w.-]{1,39})\/v?\d/gi;
/** As in `Tiny Tiny RSS/1.11`. */
const NAME_OF_WORDS = /(?:^|compatible; )((?:[A-Z][A-Za-z]{1,19} ){1,3}[A-Z][A-Za-z]{1,19})\/\d/;
const BOT_WORD = /bot|crawl|spider|scrap|fetch|archiver|monitor|checker|headless/i;
const BROWSER_WORD =
  /^(?:mozilla|compatible|msie|windows|linux|android|macintosh|x11|applewebkit|khtml|gecko|chrome|safari|firefox|version|mobile|opera|trident|edge?|cubot)$/i;

/** Links, mail addresses and network addresses say who runs a bot, or where. They are never kept as its name. */
function isContact(word: string): boolean {
  return /:\/\/|@|^\+|^www\.|\d[._-]\d+[._-]\d+[._-]\d/.test(word.replace(/\/[\d.]+$/, ''));
}

/** The products that each part of a header names, without versions or the crawlers that it only says it is like. */
function phrasesOf(header: string): string[][] {
  return header.split(/[();,[\]]/).map((part) => {
    const words = part.trim().split(/\s+/);
    return words
      .filter((word, at) => !isContact(word) && !/^(?:like|with)$/i.test(words[at - 1] ?? ''))
      .map((word) => word.split(/[/:]/, 1)[0] ?? '')
      .filter((word) => TOKEN.test(word));
  });
}

function ownToken(header: string): string | undefined {
  const phrases = phrasesOf(header);
  const isOwn = (word: string): boolean => !BROWSER_WORD.test(word);
  for (const words of phrases.map((phrase) => phrase.filter(isOwn))) {
    const at = words.findIndex((word) => BOT_WORD.test(word));
    if (at < 0) continue;
    if (!isKindOfBot(words[at]!)) return words[at];
    // `Sogou web spider` is one name, and a lone `crawler` is none.
    if (at > 0) return words.slice(Math.max(0, at - 3), at + 1).join(' ');
  }
  const compatible = phrases.findIndex(([word]) => word?.toLowerCase() === 'compatible');
  const products = Array.from(header.matchAll(PRODUCT), (match) => match[1]!);
  const candidates = [
    NAME_OF_WORDS.exec(header)?.[1],
    phrases[0]?.[0],
    compatible >= 0 ? phrases[compatible + 1]?.[0] : undefined,
    ...products.filter((product) => !isContact(product)),
  ];
  return candidates.find((word) => word !== undefined && isOwn(word));
}

/**
 * The crawler that a `User-Agent` header claims to be: the catalogue's token, or else the bot's own product token,
 * or `*` for a bot that gives no name. Null for a person's browser, and for no header.
 */
export function crawlerName(wholeHeader: string): string | null {
  // A log that was copied from a web page may have no-break spaces.
  const header = wholeHeader.slice(0, LONGEST_HEADER).replace(/\s/g, ' ').trim();
  if (header === '' || header === '-') return null;
  const known = knownCrawlerIn(header);
  if (known) return known;
  // isbot takes Chrome Frame, a plug-in for Internet Explorer, for a bot.
  if (!isbot(header.replace(/; chromeframe\/[\d.]+/, ''))) return null;
  const token = ownToken(header) ?? ANY_AGENT;
  return findCrawler(token)?.token ?? token;
}
