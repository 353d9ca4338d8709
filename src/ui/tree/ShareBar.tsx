import type { ReactNode } from 'react';
import { classes } from '../kit/classes.ts';
import styles from './ShareBar.module.css';

interface ShareBarProps {
  readonly blocked: number;
  readonly total: number;
  readonly className?: string | undefined;
}

/** The open and blocked shares of some URLs. It always stands beside the figures. */
export function ShareBar({ blocked, total, className }: ShareBarProps): ReactNode {
  return (
    <span aria-hidden className={classes(styles.bar, className)}>
      {blocked < total && <span className={styles.allowed} style={{ flexGrow: total - blocked }} />}
      {blocked > 0 && <span className={styles.blocked} style={{ flexGrow: blocked }} />}
    </span>
  );
}
