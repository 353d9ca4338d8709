import type { ReactNode } from 'react';
import type { Preview } from '../../analysis/edits.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import styles from '../kit/Code.module.css';
import { classes } from '../kit/classes.ts';
import { useMessages } from '../kit/useMessages.ts';

const SIGNS = { same: '', gap: '⋯', added: '+', removed: '−' };

/** The lines that some edits would add and remove, with their neighbours. */
export function EditPreview({ preview: { lines, moreLines } }: { readonly preview: Preview }): ReactNode {
  const common = useMessages(commonMessages);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div role="group" aria-label={common.editPreview} tabIndex={0} className={styles.preview}>
      {lines.map(({ kind, text }, index) => (
        <div key={index} className={classes(styles.line, styles[kind])}>
          <span aria-hidden>{SIGNS[kind]}</span>
          {(kind === 'added' || kind === 'removed') && (
            <span className="visually-hidden">{common[kind]}: </span>
          )}
          <span>{text}</span>
        </div>
      ))}
      {moreLines > 0 && <div className={styles.more}>{common.moreLines(moreLines)}</div>}
    </div>
  );
}
