import { type ReactNode, useState } from 'react';
import { crawlMessages } from '../../i18n/crawl/index.ts';
import { DEFAULT_MAX_PAGES, MOST_PAGES } from '../../live/crawl/report.ts';
import { isCrawl } from '../../site/sources/copies.ts';
import { crawlOf, crawlSite, startPageOf } from '../../store/site/crawl.ts';
import { SinceLastTime } from '../import/SinceLastTime.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Choice, Field } from '../kit/Field.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Crawl.module.css';
import { FetchDialog } from './FetchDialog.tsx';

/** `1,000` and `1.000` are both a thousand. NaN for anything but a whole number. */
function wholeNumberOf(typed: string): number {
  const text = typed.trim();
  return /^(\d+|\d{1,3}([., ]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : Number.NaN;
}

export default function CrawlDialog(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(crawlMessages);
  const isRunning = useSlice(crawlOf, ({ step }) => step === 'running');
  const last = useWorkspace(({ sources }) => sources.findLast(({ summary }) => isCrawl(summary))?.summary);
  const [limit, setLimit] = useState(String(last?.crawl?.maxPages ?? DEFAULT_MAX_PAGES));
  const [includeBlocked, setIncludeBlocked] = useState(last?.crawl?.includeBlocked ?? false);
  const [isBadLimit, setBadLimit] = useState(false);

  function start(site: URL): void {
    const maxPages = wholeNumberOf(limit);
    const isValid = maxPages >= 1 && maxPages <= MOST_PAGES;
    setBadLimit(!isValid);
    if (isValid) void crawlSite(bench, site, { maxPages, includeBlocked });
  }

  return (
    <FetchDialog
      words={m}
      intro={<p>{m.intro}</p>}
      site={startPageOf(bench.workspace.getState())}
      onStart={start}
      results={<SinceLastTime id={last?.id} />}
    >
      <div className={styles.limits}>
        <Field label={m.maxPages}>
          <input
            inputMode="numeric"
            readOnly={isRunning}
            aria-invalid={isBadLimit}
            value={limit}
            onChange={(event) => setLimit(event.target.value)}
          />
        </Field>
        <Choice
          type="checkbox"
          label={m.includeBlocked}
          hint={m.includeBlockedHint}
          disabled={isRunning}
          checked={includeBlocked}
          onChange={(event) => setIncludeBlocked(event.target.checked)}
        />
      </div>
      {isBadLimit && <Callout tone="error">{m.badMaxPages(MOST_PAGES)}</Callout>}
    </FetchDialog>
  );
}
