import type { ReactNode } from 'react';
import { treeMessages } from '../../i18n/tree/index.ts';
import { clearFilter, treeOf } from '../../store/site/tree.ts';
import { Button } from '../kit/Button.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './SitePane.module.css';
import { TEST_BOX_ID } from './treeKeys.ts';

export function NoMatch(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const wantsChanges = useSlice(
    treeOf,
    ({ filter }) => filter.show === 'changed' && filter.text === '' && filter.line === null,
  );
  function showAll(): void {
    clearFilter(bench);
    document.getElementById(TEST_BOX_ID)?.focus();
  }
  return (
    <div className={styles.empty}>
      <p role="status">{wantsChanges ? m.noChange : m.noMatch}</p>
      <Button small onClick={showAll}>
        {m.clearFilter}
      </Button>
    </div>
  );
}
