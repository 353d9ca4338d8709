import { type ReactNode, type SubmitEvent, useEffect, useId, useState } from 'react';
import { checksMessages } from '../../i18n/checks/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { crawlMessages } from '../../i18n/crawl/index.ts';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import { type Check, needsPages, subjectKey } from '../../site/checks/check.ts';
import { closeDialog } from '../../store/page/view.ts';
import { crawlOf, dismissCrawl, fetchPages } from '../../store/site/crawl.ts';
import { hasExampleSite } from '../../workspace/example.ts';
import { Pending } from '../changes/Pending.tsx';
import { CrawlProgress, CrawlResult } from '../crawl/CrawlStatus.tsx';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Field } from '../kit/Field.tsx';
import { ShortList } from '../kit/ShortList.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { CheckRow } from './CheckRow.tsx';

/** Mounted when the fetching has ended, so that it never shows what held before. */
function Results({ checks }: { readonly checks: readonly Check[] }): ReactNode {
  const answer = useAnswer('checks', { some: checks });
  if (!answer.value) return <Pending answer={answer} />;
  return (
    <ShortList items={answer.value} first={10}>
      {(result) => <CheckRow key={subjectKey(result.check)} result={result} isLinked={false} />}
    </ShortList>
  );
}

/** Fetches the pages of one check, or of all that need their pages. */
export function VerifyDialog({ check }: { readonly check: Check | undefined }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(checksMessages).verify;
  const common = useMessages(commonMessages);
  const words = useMessages(liveDialogMessages);
  const { stop } = useMessages(crawlMessages);
  const crawl = useSlice(crawlOf, (state) => state);
  const ownOrigin = useWorkspace((workspace) => (hasExampleSite(workspace) ? '' : workspace.origin));
  const [address, setAddress] = useState('');
  const [isBadAddress, setBadAddress] = useState(false);
  const [checks] = useState(() =>
    check ? [check] : bench.workspace.getState().checks.filter(({ kind }) => needsPages(kind)),
  );
  const found = useAnswer('checkedPaths', { some: checks, which: 'all' });
  const paths = found.value;
  const site = siteUrl(ownOrigin || address);
  const formId = useId();
  useEffect(() => () => dismissCrawl(bench), [bench]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setBadAddress(!site);
    if (!site || !paths?.length) return;
    const limits = { maxPages: paths.length, includeBlocked: true, followsLinks: false };
    void fetchPages(bench, { origin: site.origin, sources: [], paths, ...limits });
  }

  const isRunning = crawl.step === 'running';
  const hasResult = crawl.step === 'ended' && crawl.outcome.report !== null;
  const needsOtherWay =
    crawl.step === 'ended' &&
    (crawl.outcome.response?.outcome === 'browser-forbids' ||
      crawl.outcome.report?.remarks['headers-unseen']);
  const footer = (
    <>
      <Button
        variant={hasResult ? 'primary' : 'default'}
        onClick={() => (isRunning ? crawl.stop() : closeDialog(bench.app))}
      >
        {isRunning ? stop : hasResult ? words.toEditor : common.cancel}
      </Button>
      <Button
        type="submit"
        form={formId}
        variant={hasResult ? 'default' : 'primary'}
        disabled={!paths?.length}
        aria-disabled={isRunning}
      >
        {hasResult ? m.again : m.start}
      </Button>
    </>
  );
  return (
    <Dialog title={m.title} footer={footer}>
      <form id={formId} className="stack" onSubmit={submit}>
        {paths ? (
          <p>{m.intro(paths.length, ownOrigin && site ? site.host : '')}</p>
        ) : (
          <Pending answer={found} />
        )}
        <p className="muted">{m.evenBlocked}</p>
        {!ownOrigin && (
          <Field label={words.address}>
            <input
              autoFocus
              inputMode="url"
              autoCapitalize="none"
              spellCheck={false}
              placeholder="example.com"
              readOnly={isRunning}
              aria-invalid={isBadAddress}
              value={address}
              onChange={(event) => setAddress(event.target.value)}
            />
          </Field>
        )}
        {isRunning && <CrawlProgress crawl={crawl} host={site?.host ?? ''} />}
        <div role="status" className="stack">
          {isBadAddress && <Callout tone="warning">{words.notASite}</Callout>}
          {crawl.step === 'ended' && <CrawlResult origin={crawl.origin} outcome={crawl.outcome} />}
          {needsOtherWay && <Callout>{m.otherWay}</Callout>}
          {hasResult && <Results checks={checks} />}
        </div>
      </form>
    </Dialog>
  );
}
