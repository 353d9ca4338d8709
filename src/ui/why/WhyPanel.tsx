import { type ReactNode, Suspense } from 'react';
import { shellMessages } from '../../i18n/shell/index.ts';
import { selectedPath, selectionOf } from '../../store/site/selection.ts';
import { treeOf } from '../../store/site/tree.ts';
import { lazy } from '../kit/lazy.tsx';
import { useSlice } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Why.module.css';

const Why = lazy(() => import('./Why.tsx'));

export function WhyPanel(): ReactNode {
  const m = useMessages(shellMessages);
  const path = useSlice(selectionOf, selectedPath);
  // The map has a hint of its own.
  const isMap = useSlice(treeOf, ({ shownAs }) => shownAs === 'map');
  const hint = !isMap && <p className={styles.hint}>{m.whyHint}</p>;
  return (
    <section aria-label={m.why} className={styles.panel}>
      <Suspense fallback={hint}>{path === null ? hint : <Why path={path} />}</Suspense>
    </section>
  );
}
