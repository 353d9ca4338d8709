import { ArrowDownWideNarrow, ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TreeWindow } from '../../analysis/verdicts.ts';
import { weightsMessages } from '../../i18n/traffic/tree/index.ts';
import { setOrder, treeOf } from '../../store/site/tree.ts';
import { Menu } from '../kit/Menu.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './OrderMenus.module.css';

const ORDERS = ['name', 'weight', 'top'] as const;

/** Heads the tree once its URLs have clicks or requests: how rows are ordered, and which figure they show. */
export default function OrderMenus({ window }: { readonly window: TreeWindow }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(weightsMessages);
  const chosen = useSlice(treeOf, (tree) => tree.order);
  const { agent, measures } = window.overview;
  const [shown = 'hits'] = window.measures;
  const names = m.measure(agent);
  const orders = ORDERS.map((order) => ({
    label: m.order[order],
    checked: order === chosen,
    run: () => setOrder(bench, { order }),
  }));
  const figures = measures.map((measure) => ({
    label: names[measure],
    checked: measure === shown,
    run: () => setOrder(bench, { measure }),
  }));
  return (
    <div role="group" aria-label={m.menu} className={styles.menus}>
      <Menu
        small
        variant="quiet"
        icon={ArrowDownWideNarrow}
        label={m.orderTitle}
        sections={[{ title: m.orderTitle, items: orders }]}
      >
        {m.order[chosen]}
      </Menu>
      <Menu
        small
        variant="quiet"
        label={m.measureTitle}
        sections={[{ title: m.measureTitle, items: figures }]}
      >
        <span>{names[shown]}</span> <ChevronDown size={12} aria-hidden />
      </Menu>
    </div>
  );
}
