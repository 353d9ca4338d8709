import type { ReactNode } from 'react';
import { trafficMessages } from '../../i18n/traffic/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import type { Unrequested as Found } from '../../site/traffic/unrequested.ts';
import { ShortList } from '../kit/ShortList.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Traffic.module.css';

export function Unrequested({ found }: { readonly found: Found }): ReactNode {
  const words = useMessages(trafficMessages);
  return (
    <div className={styles.notes}>
      <p>{words.unrequested(found)}</p>
      {found.count > 0 && (
        <ShortList items={found.paths} first={5}>
          {(path, at) => (
            <li key={at} className={styles.example}>
              <code>{readablePath(path)}</code>
            </li>
          )}
        </ShortList>
      )}
    </div>
  );
}
