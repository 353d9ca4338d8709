import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { Button } from './Button.tsx';
import { Callout } from './Callout.tsx';
import type { Answer } from './useAnswer.ts';
import { useMessages } from './useMessages.ts';

/** Stands in for an answer that the worker has yet to give, or failed to. */
export function Pending({ answer }: { readonly answer?: Answer<unknown> }): ReactNode {
  const common = useMessages(commonMessages);
  if (answer?.state !== 'failed') return <p className="muted">{common.working}</p>;
  return (
    <Callout tone="error">
      {common.failed}{' '}
      <Button small onClick={answer.retry}>
        {common.retry}
      </Button>
    </Callout>
  );
}
