import { ANY_AGENT, CRAWLERS, findCrawler } from '../../crawlers/catalogue.ts';
import { isWholeHeader, tokenInHeader } from '../../crawlers/headers.ts';
import { lowerAscii } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { READINGS } from '../../robots/readings.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByAgents } from '../examples.ts';
import { isNamed } from '../readers.ts';
import { replaceValue } from '../records.ts';
import type { Run } from '../run.ts';
import { isWithinSlips, skeleton } from '../spelling.ts';

type Data = {
  written: string;
  meant: string | null;
  fault: 'near-miss' | 'browser-string' | 'wildcard' | 'empty';
};

type Suspicion = Pick<Data, 'fault' | 'meant'>;

/** What people write when they mean a company's crawler. */
const BRANDS = new Map([
  ['google', 'Googlebot'],
  ['googleimage', 'Googlebot-Image'],
  ['googleimages', 'Googlebot-Image'],
  ['googlenews', 'Googlebot-News'],
  ['googlevideo', 'Googlebot-Video'],
  ['googlevideos', 'Googlebot-Video'],
  ['bing', 'bingbot'],
  ['yahoo', 'Slurp'],
  ['baidu', 'Baiduspider'],
  ['duckduckgo', 'DuckDuckBot'],
  ['openai', 'GPTBot'],
  ['chatgpt', 'GPTBot'],
  ['anthropic', 'ClaudeBot'],
  ['claude', 'ClaudeBot'],
  ['perplexity', 'PerplexityBot'],
  ['commoncrawl', 'CCBot'],
  ['ahrefs', 'AhrefsBot'],
  ['semrush', 'SemrushBot'],
]);

/** Among obscure crawlers, a similar name is as likely to be another crawler as a slip. */
const WELL_KNOWN = CRAWLERS.filter(
  (known) => known.hasToken && !known.retired && known.docs !== null && known.honours !== 'unknown',
).map(({ token }) => ({ token, spelling: skeleton(token) }));

/** Below this length, another letter makes another word, as in `Pingbot` and `CCBot`. */
const LONG_NAME = 9;

const letters = (name: string): string => [...new Set(name)].sort().join('');

function isSlip(written: string, spelling: string): boolean {
  if (written[0] !== spelling[0] || !isWithinSlips(written, spelling, 1)) return false;
  return spelling.length >= LONG_NAME || (spelling.length > 5 && letters(written) === letters(spelling));
}

function nearMiss(value: string): string | null {
  const name = value.replace(/\/.*/s, '');
  const written = skeleton(name);
  const same = WELL_KNOWN.find(({ spelling }) => spelling === written)?.token ?? BRANDS.get(written);
  // Operators tell their crawlers apart by short suffixes, as in `SemrushBot-SA`.
  if (same !== undefined || /-\w{1,4}$/.test(name.replace(/-(?:user|news?|bot)$/i, ''))) return same ?? null;
  return WELL_KNOWN.find(({ spelling }) => isSlip(written, spelling))?.token ?? null;
}

/** Whether the crawler that a value starts with finds its own name there. */
function reachesKnownCrawler(value: string): boolean {
  return [value, /^[\w.-]*/.exec(value)?.[0] ?? ''].some((name) => {
    const known = findCrawler(name);
    const tokens = known ? READINGS[known.reading].tokensOf(value) : [];
    return known && [known.token, ...known.aliases].some((own) => tokens.includes(lowerAscii(own)));
  });
}

function suspect(value: string): Suspicion | null {
  if (value === '') return { fault: 'empty', meant: null };
  if (/^\*(?:[ \t]|$)/.test(value)) return null;
  if (/^(?:all|any|["'“]\*["'”]|\*+|\.\*)$/i.test(value)) return { fault: 'near-miss', meant: ANY_AGENT };
  if (isWholeHeader(value)) {
    return { fault: 'browser-string', meant: tokenInHeader(value) ?? null };
  }
  if (reachesKnownCrawler(value)) return null;
  const meant = nearMiss(value);
  if (value.includes('*')) return { fault: 'wildcard', meant };
  return meant === null ? null : { fault: 'near-miss', meant };
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  const suspicion = line.field === 'user-agent' ? suspect(line.value) : null;
  if (!suspicion) return null;
  const { meant } = suspicion;
  const example = meant === null ? null : missedByAgents(run, line, [meant]);
  // Block lists often add variants beside the right name, and then nothing is lost.
  if (meant !== null && example === null && isNamed(file, meant)) return null;
  return problem(
    file,
    line,
    { ...suspicion, written: line.value },
    { example, fix: meant === null ? null : replaceValue(file, line, meant) },
  );
}

export const suspectAgent = defineCheck({ id: 'suspect-agent', severity: 'warning', needs: 'line', find });

/**
 * Finds fault with a name that someone asks about, whose verdicts would be those of `*` by accident: it cannot be a
 * token, or it nearly spells a known one. Any other crawler of the user's own is fine.
 */
export function doubtAboutAgent(
  agent: string,
  files: readonly RobotsFile[],
): { meant: string | null } | null {
  if (agent === ANY_AGENT || findCrawler(agent)) return null;
  if (/[,;|&]/.test(agent)) return { meant: null };
  if (
    files.some(
      (file) =>
        isNamed(file, agent) ||
        file.lines.some(
          (line) => line.field === 'user-agent' && lowerAscii(line.value) === lowerAscii(agent),
        ),
    )
  )
    return null;
  const meant = suspect(agent)?.meant ?? null;
  return meant !== null || !/^[\w.-]+$/.test(agent) ? { meant } : null;
}
