import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TreeWindow } from '../../analysis/verdicts.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { nameFor } from '../../site/pages/indexability.ts';
import type { Show } from '../../site/tree/filter.ts';
import type { Tally } from '../../site/verdicts/judgement.ts';
import { setFilter, treeOf } from '../../store/site/tree.ts';
import { classes } from '../kit/classes.ts';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './SitePane.module.css';
import { TEST_BOX_ID } from './treeKeys.ts';

const ALWAYS_OFFERED: readonly Show[] = ['all', 'indexable', 'blocked'];
const SHOWS: readonly Show[] = [
  ...ALWAYS_OFFERED,
  'noindex',
  'canonicalised',
  'redirect',
  'error',
  'unknown',
  // Last, so that the others stay put when an edit brings it.
  'changed',
];

/** A chip counts all that it shows and that the CSV then holds, assets included. */
function countOf(show: Show, tally: Tally, hasFacts: boolean): number {
  const { pages, assets, answers, newlyBlocked, newlyOpened } = tally;
  if (show === 'all') return pages + assets;
  if (show === 'changed') return newlyBlocked + newlyOpened;
  const answer = show === 'indexable' && !hasFacts ? 'unknown' : show;
  return (answers.pages[answer] ?? 0) + (answers.assets[answer] ?? 0);
}

export function Filters({ window }: { readonly window: TreeWindow }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const common = useMessages(commonMessages);
  const { show: chosen, line } = useSlice(treeOf, (tree) => tree.filter);
  const { agent, hasFacts, tally, isExample } = window.overview;
  // By the whole site's counts, so that the choices stay put while the user types.
  const occurs = (show: Show): boolean =>
    (hasFacts || show === 'changed') && countOf(show, tally, hasFacts) > 0;
  const offered = SHOWS.filter(
    (show) => ALWAYS_OFFERED.includes(show) || show === chosen || occurs(show),
  ).map((show) => ({ show, count: countOf(show, window.matching, hasFacts) }));
  const labels = { ...m.show, indexable: m.show[nameFor('indexable', agent)] };
  function clearLine(): void {
    setFilter(bench, { line: null });
    document.getElementById(TEST_BOX_ID)?.focus();
  }
  return (
    <div role="group" aria-label={m.filters} className={styles.filters}>
      {offered.map(({ show, count }) => (
        <button
          key={show}
          type="button"
          aria-pressed={show === chosen}
          title={show === 'changed' ? m.changedHint : isExample ? undefined : common.urls(count)}
          className={styles.chip}
          onClick={() => setFilter(bench, { show: show === chosen ? 'all' : show })}
        >
          {labels[show]}{' '}
          {!isExample && (
            <span className={classes(styles.count, count > 0 && styles[show])}>{m.filterCount(count)}</span>
          )}
        </button>
      ))}
      {line !== null && (
        <button
          type="button"
          aria-label={m.clearLine(line)}
          className={classes(styles.chip, styles.lineChip)}
          onClick={clearLine}
        >
          {m.decidedBy(line)} <X size={12} aria-hidden />
        </button>
      )}
    </div>
  );
}
