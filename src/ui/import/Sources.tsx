import { type ReactNode, useMemo } from 'react';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { loadedChildren } from '../../site/import/children.ts';
import { findRepeatedLogs } from '../../site/sources/repeatedLogs.ts';
import { importsOf } from '../../store/import/imports.ts';
import { removeSource } from '../../store/import/sources.ts';
import { ShortList } from '../kit/ShortList.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AddUrls.module.css';
import { SourceCard } from './SourceCard.tsx';

/** Every source with its report, the latest first. `onGone` is told when a focused button goes with its row. */
export function Sources({ onGone }: { readonly onGone: () => void }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(addUrlsMessages);
  const sources = useWorkspace((state) => state.sources);
  const tables = useSlice(importsOf, (state) => state.tables);
  const loaded = useMemo(() => loadedChildren(sources.map(({ summary }) => summary)), [sources]);
  const repeatedLogs = useMemo(() => findRepeatedLogs(sources.map(({ summary }) => summary)), [sources]);
  if (sources.length === 0) return null;
  return (
    <section className={styles.section}>
      <h3>{m.sources}</h3>
      <ShortList items={sources.toReversed()} first={50} className={styles.boxed}>
        {({ summary }) => (
          <SourceCard
            // A table read by other columns keeps its card, and so the focus.
            key={tables[summary.id]?.firstId ?? summary.id}
            source={summary}
            loaded={loaded}
            logRepeat={repeatedLogs.get(summary.id)}
            onRemove={(name) => {
              removeSource(bench, summary.id, name);
              onGone();
            }}
          />
        )}
      </ShortList>
    </section>
  );
}
