import type { ReactNode } from 'react';
import { useWorkspace } from '../kit/state.tsx';
import { TabCount } from '../kit/Tabs.tsx';
import { useAnswer } from '../kit/useAnswer.ts';

/** How many checks hold, of how many. */
export function ChecksCount(): ReactNode {
  const hasChecks = useWorkspace(({ checks }) => checks.length > 0);
  const results = useAnswer(hasChecks ? 'checks' : null, { mostFindings: 0 }).value;
  if (!results?.length) return null;
  const holding = results.filter(({ outcome }) => outcome === 'holds').length;
  return (
    <TabCount alarming={holding < results.length}>
      {holding}/{results.length}
    </TabCount>
  );
}
