import { type ReactNode, useState } from 'react';
import type { RemovalTarget } from '../../generate/removal/target.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Pending } from '../kit/Pending.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { Removal } from './Removal.tsx';

/** Takes the single documents that a full robots.txt names, to mark them `noindex` and then drop their rules. */
export function MoveDialog(): ReactNode {
  const m = useMessages(removalMessages);
  // Asked once: the list and its code must stay on screen when the rules have gone.
  const [found, setFound] = useState<readonly RemovalTarget[] | null>(null);
  const answer = useAnswer(found ? null : 'documents', undefined);
  if (!found && answer.value) setFound(answer.value);
  return (
    <Dialog title={m.move.title}>
      {!found ? (
        <Pending answer={answer} />
      ) : found.length === 0 ? (
        <p>{m.move.none}</p>
      ) : (
        <Removal targets={found} isMove />
      )}
    </Dialog>
  );
}
