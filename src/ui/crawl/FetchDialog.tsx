import { type ReactNode, type SubmitEvent, useEffect, useId, useState } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { crawlMessages } from '../../i18n/crawl/index.ts';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import { closeDialog } from '../../store/page/view.ts';
import { crawlOf, dismissCrawl } from '../../store/site/crawl.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { AddressField } from '../live/AddressField.tsx';
import { CrawlProgress, CrawlResult } from './CrawlStatus.tsx';

interface FetchDialogProps {
  readonly words: { readonly title: string; readonly start: string; readonly again: string };
  readonly intro: ReactNode;
  /** What the address starts as. */
  readonly site: URL | null;
  /** Null while there is nothing to fetch. */
  readonly onStart: ((site: URL) => void) | null;
  /** More fields, under the address. */
  readonly children?: ReactNode;
  /** Shown once pages have been fetched. */
  readonly results?: ReactNode;
}

/** What Crawl and Verify live share: the site's address, the progress, and what came of it. */
export function FetchDialog({ words, intro, site, onStart, children, results }: FetchDialogProps): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const { stop } = useMessages(crawlMessages);
  const { toEditor } = useMessages(liveDialogMessages);
  const crawl = useSlice(crawlOf, (state) => state);
  const [address, setAddress] = useState(site?.href ?? '');
  const [isRefused, setRefused] = useState(false);
  const formId = useId();
  useEffect(() => () => dismissCrawl(bench), [bench]);

  const typed = siteUrl(address);
  const isRunning = crawl.step === 'running';
  const hasResult = crawl.step === 'ended' && crawl.outcome.report !== null;
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setRefused(!typed);
    if (typed) onStart?.(typed);
  }

  const footer = (
    <>
      <Button
        variant={hasResult ? 'primary' : 'default'}
        onClick={() => (isRunning ? crawl.stop() : closeDialog(bench.app))}
      >
        {isRunning ? stop : hasResult ? toEditor : common.cancel}
      </Button>
      <Button
        type="submit"
        form={formId}
        variant={hasResult ? 'default' : 'primary'}
        disabled={!onStart}
        aria-disabled={isRunning}
      >
        {hasResult ? words.again : words.start}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} footer={footer}>
      <div className="stack">
        {intro}
        <form id={formId} className="stack" onSubmit={submit}>
          <AddressField
            isAnyPage
            value={address}
            isRefused={isRefused}
            readOnly={isRunning}
            onChange={setAddress}
          />
          {children}
        </form>
        {isRunning && <CrawlProgress crawl={crawl} host={typed?.host ?? ''} />}
        <div role="status" className="stack">
          {crawl.step === 'ended' && <CrawlResult site={crawl.site} outcome={crawl.outcome} />}
          {crawl.step === 'ended' && crawl.news && <Callout tone="warning">{crawl.news}</Callout>}
          {hasResult && results}
        </div>
      </div>
    </Dialog>
  );
}
