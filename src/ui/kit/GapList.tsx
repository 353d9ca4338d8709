import type { ReactNode } from 'react';
import type { Gap } from '../../analysis/gaps.ts';
import { describeGap, gapMessages } from '../../i18n/gaps/index.ts';
import { Callout } from './Callout.tsx';
import { ShortList } from './ShortList.tsx';
import { useMessages } from './useMessages.ts';

export default function GapList({ gaps }: { readonly gaps: readonly Gap[] }): ReactNode {
  const m = useMessages(gapMessages);
  return (
    <Callout tone="warning">
      <strong>{m.title}</strong>
      <ShortList items={gaps} first={2}>
        {(gap, index) => <li key={index}>{describeGap(gap, m)}</li>}
      </ShortList>
    </Callout>
  );
}
