import { Ban, RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TableColumn } from '../../analysis/table.ts';
import { findCrawler } from '../../crawlers/catalogue.ts';
import { crawlersMessages } from '../../i18n/crawlers/index.ts';
import { siteViewsMessages } from '../../i18n/siteViews/index.ts';
import { showBlocked } from '../../store/site/tree.ts';
import { classes } from '../kit/classes.ts';
import { Menu } from '../kit/Menu.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { useCrawlerName } from '../tree/useCrawlerName.ts';
import styles from './Table.module.css';

interface ColumnHeadingProps extends TableColumn {
  readonly blocked: number | undefined;
  readonly onRemove: (() => void) | null;
  readonly onReset: (() => void) | null;
}

export function ColumnHeading({ agent, others, blocked, onRemove, onReset }: ColumnHeadingProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(siteViewsMessages);
  const { purpose } = useMessages(crawlersMessages);
  const name = useCrawlerName()(agent);
  const isChosen = useWorkspace((workspace) => workspace.agent === agent);
  const crawler = findCrawler(agent);
  const disobeys = crawler?.honours === 'no' || crawler?.honours === 'partly';
  const items = [
    { label: m.showBlocked, icon: Ban, run: () => showBlocked(bench, agent) },
    onRemove && { label: m.removeColumn, icon: X, run: onRemove },
    onReset && { label: m.resetColumns, icon: RotateCcw, run: onReset },
  ].filter((item) => item !== null);
  return (
    <div role="columnheader" className={classes(isChosen && styles.chosen)}>
      <Menu
        variant="quiet"
        title={name}
        label={m.column(name)}
        sections={[{ items }]}
        className={styles.heading}
      >
        <strong>{name}</strong>{' '}
        <span>
          {others > 0 ? m.others(others) : disobeys ? m.disobeys : crawler && purpose[crawler.purpose]}
        </span>{' '}
        <span>{blocked !== undefined && m.blocked(blocked)}</span>
      </Menu>
    </div>
  );
}
