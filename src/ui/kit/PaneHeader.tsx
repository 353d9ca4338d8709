import { ChevronsLeft, ChevronsRight, Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { shellMessages } from '../../i18n/shell/index.ts';
import { collapsePane } from '../../store/page/view.ts';
import { useIsWide } from '../shell/useIsWide.ts';
import { IconButton } from './Button.tsx';
import { Menu } from './Menu.tsx';
import type { MenuSection } from './menuItems.ts';
import styles from './PaneHeader.module.css';
import { useApp } from './state.tsx';
import { useMessages } from './useMessages.ts';

interface PaneHeaderProps {
  readonly pane: 'form' | 'text' | 'site';
  /** Stands next to the title. */
  readonly beside?: ReactNode;
  /** Stands at the far end. */
  readonly children?: ReactNode;
  /** What is seldom needed. Collapsing the pane joins it, and is a button only where there is no menu. */
  readonly menu?: { readonly label: string; readonly sections: readonly MenuSection[] };
}

export function PaneHeader({ pane, beside, children, menu }: PaneHeaderProps): ReactNode {
  const app = useApp();
  const m = useMessages(shellMessages);
  const isWide = useIsWide();
  const icon = pane === 'site' ? ChevronsRight : ChevronsLeft;
  const label = m.collapse(m.pane[pane]);
  function run(): void {
    collapsePane(app, pane);
    requestAnimationFrame(() => document.getElementById(`expand-${pane}`)?.focus());
  }
  const collapsing = isWide ? [{ items: [{ icon, label, run }] }] : [];
  return (
    <div className={styles.header}>
      <h2>{m.pane[pane]}</h2>
      <div className={styles.beside}>{beside}</div>
      {children}
      {menu ? (
        <Menu small icon={Ellipsis} label={menu.label} sections={[...menu.sections, ...collapsing]} />
      ) : (
        isWide && <IconButton small icon={icon} label={label} onClick={run} />
      )}
    </div>
  );
}
