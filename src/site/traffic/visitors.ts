import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { cached, oncePer } from '../../robots/cached.ts';
import { type RuleSet } from '../../robots/matcher/ruleSet.ts';
import { ROBOTS_PATH } from '../../robots/url.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import { FORGED } from '../sources/requests.ts';
import { QUESTION_MARK } from '../tree/treeOrder.ts';

/** One crawler of a site's logs. */
export interface Visitor {
  readonly agent: string;
  /** Its rows of `index.requests`, in the order of their URLs. Forgeries are not its own, and are left out. */
  readonly rows: Uint32Array;
  /** Requests that used its name from outside its operator's addresses. */
  readonly forged: number;
}

/** A counting sort of rows by their entries. */
function rowsByUrl(urls: ArrayLike<number>, entries: number): Uint32Array {
  const next = new Uint32Array(entries + 1);
  for (let row = 0; row < urls.length; row++) next[urls[row]! + 1]!++;
  for (let entry = 0; entry < entries; entry++) next[entry + 1]! += next[entry]!;
  const sorted = new Uint32Array(urls.length);
  for (let row = 0; row < urls.length; row++) sorted[next[urls[row]!]!++] = row;
  return sorted;
}

function findVisitors({ requests, size }: SiteIndex): Visitor[] {
  if (!requests) return [];
  const { crawlers, crawler, identity, count, url } = requests;
  // Two logs may spell one bot's name in different cases.
  const byName = new Map<string, { agent: string; rows: Uint32Array; length: number; forged: number }>();
  const visitors = crawlers.map((agent) =>
    cached(byName, agent.toLowerCase(), () => ({ agent, rows: new Uint32Array(), length: 0, forged: 0 })),
  );
  for (let row = 0; row < url.length; row++) {
    if (identity[row] === FORGED) visitors[crawler[row]!]!.forged += count[row]!;
    else visitors[crawler[row]!]!.length++;
  }
  for (const visitor of byName.values())
    [visitor.rows, visitor.length] = [new Uint32Array(visitor.length), 0];
  for (const row of rowsByUrl(url, size)) {
    const visitor = visitors[crawler[row]!]!;
    if (identity[row] !== FORGED) visitor.rows[visitor.length++] = row;
  }
  return [...byName.values()].filter(({ rows, forged }) => rows.length + forged > 0);
}

export const visitorsOf: (index: SiteIndex) => readonly Visitor[] = oncePer(findVisitors);

/** For each entry, the requests of some visitors. */
export function requestsByEntry(index: SiteIndex, visitors: readonly Visitor[]): Uint32Array {
  const counts = new Uint32Array(index.size);
  const { url, count } = index.requests ?? { url: [], count: [] };
  for (const { rows } of visitors)
    for (let at = 0; at < rows.length; at++) counts[url[rows[at]!]!]! += count[rows[at]!]!;
  return counts;
}

/** The visitors that an agent stands for. `*` is every crawler. */
export function visitorsNamed(index: SiteIndex, agent: string): readonly Visitor[] {
  const name = crawlerFor(agent).token.toLowerCase();
  return visitorsOf(index).filter((visitor) => name === ANY_AGENT || visitor.agent.toLowerCase() === name);
}

/** The live file's and the draft's, so that an edit judges only the crawlers whose rules it changes. */
const REMEMBERED_RULES = 2;
const judged = new WeakMap<Visitor, { rules: RuleSet; blocked: Uint8Array }[]>();

/** For each of a visitor's rows, 1 if the rules block it. A request for /robots.txt never is blocked. */
export function* blockedRows(index: SiteIndex, visitor: Visitor, rules: RuleSet): Sliced<Uint8Array> {
  const recent = judged.get(visitor) ?? [];
  const known = recent.find((earlier) => earlier.rules.decidesLike(rules));
  const { rows } = visitor;
  const blocked = known?.blocked ?? new Uint8Array(rows.length);
  const urls = index.requests!.url;
  yield* inSlices(known || rules.rules.length === 0 ? 0 : rows.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const entry = urls[rows[at]!]!;
      if (at > 0 && entry === urls[rows[at - 1]!]) blocked[at] = blocked[at - 1]!;
      else blocked[at] = Number(!rules.allows(index.path(entry)) && !isRobotsTxt(index, entry));
    }
  });
  judged.set(
    visitor,
    [{ rules, blocked }, ...recent.filter((other) => other !== known)].slice(0, REMEMBERED_RULES),
  );
  return blocked;
}

export function isRobotsTxt(index: SiteIndex, entry: number): boolean {
  const next = index.codeAt(entry, ROBOTS_PATH.length);
  return (next === -1 || next === QUESTION_MARK) && index.path(entry).startsWith(ROBOTS_PATH);
}
