import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Callout.module.css';
import { classes } from './classes.ts';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

interface CalloutProps {
  readonly tone?: keyof typeof ICONS;
  readonly children: ReactNode;
}

export function Callout({ tone = 'info', children }: CalloutProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div role={tone === 'error' ? 'alert' : undefined} className={classes(styles.callout, styles[tone])}>
      <Icon size={16} aria-hidden />
      <div className={styles.content}>{children}</div>
    </div>
  );
}
