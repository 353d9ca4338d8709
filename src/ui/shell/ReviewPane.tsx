import { ChevronsDown, ChevronsUp, Maximize2, Minimize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { shellMessages } from '../../i18n/shell/index.ts';
import { collapsePane, PANELS, setReviewWide, showPane, showPanel, viewOf } from '../../store/page/view.ts';
import { hasLog, showTraffic } from '../../store/traffic/panel.ts';
import { ChangesCount } from '../changes/ChangesCount.tsx';
import { ChecksCount } from '../checks/ChecksCount.tsx';
import { Boundary } from '../kit/Boundary.tsx';
import { IconButton } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useAppSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { Tabs, tabPanelProps } from '../kit/Tabs.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { ProblemsCount } from '../problems/ProblemsCount.tsx';
import styles from './Panes.module.css';
import { useIsWide } from './useIsWide.ts';

const CONTENT = {
  problems: lazy(() => import('../problems/ProblemsPanel.tsx')),
  changes: lazy(() => import('../changes/ChangesPanel.tsx')),
  checks: lazy(() => import('../checks/ChecksPanel.tsx')),
  traffic: lazy(() => import('../traffic/TrafficPanel.tsx')),
};
const COUNTS = {
  problems: <ProblemsCount />,
  changes: <ChangesCount />,
  checks: <ChecksCount />,
  traffic: null,
};

export function ReviewPane(): ReactNode {
  const m = useMessages(shellMessages);
  const panel = useAppSlice(viewOf, (view) => view.panel);
  const isWide = useIsWide();
  const isFolded = useAppSlice(viewOf, (view) => view.collapsed.includes('review')) && isWide;
  const isWidened = useAppSlice(viewOf, (view) => view.isReviewWide);
  const canWiden = useWorkspace(hasLog) && panel === 'traffic' && !isFolded;
  const bench = useWorkbench();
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
        <Tabs
          name="review"
          label={m.pane.review}
          tabs={tabs}
          selected={panel}
          onSelect={(id) => (id === 'traffic' ? showTraffic(bench) : showPanel(bench.app, id))}
        />
        {isWide && (isWidened || canWiden) && (
          <IconButton
            small
            icon={isWidened ? Minimize2 : Maximize2}
            label={isWidened ? m.backToPanes : m.widen}
            className={styles.whole}
            onClick={() => setReviewWide(bench.app, !isWidened)}
          />
        )}
        {isWide && !isWidened && (
          <IconButton
            small
            icon={isFolded ? ChevronsUp : ChevronsDown}
            label={(isFolded ? m.expand : m.collapse)(m.pane.review)}
            onClick={() => (isFolded ? showPane : collapsePane)(bench.app, 'review')}
          />
        )}
      </div>
      <div hidden={isFolded} className={styles.panel} {...tabPanelProps('review', panel)}>
        <Boundary key={`${panel} ${bench.key}`} name={m.panel[panel]}>
          <Content />
        </Boundary>
      </div>
    </>
  );
}
