import type { ReactNode } from 'react';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { showComparison } from '../../store/live/compare.ts';
import { liveOf } from '../../store/opening/liveSite.ts';
import { closeDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useAppSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { ArrivalReport } from './ArrivalReport.tsx';
import { SiteForm } from './SiteForm.tsx';

export default function LiveDialog(): ReactNode {
  const bench = useWorkbench();
  const messages = useMessages(liveDialogMessages);
  const arrival = useAppSlice(liveOf, (live) => (live.step === 'opened' ? live.arrival : null));
  if (!arrival) {
    return (
      <Dialog title={messages.title}>
        <SiteForm />
      </Dialog>
    );
  }
  const site = new URL('/', arrival.response.url);
  const live = arrival.returned?.live;
  return (
    <Dialog
      title={messages.openedTitle(site.host)}
      footer={
        <>
          {live && <Button onClick={() => showComparison(bench, live)}>{messages.withWork}</Button>}
          <Button autoFocus variant="primary" onClick={() => closeDialog(bench.app)}>
            {messages.toEditor}
          </Button>
        </>
      }
    >
      <ArrivalReport arrival={arrival} />
    </Dialog>
  );
}
