import type { ReactNode } from 'react';
import type { Gap } from '../../analysis/gaps.ts';
import { describeGap, gapMessages } from '../../i18n/gaps/index.ts';
import styles from './GapList.module.css';
import { ShortList } from './ShortList.tsx';
import { useMessages } from './useMessages.ts';

export default function GapList({ gaps }: { readonly gaps: readonly Gap[] }): ReactNode {
  const m = useMessages(gapMessages);
  return (
    <details className={styles.gaps}>
      <summary>{m.title}</summary>
      <ShortList items={gaps} first={5}>
        {(gap, index) => <li key={index}>{describeGap(gap, m)}</li>}
      </ShortList>
    </details>
  );
}
