import type { ReactNode } from 'react';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { originOf } from '../../robots/url.ts';
import { classes } from '../kit/classes.ts';
import { ShortList } from '../kit/ShortList.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AddUrls.module.css';

interface ChildrenProps {
  readonly missing: readonly string[];
  readonly loaded: readonly string[];
}

/** The sitemaps that an index lists, the missing ones first. */
export function Children({ missing, loaded }: ChildrenProps): ReactNode {
  const m = useMessages(addUrlsMessages);
  const items = [...missing, ...loaded].map((url, at) => ({ url, isMissing: at < missing.length }));
  return (
    <>
      {missing.length > 0 && <p>{m.childrenHelp}</p>}
      <ShortList items={items} first={8}>
        {({ url, isMissing }) => (
          <li key={url} className={styles.child}>
            <span className={classes(styles.tag, isMissing && styles.missing)}>
              {isMissing ? m.missing : m.loaded}
            </span>{' '}
            {isMissing && originOf(url) ? (
              <a href={url} target="_blank" rel="noreferrer">
                <code>{url}</code>
              </a>
            ) : (
              <code>{url}</code>
            )}
          </li>
        )}
      </ShortList>
    </>
  );
}
