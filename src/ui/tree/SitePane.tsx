import { ChevronDown, Plus } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import type { TreeWindow } from '../../analysis/verdicts.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { openDialog } from '../../store/page/view.ts';
import { SITE_VIEWS, showSiteAs, treeOf } from '../../store/site/tree.ts';
import { siteOf } from '../../store/site/verdicts.ts';
import { updateWorkspace } from '../../store/workbench.ts';
import { Boundary } from '../kit/Boundary.tsx';
import { Button } from '../kit/Button.tsx';
import { CrawlerPicker } from '../kit/CrawlerPicker.tsx';
import { lazy } from '../kit/lazy.tsx';
import { PaneHeader } from '../kit/PaneHeader.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { Tabs, tabPanelProps } from '../kit/Tabs.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Announcement } from './Announcement.tsx';
import { Filters } from './Filters.tsx';
import { NoMatch } from './NoMatch.tsx';
import { Notes } from './Notes.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import styles from './SitePane.module.css';
import { TestBox } from './TestBox.tsx';
import { Tree } from './Tree.tsx';
import { useCrawlerName } from './useCrawlerName.ts';
import { useSiteMenu } from './useSiteMenu.ts';

const OrderMenus = lazy(() => import('../traffic/OrderMenus.tsx'));
const OTHER_VIEWS = {
  table: lazy(() => import('../table/Table.tsx')),
  map: lazy(() => import('../map/SiteMap.tsx')),
};

function Header(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const crawler = useCrawlerName()(useWorkspace((workspace) => workspace.agent));
  const shownAs = useSlice(treeOf, (tree) => tree.shownAs);
  const menu = { label: m.menu, sections: useSiteMenu() };
  const picker = shownAs !== 'table' && (
    <>
      <span className={styles.asSeenBy}>{m.asSeenBy}</span>
      <CrawlerPicker
        aria-label={m.pickCrawler(crawler)}
        className={styles.picker}
        onPick={(agent) => updateWorkspace(bench, { agent })}
      >
        <span>{crawler}</span>
        <ChevronDown size={14} aria-hidden />
      </CrawlerPicker>
    </>
  );
  return (
    <PaneHeader pane="site" beside={picker} menu={menu}>
      <Tabs
        name="site"
        label={m.shownAs}
        tabs={SITE_VIEWS.map((id) => ({ id, label: m.views[id] }))}
        selected={shownAs}
        onSelect={(id) => showSiteAs(bench, id)}
        className={styles.views}
      />
    </PaneHeader>
  );
}

function Verdicts({ window }: { readonly window: TreeWindow }): ReactNode {
  const m = useMessages(treeMessages);
  const { agent, tally, isExample } = window.overview;
  const revision = useSlice(treeOf, (tree) => tree.revision);
  const crawler = useCrawlerName()(agent);
  const isStale = useSlice(siteOf, (site) => site.revision !== revision);
  return (
    <>
      <div className={styles.refinements}>
        <Filters window={window} />
        <Suspense>{window.measures.length > 0 && <OrderMenus window={window} />}</Suspense>
      </div>
      <Notes overview={window.overview} />
      <div className={styles.body}>
        {window.size > 0 ? <Tree window={window} isStale={isStale} /> : <NoMatch />}
        {isStale && (
          <span aria-hidden className={styles.updating}>
            {m.updating}
          </span>
        )}
      </div>
      <SelectionBar />
      {!isExample && <Announcement text={m.summary(crawler, tally.blocked, tally.pages)} />}
    </>
  );
}

function Content(): ReactNode {
  const common = useMessages(commonMessages);
  const shownAs = useSlice(treeOf, (tree) => tree.shownAs);
  const window = useSlice(treeOf, (tree) => tree.window);
  if (!window) return <p className={styles.empty}>{common.loading}</p>;
  if (shownAs === 'tree') return <Verdicts window={window} />;
  const View = OTHER_VIEWS[shownAs];
  return (
    <>
      <Notes overview={window.overview} shownAs={shownAs} />
      <View overview={window.overview} />
    </>
  );
}

export function SitePane(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const shownAs = useSlice(treeOf, (tree) => tree.shownAs);
  return (
    <div className={styles.site}>
      <Header />
      <div className={styles.tools}>
        <TestBox />
        <Button
          icon={Plus}
          className={styles.add}
          title={m.addUrls}
          onClick={() => openDialog(bench.app, { kind: 'addUrls' })}
        >
          <span>{m.addUrls}</span>
        </Button>
      </div>
      <div className={styles.content} {...tabPanelProps('site', shownAs)}>
        <Boundary key={`${shownAs} ${bench.key}`} name={m.views[shownAs]}>
          <Content />
        </Boundary>
      </div>
    </div>
  );
}
