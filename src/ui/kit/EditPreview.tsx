import { type ReactNode, useMemo } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { previewLines } from '../../robots/edits/preview.ts';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import styles from './Code.module.css';
import { classes } from './classes.ts';
import { useMessages } from './useMessages.ts';

const MOST_LINES = 400;
const SIGNS = { same: '', gap: '⋯', added: '+', removed: '−' };

/** The lines that some edits would add and remove, with their neighbours. */
export function EditPreview({
  file,
  edits,
}: {
  readonly file: RobotsFile;
  readonly edits: readonly TextEdit[];
}): ReactNode {
  const common = useMessages(commonMessages);
  const lines = useMemo(() => previewLines(file, edits), [file, edits]);
  if (lines.length === 0) return <p className="muted">{common.noChange}</p>;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div role="group" aria-label={common.editPreview} tabIndex={0} className={styles.preview}>
      {lines.slice(0, MOST_LINES).map(({ kind, text }, index) => (
        <div key={index} className={classes(styles.line, styles[kind])}>
          <span aria-hidden>{SIGNS[kind]}</span>
          {(kind === 'added' || kind === 'removed') && (
            <span className="visually-hidden">{common[kind]}: </span>
          )}
          <span>{text}</span>
        </div>
      ))}
      {lines.length > MOST_LINES && (
        <div className={styles.more}>{common.moreLines(lines.length - MOST_LINES)}</div>
      )}
    </div>
  );
}
