import { type ReactNode, type SubmitEvent, useEffect, useId, useState } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { crawlMessages } from '../../i18n/crawl/index.ts';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { DEFAULT_MAX_PAGES, MOST_PAGES } from '../../live/crawl/report.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import { isCrawl } from '../../site/sources/copies.ts';
import { closeDialog } from '../../store/page/view.ts';
import { crawlOf, crawlSite, dismissCrawl } from '../../store/site/crawl.ts';
import { hasExampleSite } from '../../workspace/example.ts';
import { SinceLastTime } from '../import/SinceLastTime.tsx';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Choice, Field } from '../kit/Field.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Crawl.module.css';
import { CrawlProgress, CrawlResult } from './CrawlStatus.tsx';

/** `1,000` and `1.000` are both a thousand. NaN for anything but a whole number. */
function wholeNumberOf(typed: string): number {
  const text = typed.trim();
  return /^(\d+|\d{1,3}([., ]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : Number.NaN;
}

export default function CrawlDialog(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(crawlMessages);
  const common = useMessages(commonMessages);
  const words = useMessages(liveDialogMessages);
  const crawl = useSlice(crawlOf, (state) => state);
  const ownOrigin = useWorkspace((workspace) => (hasExampleSite(workspace) ? '' : workspace.origin));
  const [address, setAddress] = useState(ownOrigin);
  const last = useWorkspace(({ sources }) => sources.findLast(({ summary }) => isCrawl(summary))?.summary);
  const [limit, setLimit] = useState(String(last?.crawl?.maxPages ?? DEFAULT_MAX_PAGES));
  const [includeBlocked, setIncludeBlocked] = useState(last?.crawl?.includeBlocked ?? false);
  const [fault, setFault] = useState<'address' | 'limit' | null>(null);
  const formId = useId();
  useEffect(() => () => dismissCrawl(bench), [bench]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const site = siteUrl(address);
    const maxPages = wholeNumberOf(limit);
    const isLimitValid = maxPages >= 1 && maxPages <= MOST_PAGES;
    setFault(site ? (isLimitValid ? null : 'limit') : 'address');
    if (site && isLimitValid) void crawlSite(bench, site, { maxPages, includeBlocked });
  }

  const isRunning = crawl.step === 'running';
  const hasResult = crawl.step === 'ended' && crawl.outcome.report !== null;
  const footer = (
    <>
      <Button
        variant={hasResult ? 'primary' : 'default'}
        onClick={() => (isRunning ? crawl.stop() : closeDialog(bench.app))}
      >
        {isRunning ? m.stop : hasResult ? words.toEditor : common.cancel}
      </Button>
      <Button
        type="submit"
        form={formId}
        variant={hasResult ? 'default' : 'primary'}
        aria-disabled={isRunning}
      >
        {hasResult ? m.again : m.start}
      </Button>
    </>
  );
  return (
    <Dialog title={m.title} footer={footer}>
      <div className="stack">
        <p>{m.intro}</p>
        <form id={formId} className={styles.form} onSubmit={submit}>
          <Field label={words.address}>
            <input
              autoFocus
              inputMode="url"
              autoCapitalize="none"
              spellCheck={false}
              placeholder="example.com"
              readOnly={isRunning}
              aria-invalid={fault === 'address'}
              value={address}
              onChange={(event) => setAddress(event.target.value)}
            />
          </Field>
          <Field label={m.maxPages}>
            <input
              inputMode="numeric"
              readOnly={isRunning}
              aria-invalid={fault === 'limit'}
              value={limit}
              onChange={(event) => setLimit(event.target.value)}
            />
          </Field>
          <Choice
            type="checkbox"
            className={styles.wide}
            label={m.includeBlocked}
            hint={m.includeBlockedHint}
            disabled={isRunning}
            checked={includeBlocked}
            onChange={(event) => setIncludeBlocked(event.target.checked)}
          />
        </form>
        {isRunning && <CrawlProgress crawl={crawl} host={siteUrl(address)?.host ?? ''} />}
        <div role="status" className="stack">
          {fault && (
            <Callout tone="warning">
              {fault === 'address' ? words.notASite : m.badMaxPages(MOST_PAGES)}
            </Callout>
          )}
          {crawl.step === 'ended' && !fault && <CrawlResult origin={crawl.origin} outcome={crawl.outcome} />}
          {hasResult && !fault && <SinceLastTime id={crawl.outcome.sources.at(-1)?.summary.id} />}
        </div>
      </div>
    </Dialog>
  );
}
