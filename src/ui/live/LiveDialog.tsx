import type { ReactNode } from 'react';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { liveOf } from '../../store/opening/liveSite.ts';
import { closeDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useApp, useAppSlice } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { CompareWithWork } from '../publish/CompareWithWork.tsx';
import { ArrivalReport } from './ArrivalReport.tsx';
import { SiteForm } from './SiteForm.tsx';

export default function LiveDialog(): ReactNode {
  const app = useApp();
  const messages = useMessages(liveDialogMessages);
  const arrival = useAppSlice(liveOf, (live) => (live.step === 'opened' ? live.arrival : null));
  if (!arrival) {
    return (
      <Dialog title={messages.title}>
        <SiteForm />
      </Dialog>
    );
  }
  return (
    <Dialog
      title={messages.openedTitle(new URL(arrival.response.url).host)}
      footer={
        <>
          <CompareWithWork response={arrival.response} />
          <Button autoFocus variant="primary" onClick={() => closeDialog(app)}>
            {messages.toEditor}
          </Button>
        </>
      }
    >
      <ArrivalReport arrival={arrival} />
    </Dialog>
  );
}
