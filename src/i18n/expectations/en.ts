import type { CheckKind } from '../../site/checks/check.ts';
import type { LineFault } from '../../site/checks/checksFile.ts';
import type { Outcome } from '../../site/checks/results.ts';
import { formatsFor } from '../format.ts';

const { count, number, plural } = formatsFor('en');
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

const kinds: Record<CheckKind, string> = {
  allowed: 'must stay open',
  blocked: 'must be blocked',
  indexable: 'must be indexable',
  noindex: 'must be out of search',
};

const outcomes: Record<Outcome, string> = { holds: 'Holds', fails: 'Fails', unverified: 'Not verified' };

const faults: Record<LineFault, string> = {
  kind: 'it must start with allowed, blocked, indexable or noindex',
  'no-crawler': 'a crawler, such as Googlebot or *, must come before the URL',
  'no-url': 'it needs both a crawler and a URL',
  url: 'its URL must start with / or https://, and a pattern cannot hold # or "',
  'too-many-words': 'a line takes one crawler and one URL, with %20 for a space',
  contradicts: 'it contradicts an earlier line',
};

export const en = {
  kinds,
  outcomes,
  expects: (kind: CheckKind, agent: string) =>
    `${kinds[kind]} for ${agent === '*' ? 'all other crawlers' : agent}`,
  date: (date: number) => dates.format(date),
  tally: ({ holds, fails, unverified }: Readonly<Record<Outcome, number>>) =>
    [
      `${number(holds)} of ${count(holds + fails + unverified, 'URL', 'URLs')} ${plural(holds, 'holds', 'hold')}`,
      fails > 0 && count(fails, 'fails', 'fail'),
      unverified > 0 && `${number(unverified)} not verified`,
    ]
      .filter(Boolean)
      .join(', '),
  proved: 'Proved for every possible URL.',
  disproved: 'It does not hold for every possible URL.',
  onlyKnown: 'This covers only the known URLs.',
  noneKnown: 'This covers only known URLs, and there are none.',
  emptyList: 'Its list has no pages.',
  missingList: 'Its list is not in this workspace.',
  example: 'A made-up example.',
  found: {
    allowed: 'robots.txt allows it.',
    blocked: 'robots.txt blocks it.',
    'blocked-live': 'The live robots.txt blocked it when last seen. Publish this file, and verify again.',
    'not-fetched': 'Nothing is known of what the page answers.',
    'headers-unseen': 'Its headers were not seen, and one of them could say noindex.',
    'other-origin': 'It is on another origin, which this robots.txt does not cover.',
  },
  hidesNoindex: 'robots.txt blocks it, so the crawler cannot see a noindex.',
  noNoindex: 'The page loads with no noindex for this crawler.',
  tooLarge: (name: string) => `${name} is over 100 MB, too large for a file of checks.`,
  noChecksIn: (name: string) => `${name} has no checks. Write one a line, such as “allowed Googlebot /”.`,
  badLine: (line: number, text: string, fault: LineFault) => `Line ${line}, “${text}”: ${faults[fault]}.`,
  badAgent: (agent: string, meant: string | null) =>
    meant
      ? `“${agent}” is no known crawler, and the file does not name it. Did you mean ${meant}?`
      : `“${agent}” cannot be a crawler’s name. Give one crawler at a time, such as Googlebot.`,
  moreBadLines: (lines: number) => `… and ${count(lines, 'more bad line', 'more bad lines')}.`,
};
