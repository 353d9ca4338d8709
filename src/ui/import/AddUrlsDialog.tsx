import { type ReactNode, useRef } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { importsOf } from '../../store/import/imports.ts';
import { closeDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useApp, useSlice } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Failures, Running } from './Activity.tsx';
import { Origins } from './Origins.tsx';
import { PasteBox } from './PasteBox.tsx';
import { Pickers } from './Pickers.tsx';
import { Sources } from './Sources.tsx';

export default function AddUrlsDialog(): ReactNode {
  const app = useApp();
  const m = useMessages(addUrlsMessages);
  const common = useMessages(commonMessages);
  const isRunning = useSlice(importsOf, ({ running }) => running !== null);
  const done = useRef<HTMLButtonElement>(null);
  const focusDone = (): void => done.current?.focus();
  const footer = (
    <>
      <Running onGone={focusDone} />
      <Button ref={done} onClick={() => closeDialog(app)}>
        {isRunning ? common.close : m.done}
      </Button>
    </>
  );
  return (
    <Dialog title={m.title} footer={footer}>
      <div className="stack">
        <Pickers />
        <PasteBox />
        <Failures />
        <Origins />
        <Sources onGone={focusDone} />
      </div>
    </Dialog>
  );
}
