import type { ReactNode } from 'react';
import { describeResponse, liveMessages } from '../../i18n/live/index.ts';
import type { RobotsResponse } from '../../live/robots.ts';
import { Callout } from '../kit/Callout.tsx';
import { useMessages } from '../kit/useMessages.ts';

/** A site's answer, as crawlers take it. */
export function Explanation({ response }: { readonly response: RobotsResponse }): ReactNode {
  const [headline, ...details] = describeResponse(response, useMessages(liveMessages));
  return (
    <Callout tone={response.outcome === 'rules' ? 'info' : 'warning'}>
      <p>
        <strong>{headline}</strong>
      </p>
      <p>{details.join(' ')}</p>
    </Callout>
  );
}
