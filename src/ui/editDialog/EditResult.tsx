import { type ReactNode, Suspense, use } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { editDialogMessages } from '../../i18n/editDialog/index.ts';
import { type Expected, VersionEffect } from '../changes/EditEffect.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Pending } from '../kit/Pending.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Cost } from './Cost.tsx';
import { EditPreview } from './EditPreview.tsx';
import { CostContext, type Costed } from './useCost.ts';
import { useCurrentVersion } from './useEdit.ts';

interface EditResultProps {
  readonly expected: Expected;
  /** What to say when the file needs no change. */
  readonly unchanged?: string;
  /** Notes on the edit, shown between its lines and its effect. */
  readonly children?: ReactNode;
}

/** An edit's lines and what it does to URLs, or why there is no right edit. It needs a `CostContext`. */
export function EditResult({ expected, unchanged, children }: EditResultProps): ReactNode {
  const common = useMessages(commonMessages);
  const m = useMessages(editDialogMessages);
  const before = useCurrentVersion();
  const { answer, ...cost } = use(CostContext) as Costed;
  const { value, state } = answer;
  return (
    <div className="stack" aria-busy={state === 'stale'}>
      <Suspense>
        {(cost.offer || cost.risks.value?.isCostly || cost.risks.state === 'failed') && <Cost {...cost} />}
      </Suspense>
      <Suspense>
        {!value ? (
          <Pending answer={answer} />
        ) : !value.ok ? (
          <Callout tone="error">{m.refusal[value.refusal.reason](value.refusal)}</Callout>
        ) : value.edits.length === 0 ? (
          <p role="status" className="muted">
            {unchanged ?? common.noChange}
          </p>
        ) : (
          <>
            <EditPreview preview={value} />
            {children}
            <VersionEffect before={before} after={value.after} isLinked={false} expected={expected} />
          </>
        )}
      </Suspense>
    </div>
  );
}
