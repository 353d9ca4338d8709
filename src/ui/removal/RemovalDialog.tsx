import type { ReactNode } from 'react';
import { removalMessages } from '../../i18n/removal/index.ts';
import type { RemovalStart } from '../../store/page/view.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { MoveDialog } from './MoveDialog.tsx';
import { Removal } from './Removal.tsx';

export default function RemovalDialog({ targets }: { readonly targets: RemovalStart }): ReactNode {
  const m = useMessages(removalMessages);
  if (targets === 'blocked-documents') return <MoveDialog />;
  return (
    <Dialog title={m.title}>
      <Removal targets={targets} />
    </Dialog>
  );
}
