import type { ReactNode } from 'react';
import { changesMessages } from '../../i18n/changes/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import type { Answer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';

/** Stands in for an answer that the worker has yet to give, or failed to. */
export function Pending({ answer }: { readonly answer?: Answer<unknown> }): ReactNode {
  const common = useMessages(commonMessages);
  const m = useMessages(changesMessages);
  if (answer?.state !== 'failed') return <p className="muted">{m.working}</p>;
  return (
    <Callout tone="error">
      {common.failed}{' '}
      <Button small onClick={answer.retry}>
        {common.retry}
      </Button>
    </Callout>
  );
}
