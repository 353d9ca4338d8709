import type { Refusal } from '../../editing/refusal.ts';
import { formatsFor } from '../format.ts';

const { count, number, plural } = formatsFor('en');

const who = (agent: string | null): string => (agent === null || agent === '*' ? 'other crawlers' : agent);

export const en = {
  result: 'Result',
  refusal: {
    'no-token': ({ agent }: Refusal) =>
      `No User-agent line can name ${who(agent)} alone. Choose all crawlers instead.`,
    'robots-txt': () => 'Crawlers may always fetch /robots.txt itself, so no rule can block it.',
    'too-large': () =>
      'The file would be over 500 KiB, where crawlers stop reading, so some rules would be lost. Block folders, or mark single documents noindex with Remove from search.',
    'too-long': ({ agent }: Refusal) =>
      `The rule would be too long for ${who(agent)} to read. Choose its folder instead.`,
    'too-many-rules': ({ agent }: Refusal) =>
      `It would take hundreds of rules to outrank those in the way${agent ? ` for ${who(agent)}` : ''}. Choose something narrower, or fewer crawlers.`,
    'too-intricate': () =>
      'This edit brings together so many crawlers, patterns and rules that it cannot be checked for them all. Choose fewer crawlers or patterns, or edit the text.',
    outranked: ({ line }: Refusal) =>
      `No rule for just this can outrank ${line === null ? 'the one in its way' : `line ${line}`} for every crawler chosen, and removing that would change other URLs. Choose the whole folder, or one crawler only.`,
    'changes-more': ({ agent, line }: Refusal) =>
      line === null
        ? `This edit would also change what ${who(agent)} may fetch. Give each crawler a plain User-agent line, or edit the text by hand.`
        : `Crawlers disagree on what line ${line} means, so this edit would also change what ${who(agent)} may fetch. Fix that line first: Problems shows how.`,
  },
  cost: {
    clicks: (pages: number, clicks: number) =>
      `${count(pages, 'page', 'pages')} with ${count(clicks, 'click', 'clicks')} ${plural(pages, 'becomes', 'become')} blocked:`,
    sitemap: (urls: number) =>
      `${count(urls, 'URL', 'URLs')} of your sitemap ${plural(urls, 'becomes', 'become')} blocked:`,
    andMore: (more: number) => `and ${number(more)} more`,
    check: 'A check fails:',
    keepOpen: (pages: number, isAll: boolean) =>
      pages === 1
        ? 'Keep the page with clicks open'
        : `Keep the ${number(pages)} pages with ${isAll ? '' : 'the most '}clicks open`,
  },
  fix: {
    title: 'This fix has a cost',
    intro: (problem: string) => `It mends “${problem}”. Check that you want the rest of what it does.`,
  },
  applied: 'The file is updated.',
};
