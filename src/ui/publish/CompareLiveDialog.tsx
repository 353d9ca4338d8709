import { type ReactNode, type SubmitEvent, useEffect, useId, useState } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { compareLiveMessages } from '../../i18n/compareLive/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { robotsUrlOf } from '../../live/address.ts';
import { isPlain } from '../../live/robots.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import { replaceBaseline } from '../../store/file/baseline.ts';
import {
  askForAddress,
  compareAt,
  compareOf,
  comparePasted,
  startComparing,
} from '../../store/live/compare.ts';
import { closeDialog, openDialog } from '../../store/page/view.ts';
import { hasExampleSite } from '../../workspace/example.ts';
import { sitemapOrigin } from '../../workspace/fromRobots.ts';
import { isPublished } from '../../workspace/liveComparison.ts';
import { ownSite } from '../../workspace/ownSite.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { AddressField } from '../live/AddressField.tsx';
import { Explanation } from '../live/Explanation.tsx';
import { OtherWays } from '../live/OtherWays.tsx';
import { Progress, takeFocus } from '../start/parts.tsx';
import { LiveResult, useLiveComparison } from './LiveResult.tsx';
import styles from './Publish.module.css';

export default function CompareLiveDialog(): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const start = useMessages(startMessages);
  const m = useMessages(compareLiveMessages);
  const formId = useId();
  const [address, setAddress] = useState(() => {
    const workspace = bench.workspace.getState();
    return ownSite(workspace)?.href ?? (hasExampleSite(workspace) ? '' : sitemapOrigin(workspace.text));
  });
  const [isRefused, setRefused] = useState(false);
  const step = useSlice(compareOf, (state) => state);
  const answer = useLiveComparison(step.at === 'result' ? step.live : null);
  useEffect(() => startComparing(bench), [bench]);

  function submitAddress(event: SubmitEvent): void {
    event.preventDefault();
    const site = siteUrl(address);
    if (site) void compareAt(bench, site);
    else setRefused(true);
  }

  /** Once the file is live, it is what later edits should be measured from. */
  function finish(): void {
    if (answer.value?.result !== 'same-meaning') replaceBaseline(bench, bench.workspace.getState());
    closeDialog(bench.app);
  }

  function footer(): ReactNode {
    if (step.at !== 'result') {
      return (
        <>
          <Button onClick={() => closeDialog(bench.app)}>{common.cancel}</Button>
          {step.at === 'address' && (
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
        <Button onClick={() => openDialog(bench.app, { kind: 'publish' })}>{common.publish}</Button>
        <Button variant="primary" onClick={() => void compareAt(bench, step.site)}>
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
            <Button small variant="link" onClick={() => askForAddress(bench)}>
              {m.otherAddress}
            </Button>
          </p>
        )}
        {step.at === 'address' && (
          <form id={formId} onSubmit={submitAddress}>
            <AddressField
              label={start.address}
              hint={m.addressHint}
              value={address}
              isRefused={isRefused}
              onChange={setAddress}
            />
          </form>
        )}
        {step.at === 'looking' && <Progress text={start.looking(step.site.host)} />}
        {step.at === 'paste' && (
          <OtherWays
            site={step.site}
            response={step.response}
            pasting={{ action: m.compare, onPaste: (text) => comparePasted(bench, step.site, text) }}
          />
        )}
        {step.at === 'result' && (
          <div ref={takeFocus} tabIndex={-1} className={classes('stack', styles.outcome)}>
            <LiveResult host={step.site.host} live={step.live} answer={answer} />
            {step.response?.outcome === 'rules' && !isPlain(step.response) && (
              <Explanation response={step.response} />
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
