import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { treeMessages } from '../../i18n/tree/index.ts';
import { MOST_PICKED, pickNothing } from '../../store/siteSelection.ts';
import { useTree } from '../../store/siteTree.ts';
import { Button } from '../kit/Button.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './SitePane.module.css';
import { TREE_ID } from './treeKeys.ts';
import { usePickedActions } from './usePickedActions.ts';

export function SelectionBar(): ReactNode {
  const m = useMessages(treeMessages);
  const count = useTree(({ picked }) => picked.length);
  const isPickingSeveral = useTree((tree) => tree.isPickingSeveral);
  const sections = usePickedActions();
  if (count < 2 && !isPickingSeveral) return null;
  function finish(): void {
    pickNothing();
    document.getElementById(TREE_ID)?.focus();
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
