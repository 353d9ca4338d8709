import { readablePath } from '../../robots/escapes.ts';
import { type Check, targetText } from '../../site/checks/check.ts';
import type { BadLine } from '../../site/checks/checksFile.ts';
import { type CheckResult, countUrlsOf, type Finding } from '../../site/checks/results.ts';
import { Catalogue } from '../catalogue.ts';
import type { en as pagesEn } from '../pages/en.ts';
import { describeObstacles } from '../pages/index.ts';
import { en } from './en.ts';

export const expectationMessages = new Catalogue('expectations', en);

const BAD_LINES_NAMED = 10;

/** A URL, a pattern or the name of a list. */
export function describeSubject(check: Check): string {
  return check.about === 'source' ? targetText(check) : readablePath(targetText(check));
}

export function describeCheck(check: Check, messages: typeof en): string {
  return `${describeSubject(check)} ${messages.expects(check.kind, check.agent)}`;
}

/** How many URLs hold, and which URLs that speaks for. Empty for a check of one URL. */
export function describeCoverage(result: CheckResult, messages: typeof en): string {
  const { coverage, outcome, counts } = result;
  const tally = countUrlsOf(result) > 0 ? `${messages.tally(counts)}.` : '';
  if (coverage === 'url') return '';
  if (coverage === 'missing') return messages.missingList;
  if (coverage === 'list') return tally || messages.emptyList;
  if (coverage === 'known') return tally ? `${tally} ${messages.onlyKnown}` : messages.noneKnown;
  if (outcome === 'holds') return messages.proved;
  return counts.fails > 0 ? tally : messages.disproved;
}

/** Why a URL has its outcome. The deciding line and the source of the page's facts are left to the caller. */
export function describeFinding(
  { found, page, isExample }: Finding,
  { kind, agent }: Check,
  messages: typeof en,
  pages: typeof pagesEn,
): string {
  if (found === 'blocked' && kind === 'noindex') return messages.hidesNoindex;
  if (found in messages.found) {
    const reason = messages.found[found as keyof typeof messages.found];
    return isExample ? `${messages.example} ${reason}` : reason;
  }
  const lacksNoindex = kind === 'noindex' && (found === 'indexable' || found === 'canonicalised');
  if (lacksNoindex) return messages.noNoindex;
  const [obstacle = pages.clear] = page ? describeObstacles(page.facts, agent, pages) : [];
  return found === 'indexable' && page?.facts.headersUnseen ? `${obstacle} ${pages.headersUnseen}` : obstacle;
}

export function describeBadLines(badLines: readonly BadLine[], messages: typeof en): string[] {
  const named = badLines.slice(0, BAD_LINES_NAMED);
  const more = badLines.length - named.length;
  return [
    ...named.map(({ line, text, fault }) => messages.badLine(line, text, fault)),
    ...(more > 0 ? [messages.moreBadLines(more)] : []),
  ];
}
