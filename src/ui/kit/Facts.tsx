import type { ReactNode } from 'react';
import styles from './Facts.module.css';

/** Pairs of a term and what there is to say of it. */
export function Facts({ facts }: { readonly facts: readonly (readonly string[])[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts.map(([term, fact]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}
