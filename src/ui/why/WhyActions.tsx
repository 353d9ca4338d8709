import type { ReactNode } from 'react';
import { shellMessages } from '../../i18n/shell/index.ts';
import { whyMessages } from '../../i18n/why/index.ts';
import { pinCheck } from '../../store/checks.ts';
import { useSelection } from '../../store/selection.ts';
import { openDialog } from '../../store/view.ts';
import { useWorkspace } from '../../store/workspace.ts';
import { Button } from '../kit/Button.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Why.module.css';

export function WhyActions({
  path,
  allowed,
}: {
  readonly path: string;
  readonly allowed: boolean;
}): ReactNode {
  const shell = useMessages(shellMessages);
  const m = useMessages(whyMessages);
  const targets = useSelection((selection) => selection.targets);
  const agent = useWorkspace((workspace) => workspace.agent);
  const isPinned = useWorkspace(({ checks }) =>
    checks.some((check) => check.path === path && check.agent === agent),
  );
  // A folder or a selection can hold both verdicts.
  const isOnePage = targets.length === 1 && targets[0]?.kind === 'page';
  return (
    <div className={styles.actions}>
      {(isOnePage ? [!allowed] : [false, true]).map((allow, index) => (
        <Button key={index} small onClick={() => openDialog({ kind: 'ruleFromTree', targets, allow })}>
          {(allow ? m.allow : m.block)(targets.length)}
        </Button>
      ))}
      {targets.length === 1 && (
        <Button small aria-disabled={isPinned} onClick={() => isPinned || pinCheck({ path, agent, allowed })}>
          {isPinned ? m.pinned : m.pin}
        </Button>
      )}
      <Button small onClick={() => openDialog({ kind: 'removal', targets })}>
        {shell.removal}…
      </Button>
    </div>
  );
}
