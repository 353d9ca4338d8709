import { ChevronDown, Plus } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import type { TreeWindow } from '../../analysis/verdicts.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { openDialog } from '../../store/page/view.ts';
import { clearFilter, treeOf } from '../../store/site/tree.ts';
import { siteOf } from '../../store/site/verdicts.ts';
import { updateWorkspace } from '../../store/workbench.ts';
import { Button } from '../kit/Button.tsx';
import { CrawlerPicker } from '../kit/CrawlerPicker.tsx';
import { lazy } from '../kit/lazy.tsx';
import { PaneHeader } from '../kit/PaneHeader.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Announcement } from './Announcement.tsx';
import { Filters } from './Filters.tsx';
import { Notes } from './Notes.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import styles from './SitePane.module.css';
import { TestBox } from './TestBox.tsx';
import { Tree } from './Tree.tsx';
import { TreeMenu } from './TreeMenu.tsx';
import { TEST_BOX_ID } from './treeKeys.ts';
import { useCrawlerName } from './useCrawlerName.ts';

const OrderMenus = lazy(() => import('../traffic/OrderMenus.tsx'));

function Header(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const crawler = useCrawlerName()(useWorkspace((workspace) => workspace.agent));
  const picker = (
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
    <PaneHeader pane="site" beside={picker}>
      <Button small icon={Plus} onClick={() => openDialog(bench.app, { kind: 'addUrls' })}>
        {m.addUrls}
      </Button>
    </PaneHeader>
  );
}

function NoMatch(): ReactNode {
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

function Verdicts({ window }: { readonly window: TreeWindow }): ReactNode {
  const m = useMessages(treeMessages);
  const { agent, tally } = window.overview;
  const revision = useSlice(treeOf, (tree) => tree.revision);
  const crawler = useCrawlerName()(agent);
  const isStale = useSlice(siteOf, (site) => site.revision !== revision);
  return (
    <>
      <Filters window={window} />
      <Suspense>{window.measures.length > 0 && <OrderMenus window={window} />}</Suspense>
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
      <Announcement text={m.summary(crawler, tally.blocked, tally.pages)} />
    </>
  );
}

export function SitePane(): ReactNode {
  const common = useMessages(commonMessages);
  const window = useSlice(treeOf, (tree) => tree.window);
  return (
    <div className={styles.site}>
      <Header />
      <div className={styles.tools}>
        <TestBox />
        <TreeMenu />
      </div>
      {window ? <Verdicts window={window} /> : <p className={styles.empty}>{common.loading}</p>}
    </div>
  );
}
