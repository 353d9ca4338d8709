import { type ReactNode, type SubmitEvent, useEffect, useId, useState } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { compareLiveMessages } from '../../i18n/compareLive/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { diffCommandFor, robotsUrlOf } from '../../live/address.ts';
import { isPlain, type RobotsResponse } from '../../live/robots.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import { replaceBaseline } from '../../store/file/baseline.ts';
import { fetchLiveFile, NO_FILE, seeLiveText } from '../../store/file/liveFile.ts';
import { closeDialog, openDialog } from '../../store/page/view.ts';
import { updateWorkspace } from '../../store/workbench.ts';
import { withoutExampleSite } from '../../workspace/example.ts';
import { sitemapOrigin } from '../../workspace/fromRobots.ts';
import { isPublished, type LiveFile } from '../../workspace/liveComparison.ts';
import { Button } from '../kit/Button.tsx';
import { CodeBlock } from '../kit/CodeBlock.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useApp, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Explanation } from '../live/Explanation.tsx';
import { PasteFile } from '../start/PasteFile.tsx';
import { AddressField, Progress } from '../start/parts.tsx';
import { LiveResult, useLiveComparison } from './LiveResult.tsx';
import styles from './Publish.module.css';

type Step =
  | { readonly at: 'address' }
  | { readonly at: 'looking'; readonly site: URL }
  | { readonly at: 'paste'; readonly site: URL; readonly response: RobotsResponse }
  | {
      readonly at: 'result';
      readonly site: URL;
      readonly live: LiveFile;
      readonly response?: RobotsResponse;
    };

interface CompareLiveProps {
  /** What the bookmarklet has just brought from the site. */
  readonly seen?: LiveFile | undefined;
}

export default function CompareLiveDialog({ seen }: CompareLiveProps): ReactNode {
  const bench = useWorkbench();
  const app = useApp();
  const common = useMessages(commonMessages);
  const start = useMessages(startMessages);
  const m = useMessages(compareLiveMessages);
  const formId = useId();
  const [ownSite] = useState(() => siteUrl(withoutExampleSite(bench.workspace.getState()).origin));
  const [address, setAddress] = useState(() => {
    const { origin, text } = bench.workspace.getState();
    return ownSite?.origin ?? (origin === '' ? sitemapOrigin(text) : '');
  });
  const [isRefused, setRefused] = useState(false);
  const [step, setStep] = useState<Step>(() => {
    if (!ownSite) return { at: 'address' };
    return seen ? { at: 'result', site: ownSite, live: seen } : { at: 'looking', site: ownSite };
  });
  const answer = useLiveComparison(step.at === 'result' ? step.live : null);

  useEffect(() => {
    if (step.at !== 'looking') return undefined;
    const { site } = step;
    const wanted = bench.life.child();
    void fetchLiveFile(bench, site, wanted).then(({ response, live }) =>
      setStep(live ? { at: 'result', site, live, response } : { at: 'paste', site, response }),
    );
    return () => wanted.end();
  }, [bench, step]);
  // A workspace learns its site from the first comparison that works, so that a typo is not kept.
  useEffect(() => {
    if (step.at === 'result' && bench.workspace.getState().origin === '')
      updateWorkspace(bench, { origin: step.site.origin });
  }, [bench, step]);

  function submitAddress(event: SubmitEvent): void {
    event.preventDefault();
    const site = siteUrl(address);
    if (site) setStep({ at: 'looking', site });
    else setRefused(true);
  }

  const close = (): void => closeDialog(app);

  /** Once the file is live, it is what later edits should be measured from. */
  function finish(): void {
    if (answer.value?.result === 'identical') replaceBaseline(bench, bench.workspace.getState());
    close();
  }

  function footer(): ReactNode {
    if (step.at !== 'result') {
      return (
        <>
          <Button onClick={close}>{common.cancel}</Button>
          {step.at !== 'looking' && (
            <Button variant="primary" type="submit" form={formId}>
              {m.compare}
            </Button>
          )}
        </>
      );
    }
    if (answer.state === 'fresh' && answer.value && isPublished(answer.value)) {
      return (
        <Button variant="primary" onClick={finish}>
          {m.done}
        </Button>
      );
    }
    return (
      <>
        <Button onClick={() => openDialog(app, { kind: 'publish' })}>{common.publish}</Button>
        <Button variant="primary" onClick={() => setStep({ at: 'looking', site: step.site })}>
          {m.again}
        </Button>
      </>
    );
  }

  return (
    <Dialog title={common.compareLive} footer={footer()}>
      <div className="stack">
        {(step.at === 'paste' || step.at === 'result') && (
          <p className={styles.address}>
            <span className="muted">{robotsUrlOf(step.site)}</span>
            <Button small variant="link" onClick={() => setStep({ at: 'address' })}>
              {m.otherAddress}
            </Button>
          </p>
        )}
        {step.at === 'address' && (
          <form id={formId} onSubmit={submitAddress}>
            <AddressField hint={m.addressHint} value={address} isRefused={isRefused} onChange={setAddress} />
          </form>
        )}
        {step.at === 'looking' && <Progress text={start.looking(step.site.host)} />}
        {step.at === 'paste' && (
          <>
            <PasteFile
              id={formId}
              response={step.response}
              afterLink={m.inNewTab}
              onPaste={(text) => setStep({ at: 'result', site: step.site, live: seeLiveText(bench, text) })}
              onNoFile={() => setStep({ at: 'result', site: step.site, live: NO_FILE })}
            />
            <details className={styles.more}>
              <summary>{m.otherWays}</summary>
              <div className="stack">
                <p>{m.byBookmarklet}</p>
                <p>{m.otherWaysHint}</p>
                <CodeBlock code={diffCommandFor(step.site)} label={m.otherWays} />
              </div>
            </details>
          </>
        )}
        {step.at === 'result' && (
          <>
            <LiveResult host={step.site.host} live={step.live} answer={answer} />
            {step.response?.outcome === 'rules' && !isPlain(step.response) && (
              <Explanation response={step.response} />
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
