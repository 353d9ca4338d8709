import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { renewalOf } from '../../store/import/replacing.ts';
import { Button } from '../kit/Button.tsx';
import { useSlice } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AddUrls.module.css';

/** What a source changed, if it is the latest to have replaced an older copy. */
export function SinceLastTime({ id }: { readonly id: string | undefined }): ReactNode {
  const m = useMessages(addUrlsMessages).renewal;
  const common = useMessages(commonMessages);
  const renewal = useSlice(renewalOf, (latest) => (latest?.id === id ? latest : null));
  if (!renewal) return null;
  const { changes } = renewal;
  const rows = [
    ...changes.changed.first.map(({ path, from, to }) => [path, `${common[from]} → ${common[to]}`] as const),
    ...changes.gone.first.map((path) => [path, m.gone] as const),
    ...changes.added.first.map((path) => [path, m.added] as const),
  ];
  return (
    <div className={styles.changes}>
      <p>
        {m.summary(changes)}{' '}
        <Button small variant="link" onClick={() => renewal.undo()}>
          {m.restore}
        </Button>
      </p>
      <ul>
        {rows.map(([path, change]) => (
          <li key={path}>
            <code>{readablePath(path)}</code> <span className="muted">{change}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
