import { Ban, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { isSearchAgent } from '../../crawlers/catalogue.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { classes } from './classes.ts';
import { useMessages } from './useMessages.ts';
import styles from './VerdictBadge.module.css';

export function VerdictBadge({
  allowed,
  agent,
}: {
  readonly allowed: boolean;
  readonly agent: string;
}): ReactNode {
  const common = useMessages(commonMessages);
  const Icon = allowed ? Check : Ban;
  const open = isSearchAgent(agent) ? common.indexable : common.allowed;
  return (
    <span className={classes(styles.badge, allowed ? styles.allowed : styles.blocked)}>
      <Icon size={12} strokeWidth={2.5} aria-hidden />
      {allowed ? open : common.blocked}
    </span>
  );
}
