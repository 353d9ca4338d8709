import { safeValue } from '../robots/edits/values.ts';
import { ANY_AGENT, CRAWLERS, findCrawler } from './catalogue.ts';
import type { Purpose } from './crawler.ts';
import { isWholeHeader, tokenInHeader } from './headers.ts';

export const COMMON_AGENTS = ['Googlebot', 'bingbot', 'msnbot', 'Slurp', 'GPTBot', 'ClaudeBot', ANY_AGENT];

/** A file can name well over a thousand; the rest are found by typing. */
const MOST_NAMED = 40;

/** What people type for `*`, in the page's languages. */
const ANY_AGENT_WORDS =
  /^(?:all|any|every(?:one|body|thing)?|tod[oa]s?|cualquiera?)(?: (?:the|los|other))?(?: (?:crawler|bot|robot|agent|user-agent|rastreador|agente)(?:e?s)?)?$/;

export interface AgentSection {
  readonly kind: 'common' | 'named' | 'catalogue' | 'matches' | 'custom' | 'several';
  /** Those of `several` are picked together. */
  readonly agents: readonly string[];
}

interface SearchOptions {
  /** The agents that the file names. */
  readonly named: readonly string[];
  readonly forWriting: boolean;
  /** So that a purpose can be searched for in the user's language. */
  readonly purposeNames: Readonly<Record<Purpose, string>>;
}

function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return plain.split(/[\s_-]+/).filter(Boolean);
}

/** Whether a typed word starts another, or is that word with an ending, as `images` and `imágenes` are. */
function fits(typed: string, word: string): boolean {
  return (
    word.startsWith(typed) || (word.length > 3 && typed.length <= word.length + 3 && typed.startsWith(word))
  );
}

const AGENT_FIELD = /user[- ]?agent\s*:/gi;
/** Spelt as only a crawler's whole name is, and so no search for something like it. */
const WHOLE_NAME = /^[^\s]+[-_]\w+$|^\S+(?:bot|spider|crawler)$/i;

/** The names in what was typed, which may be a list or some lines of a robots.txt. */
export function namesIn(query: string): string[] {
  if (isWholeHeader(query.trim())) return [tokenInHeader(query.trim()) ?? safeValue(query)];
  const names = query
    .replace(/(?:dis)?allow\s*:\s*(?:[/*]\S*)?/gi, ',')
    .replace(AGENT_FIELD, ',')
    .split(/[,;\r\n]/)
    .map(safeValue)
    .flatMap((name) => {
      const words = name.split(/\s+/);
      return !findCrawler(name) && words.every(findCrawler) ? words : name;
    });
  return [...new Set(names.filter((name) => name !== ''))];
}

/** The crawlers to offer for what the user has typed, the best first, and the typed token itself if it is new. */
export function searchAgents(
  query: string,
  { named, forWriting, purposeNames }: SearchOptions,
): AgentSection[] {
  const [typed = '', ...more] = namesIn(query);
  if (more.length > 0) {
    const agents = [typed, ...more].map((name) => findCrawler(name)?.token ?? name);
    return [{ kind: forWriting ? 'several' : 'matches', agents: [...new Set(agents)] }];
  }
  const wanted = ANY_AGENT_WORDS.test(typed.toLowerCase()) ? ANY_AGENT : typed.toLowerCase();
  const wantedWords = wordsOf(wanted);
  const catalogue = CRAWLERS.filter((known) => known.hasToken || !forWriting).map((known) => known.token);
  const agents = [...new Set([...COMMON_AGENTS, ...named, ...catalogue])];

  function closeness(agent: string): number {
    const known = findCrawler(agent);
    const names = [agent, ...(known?.aliases ?? [])].map((name) => name.toLowerCase());
    if (names.includes(wanted)) return 3;
    if (names.some((name) => name.startsWith(wanted))) return 2;
    const words = wordsOf(
      [...names, known?.operator ?? '', known ? purposeNames[known.purpose] : ''].join(' '),
    );
    const isFound = (typedWord: string): boolean =>
      names.some((name) => name.includes(typedWord)) || words.some((word) => fits(typedWord, word));
    return wantedWords.length > 0 && wantedWords.every(isFound) ? 1 : 0;
  }

  const sections: AgentSection[] = [];
  if (typed === '') {
    const inFile = named.filter((agent) => !COMMON_AGENTS.includes(agent)).slice(0, MOST_NAMED);
    const rest = catalogue.filter((agent) => !COMMON_AGENTS.includes(agent) && !inFile.includes(agent));
    sections.push(
      { kind: 'common', agents: COMMON_AGENTS },
      { kind: 'named', agents: inFile },
      { kind: 'catalogue', agents: rest },
    );
  } else {
    const ranked = agents
      .map((agent) => ({ agent, score: closeness(agent) }))
      .filter(({ score }) => score > 0);
    ranked.sort((a, b) => b.score - a.score);
    sections.push({ kind: 'matches', agents: ranked.slice(0, 100).map(({ agent }) => agent) });
    const score = ranked[0]?.score ?? 0;
    const isMeant = query.search(AGENT_FIELD) >= 0 || (score < 2 && WHOLE_NAME.test(typed));
    if (score < 3) sections.splice(isMeant ? 0 : 1, 0, { kind: 'custom', agents: [typed] });
  }
  return sections.filter((section) => section.agents.length > 0);
}
