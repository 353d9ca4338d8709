import { Ban, Check, CircleDashed, Copy, CornerUpRight, EyeOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { type Indexability, nameFor } from '../../site/pages/indexability.ts';
import { classes } from './classes.ts';
import { useMessages } from './useMessages.ts';
import styles from './VerdictBadge.module.css';

export const ANSWER_ICONS = {
  blocked: Ban,
  error: X,
  redirect: CornerUpRight,
  noindex: EyeOff,
  canonicalised: Copy,
  indexable: Check,
  unknown: CircleDashed,
};

interface VerdictBadgeProps {
  /** What robots.txt says. */
  readonly allowed: boolean;
  /** What the page's own facts say, where the site has any. */
  readonly ifAllowed?: Indexability | undefined;
  readonly agent: string;
}

export function VerdictBadge({ allowed, ifAllowed = 'indexable', agent }: VerdictBadgeProps): ReactNode {
  const common = useMessages(commonMessages);
  const answer = allowed ? ifAllowed : 'blocked';
  const Icon = ANSWER_ICONS[answer];
  return (
    <span className={classes(styles.badge, styles[answer])}>
      <Icon size={12} strokeWidth={2.5} aria-hidden />
      {common[nameFor(answer, agent)]}
    </span>
  );
}
