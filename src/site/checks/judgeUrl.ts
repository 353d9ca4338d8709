import { matcherFor } from '../../crawlers/matcher.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { originOf } from '../../robots/url.ts';
import { indexabilityIfAllowed } from '../pages/indexability.ts';
import { GONE_STATUSES } from '../pages/pageFacts.ts';
import { factsAt } from '../pages/sitePages.ts';
import type { Scope } from '../site.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { isForeign } from '../sources/scope.ts';
import type { Source } from '../sources/source.ts';
import { type Check, type CheckKind, needsPages } from './check.ts';
import type { Finding, Found, Outcome } from './results.ts';

/** What checks are judged by. */
export interface Evidence {
  readonly file: RobotsFile;
  /** The file that the site was last seen to serve, if that is known. */
  readonly live?: RobotsFile | null | undefined;
  readonly scope: Scope;
  readonly index: SiteIndex;
  /** An index forgets which list each URL came from, so at least the lists that checks are about are here whole. */
  readonly sources: readonly Source[];
  /** The id of the source of pages that have just been fetched, if any. No older answer stands in for one that it lacks. */
  readonly fetchedNow?: string | undefined;
}

export interface ListedUrl {
  readonly path: string;
  readonly origin?: string | undefined;
  readonly reference?: string;
}

function pageOf({ index, scope, fetchedNow }: Evidence, { path, origin }: ListedUrl): Finding['page'] {
  const entry = index.indexOf(path);
  const source = entry < 0 ? null : index.sourceOf('status', entry);
  if (!source || (fetchedNow ?? source.id) !== source.id) return null;
  // The same path on another of the site's origins may answer differently.
  if (origin && origin !== scope.origin && origin !== originOf(index.url(entry))) return null;
  return { facts: factsAt(index, entry), source };
}

function byPage(kind: CheckKind, agent: string, page: Finding['page']): [Outcome, Found] {
  const answer = page ? indexabilityIfAllowed(page.facts, agent) : 'unknown';
  if (!page || answer === 'unknown') return ['unverified', 'not-fetched'];
  // A server that is down, or turns the visitor away, has not shown what it sends with the document.
  if (answer === 'error' && kind === 'noindex' && !GONE_STATUSES.includes(page.facts.status))
    return ['unverified', answer];
  // An unseen header may say noindex. A build folder has no headers at all, and is judged for what it holds.
  const turnsOnHeaders =
    kind === 'noindex'
      ? answer === 'indexable' || answer === 'canonicalised'
      : answer === 'indexable' && page.source.format !== 'folder';
  if (page.facts.headersUnseen && turnsOnHeaders) return ['unverified', 'headers-unseen'];
  return [answer === kind ? 'holds' : 'fails', answer];
}

export function urlJudge({ kind, agent }: Check, evidence: Evidence): (url: ListedUrl) => Finding {
  const { file, live, scope } = evidence;
  const verdictOf = matcherFor(file, agent);
  const liveVerdictOf = live && needsPages(kind) ? matcherFor(live, agent) : null;

  function decide(url: ListedUrl, allowed: boolean, page: Finding['page']): [Outcome, Found] {
    if (isForeign(url.origin ?? null, scope)) return ['unverified', 'other-origin'];
    const verdict = allowed ? 'allowed' : 'blocked';
    if (!needsPages(kind) || !allowed) return [verdict === kind ? 'holds' : 'fails', verdict];
    const result = byPage(kind, agent, page);
    const isHidden = result[0] === 'holds' && liveVerdictOf?.(url.path).allowed === false;
    return isHidden ? ['unverified', 'blocked-live'] : result;
  }

  return (url) => {
    const { path, reference = '' } = url;
    const { allowed, line } = verdictOf(path);
    const page = needsPages(kind) ? pageOf(evidence, url) : null;
    const [outcome, found] = decide(url, allowed, page);
    const origin = url.origin || scope.origin;
    return { path, origin, outcome, found, allowed, line, page, reference, isExample: false };
  };
}
