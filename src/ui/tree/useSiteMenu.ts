import {
  ChevronsDownUp,
  ChevronsUpDown,
  Download,
  Info,
  ListChecks,
  Radar,
  SlidersHorizontal,
} from 'lucide-react';
import { treeMessages } from '../../i18n/tree/index.ts';
import { isFiltering } from '../../site/tree/filter.ts';
import { openDialog } from '../../store/page/view.ts';
import { startPickingSeveral } from '../../store/site/picking.ts';
import { setAllOpen, treeOf } from '../../store/site/tree.ts';
import { hasLog, showTraffic } from '../../store/traffic/panel.ts';
import type { MenuSection } from '../kit/menuItems.ts';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { useCrawlerName } from './useCrawlerName.ts';
import { usePickedActions } from './usePickedActions.ts';

export function useSiteMenu(): MenuSection[] {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const agent = useWorkspace((workspace) => workspace.agent);
  const nameOf = useCrawlerName();
  const filter = useSlice(treeOf, (tree) => tree.filter);
  // With a log, the parameters are the last of Traffic's parts.
  const hasTraffic = useWorkspace(hasLog);
  const isTree = useSlice(treeOf, ({ shownAs }) => shownAs === 'tree');
  const ofTree = {
    items: [
      { label: m.expandAll, icon: ChevronsUpDown, run: () => setAllOpen(bench, true) },
      { label: m.collapseAll, icon: ChevronsDownUp, run: () => setAllOpen(bench, false) },
      { label: m.selectSeveral, icon: ListChecks, run: () => startPickingSeveral(bench) },
      {
        label: isFiltering(filter) ? m.exportShown : m.exportAll,
        icon: Download,
        run: () =>
          void import('../../store/site/export.ts').then(({ exportVerdicts }) =>
            exportVerdicts(bench, filter),
          ),
      },
    ],
  };
  return [
    ...(isTree ? [ofTree] : []),
    ...usePickedActions(),
    {
      items: [
        { label: m.crawl, icon: Radar, run: () => openDialog(bench.app, { kind: 'crawl' }) },
        ...(hasTraffic
          ? []
          : [{ label: m.parameters, icon: SlidersHorizontal, run: () => showTraffic(bench) }]),
        {
          label: m.aboutCrawler(nameOf(agent)),
          icon: Info,
          run: () => openDialog(bench.app, { kind: 'crawler', agent }),
        },
      ],
    },
  ];
}
