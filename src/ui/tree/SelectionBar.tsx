import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { treeMessages } from '../../i18n/tree/index.ts';
import { MOST_PICKED, pickNothing } from '../../store/site/picking.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { treeOf } from '../../store/site/tree.ts';
import { Button } from '../kit/Button.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './SitePane.module.css';
import { SITE_BODY_ID } from './treeKeys.ts';
import { usePickedActions } from './usePickedActions.ts';

export function SelectionBar(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const count = useSlice(selectionOf, ({ picked }) => picked.length);
  const isPickingSeveral = useSlice(treeOf, (tree) => tree.isPickingSeveral);
  const sections = usePickedActions();
  if (count < 2 && !isPickingSeveral) return null;
  function finish(): void {
    pickNothing(bench);
    document.getElementById(SITE_BODY_ID)?.focus();
  }
  return (
    <div className={styles.selection}>
      <p role="status">{count < MOST_PICKED ? m.selected(count) : m.mostSelected(count)}</p>
      <Menu small label={m.actions} sections={sections} disabled={count === 0}>
        {m.actions} <ChevronDown size={14} aria-hidden />
      </Menu>
      <Button small variant="quiet" onClick={finish}>
        {m.done}
      </Button>
    </div>
  );
}
