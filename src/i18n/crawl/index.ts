import type { CrawlRemark, CrawlReport, Sample } from '../../live/crawl/report.ts';
import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const crawlMessages = new Catalogue('crawl', en);

/** How far a crawl got, and why it went no further. */
export function describeCrawl(report: CrawlReport, host: string, messages: typeof en): string {
  const { fetched, end, waiting, movedTo } = report;
  return [
    messages.checked(fetched, host),
    end !== 'done' && messages.ends[end],
    waiting > 0 && messages.left(waiting),
    movedTo && messages.movedTo(movedTo),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeRemarks(
  { remarks }: CrawlReport,
  messages: typeof en,
): { readonly text: string; readonly paths: readonly string[] }[] {
  return (Object.entries(remarks) as [CrawlRemark, Sample][]).map(([remark, { count, paths }]) => ({
    text: messages.remarks[remark](count),
    paths,
  }));
}
