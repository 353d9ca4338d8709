import type { ReactNode } from 'react';
import { crawlMessages, describeCrawl, describeRemarks } from '../../i18n/crawl/index.ts';
import { describeSitemapFailure, describeSitemaps, liveMessages } from '../../i18n/live/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import type { CrawlState } from '../../store/site/crawl.ts';
import type { CrawlOutcome } from '../../worker/liveService.ts';
import { Callout } from '../kit/Callout.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { OtherWays } from '../live/OtherWays.tsx';
import styles from './Crawl.module.css';

const FAILURES_SHOWN = 3;

interface CrawlProgressProps {
  readonly crawl: CrawlState & { readonly step: 'running' };
  readonly host: string;
}

export function CrawlProgress({ crawl: { progress, isThroughTab }, host }: CrawlProgressProps): ReactNode {
  const m = useMessages(crawlMessages);
  const live = useMessages(liveMessages);
  const pages = progress && 'pages' in progress ? progress.pages : null;
  const sitemaps = progress && 'sitemaps' in progress ? progress.sitemaps : null;
  const text = pages ? m.progress(pages) : sitemaps ? live.progress(sitemaps) : m.starting;
  return (
    <div className={styles.progress}>
      <p>{text}</p>
      <progress aria-label={m.title} value={pages?.fetched || undefined} max={pages?.expected} />
      {isThroughTab && <p className="muted">{m.throughTab(host)}</p>}
    </div>
  );
}

interface CrawlResultProps {
  readonly site: URL;
  readonly outcome: CrawlOutcome;
}

export function CrawlResult({ site, outcome }: CrawlResultProps): ReactNode {
  const m = useMessages(crawlMessages);
  const live = useMessages(liveMessages);
  const { response, sitemaps, report, hasTabClosed } = outcome;
  if (!report) {
    const wasStopped = response === null || outcome.wasStopped;
    return (
      <>
        {hasTabClosed && <Callout tone="warning">{m.tabClosed}</Callout>}
        {wasStopped ? <p>{m.nothingChecked}</p> : <OtherWays site={site} response={response} />}
      </>
    );
  }
  const { remarks } = report;
  return (
    <>
      <Callout tone={report.end === 'done' && report.fetched > 0 && !report.movedTo ? 'info' : 'warning'}>
        {describeCrawl(report, site.host, m)} {hasTabClosed && m.tabClosed}
      </Callout>
      <ul className={styles.remarks}>
        {describeRemarks(report, m).map(({ text, paths }) => (
          <li key={text}>
            {text}. <code>{paths.map(readablePath).join('  ')}</code>
          </li>
        ))}
        {sitemaps && sitemaps.read + sitemaps.unread > 0 && <li>{describeSitemaps(sitemaps, live)}</li>}
        {sitemaps?.failures.slice(0, FAILURES_SHOWN).map((failure, at) => (
          <li key={at}>
            {failure.url}: {describeSitemapFailure(failure, live)}.
          </li>
        ))}
      </ul>
      {(remarks['headers-unseen'] || (report.fetched === 0 && remarks.unreachable)) && (
        <OtherWays site={site} />
      )}
    </>
  );
}
