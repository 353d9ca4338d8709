import { ChevronsDown, ChevronsUp } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { shellMessages } from '../../i18n/shell/index.ts';
import { collapsePane, PANELS, showPane, showPanel, useView } from '../../store/view.ts';
import { useWorkspace } from '../../store/workspace.ts';
import { ChangesCount } from '../changes/ChangesCount.tsx';
import { ChecksCount } from '../checks/ChecksCount.tsx';
import { Boundary } from '../kit/Boundary.tsx';
import { IconButton } from '../kit/Button.tsx';
import { Tabs, tabPanelProps } from '../kit/Tabs.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { ProblemsCount } from '../problems/ProblemsCount.tsx';
import styles from './Panes.module.css';
import { useIsWide } from './useIsWide.ts';

const CONTENT = {
  problems: lazy(() => import('../problems/ProblemsPanel.tsx')),
  changes: lazy(() => import('../changes/ChangesPanel.tsx')),
  checks: lazy(() => import('../checks/ChecksPanel.tsx')),
  crawlers: lazy(() => import('../crawlerTable/CrawlerTablePanel.tsx')),
};
const COUNTS = {
  problems: <ProblemsCount />,
  changes: <ChangesCount />,
  checks: <ChecksCount />,
  crawlers: null,
};

export function ReviewPane(): ReactNode {
  const m = useMessages(shellMessages);
  const panel = useView((view) => view.panel);
  const isWide = useIsWide();
  const isFolded = useView((view) => view.collapsed.includes('review')) && isWide;
  const opening = useWorkspace((workspace) => workspace.opening);
  const Content = CONTENT[panel];
  const tabs = PANELS.map((id) => ({
    id,
    label: (
      <>
        {m.panel[id]} {COUNTS[id]}
      </>
    ),
  }));
  return (
    <>
      <div className={styles.reviewHeader}>
        <Tabs name="review" label={m.pane.review} tabs={tabs} selected={panel} onSelect={showPanel} />
        {isWide && (
          <IconButton
            small
            icon={isFolded ? ChevronsUp : ChevronsDown}
            label={(isFolded ? m.expand : m.collapse)(m.pane.review)}
            onClick={() => (isFolded ? showPane : collapsePane)('review')}
          />
        )}
      </div>
      <div hidden={isFolded} className={styles.panel} {...tabPanelProps('review', panel)}>
        <Boundary key={`${panel} ${opening}`} name={m.panel[panel]}>
          <Content />
        </Boundary>
      </div>
    </>
  );
}
