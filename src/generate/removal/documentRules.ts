import { allAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, DEFAULT_AGENT, SEARCH_ENGINE_AGENTS } from '../../crawlers/catalogue.ts';
import { policyFor } from '../../crawlers/policy.ts';
import { edit } from '../../editing/edit.ts';
import { changeRules } from '../../editing/groups.ts';
import { agentsWithOtherRules } from '../../editing/guard.ts';
import type { Attempt } from '../../editing/refusal.ts';
import { UrlSet } from '../../editing/urlSet.ts';
import type { Line } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { cutoffOf } from '../../robots/size.ts';
import { requestPath } from '../../robots/url.ts';
import type { BlockOrAllowEdit } from '../blockOrAllow/blockOrAllow.ts';
import { isDistinctive } from '../blockOrAllow/identifiers.ts';
import { distinctTargets, pageAt, type RemovalTarget, targetText } from './target.ts';

export const SEARCH_AGENTS = [...SEARCH_ENGINE_AGENTS, ANY_AGENT];

const BY_IDENTIFIER = /^\/(?:\*[=/]?)?([\w.-]+?)(?:[$&?/]|\.(?:[a-z][a-z\d]{0,4})?)$/i;
const DOCUMENT_FILE = /\.(?:pdf|html?|xml|txt|docx?|odt|rtf|epub)\??$/i;

/** The identifier that a rule is written for, if it has that form. */
function identifierIn(value: string): string | null {
  const name = BY_IDENTIFIER.exec(value)?.[1] ?? '';
  return isDistinctive(name) ? name : null;
}

/** The numbered page that a rule is written for. A rule for a folder, or for `/login.php`, has none. */
function pageIn(value: string): RemovalTarget | null {
  const path = value.replace('?*&', '?').replace(/[$&?]$/, '');
  const name = path.slice(path.lastIndexOf('/') + 1);
  const isWhole = value.endsWith('$') || DOCUMENT_FILE.test(value) || /\?.*=[^=&]/.test(name.slice(-200));
  const isOnePage = path.startsWith('/') && !path.includes('*') && !path.endsWith('=') && isWhole;
  return isOnePage && /\d/.test(name.replace(/%[\da-f]{2}/gi, '')) ? pageAt(requestPath(path)) : null;
}

const isDisallow = (line: Line): boolean => line.field === 'disallow';

/** The rules that search engines read. */
function searchRules(file: RobotsFile): Line[] {
  const groups = new Set(SEARCH_AGENTS.flatMap((agent) => policyFor(file, agent).groups));
  const numbers = new Set([...groups].flatMap(({ rules }) => rules.map(({ number }) => number)));
  return Array.from(numbers, (number) => lineAt(file, number)).filter(isDisallow);
}

/** The single documents that a file keeps from Google. One that only another engine is kept from may belong in search. */
export function blockedDocuments(file: RobotsFile): RemovalTarget[] {
  const read = policyFor(file, DEFAULT_AGENT).groups.flatMap(({ rules }) => rules);
  // The last group may go on past the size limit, in the middle of a line.
  const rest = file.lines.slice((read.at(-1)?.number ?? Number.POSITIVE_INFINITY) - 1);
  const end = rest.findIndex(({ googleField }) => googleField === 'user-agent');
  const rules = [...read.slice(0, -1), ...(end < 0 ? rest : rest.slice(0, end))];
  const values = rules.filter(isDisallow).map(({ value }) => value);
  // `/*/oauth2/` has the form too. Only a document is also blocked as a parameter's value.
  const identifiers = new Set(values.filter((value) => value.endsWith('&')).map(identifierIn));
  return distinctTargets(
    values.flatMap((value): RemovalTarget | [] => {
      const name = identifierIn(value);
      return name && identifiers.has(name) ? { kind: 'identifier', path: '/', name } : (pageIn(value) ?? []);
    }),
  );
}

/** Removes the rules that were written for these documents, and adds none. Wider rules stay. */
export function dropDocumentRules(
  file: RobotsFile,
  targets: readonly RemovalTarget[],
): Attempt<BlockOrAllowEdit> {
  const listed = new Set(targets.map(targetText));
  function isListed({ value }: Line): boolean {
    const page = pageIn(value);
    return listed.has(identifierIn(value) ?? '') || (page !== null && listed.has(targetText(page)));
  }
  return edit(file, { changes: [] }, (draft, disclose) => {
    const patterns = new Set<string>();
    // As a file over the limit shrinks, more of its rules are read.
    for (let remove = searchRules(file).filter(isListed); remove.length > 0; ) {
      for (const { value } of remove) patterns.add(value);
      changeRules(draft, { remove });
      remove = searchRules(draft.file).filter(isListed);
    }
    const agents = agentsWithOtherRules(file, draft.file, allAgents(file, draft.file));
    // The rules that lay past the limit come into force, which is the point of the edit.
    disclose(
      cutoffOf(file)
        ? { agents: allAgents(file, draft.file) }
        : { agents, urls: new UrlSet([...patterns]), to: 'allowed' },
    );
    const alsoAffected = agents.filter((agent) => !SEARCH_AGENTS.includes(agent));
    return { newGroups: [], alsoAffected, unreached: [], keptOut: [], sideEffects: [] };
  });
}
