import { Ban, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../kit/classes.ts';
import styles from './Effect.module.css';

/** Words about URLs that become allowed or blocked, in that verdict's colour and with its icon. */
export function Direction({
  allowed,
  children,
}: {
  readonly allowed: boolean;
  readonly children: string;
}): ReactNode {
  const Icon = allowed ? Check : Ban;
  return (
    <strong className={classes(styles.direction, allowed ? styles.opened : styles.blocked)}>
      <Icon size={14} strokeWidth={2.5} aria-hidden />
      {children}
    </strong>
  );
}
