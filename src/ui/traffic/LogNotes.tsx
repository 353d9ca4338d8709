import type { ReactNode } from 'react';
import { importMessages } from '../../i18n/import/index.ts';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import type { LogGap } from '../../site/sources/requests.ts';
import { closeDialog } from '../../store/page/view.ts';
import { showTraffic } from '../../store/traffic/panel.ts';
import { Button } from '../kit/Button.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Traffic.module.css';

/** On a log's card: what it lacks, and the way to what it shows. */
export function LogNotes({ gaps = [] }: { readonly gaps: readonly LogGap[] | undefined }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages);
  const { logGap } = useMessages(importMessages);
  function show(): void {
    closeDialog(bench.app);
    showTraffic(bench);
  }
  return (
    <>
      {gaps.map((gap) => (
        <p key={gap} className={styles.warning}>
          {logGap[gap]}
        </p>
      ))}
      {!gaps.includes('user-agent') && (
        <div>
          <Button small variant="primary" onClick={show}>
            {m.seeVisitors}
          </Button>
        </div>
      )}
    </>
  );
}
