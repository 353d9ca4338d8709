import type { ReactNode } from 'react';
import type { FormRow } from '../../generate/form/rows.ts';
import { formMessages } from '../../i18n/form/index.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { classes } from '../kit/classes.ts';
import { useMessages } from '../kit/useMessages.ts';
import { AddGroup, NoGroups, SitemapsHead } from './AddRows.tsx';
import { AgentsRow } from './AgentsRow.tsx';
import styles from './Form.module.css';
import { CommentHead, GroupHead, RunHead } from './HeadRows.tsx';
import { DelayRow, NoteRow, SitemapRow } from './RecordRows.tsx';
import { RuleRow } from './RuleRow.tsx';

interface FormRowViewProps {
  readonly row: FormRow;
  readonly file: RobotsFile;
  /** Whether its line is lit. It then explains itself. */
  readonly isSelected: boolean;
  /** Whether the user is on it. It then shows all its controls. */
  readonly isActive: boolean;
}

function Content({ row, file, isSelected }: Omit<FormRowViewProps, 'isActive'>): ReactNode {
  const m = useMessages(formMessages);
  switch (row.kind) {
    case 'run':
      return <RunHead file={file} group={row.group} fold={row.fold} />;
    case 'head':
      return <GroupHead file={file} group={row.group} fold={row.fold} />;
    case 'agents':
      return <AgentsRow file={file} group={row.group} />;
    case 'rule':
      return <RuleRow file={file} group={row.group} rule={row.line} isSelected={isSelected} />;
    case 'newRule':
      return <RuleRow file={file} group={row.group} rule={null} isSelected />;
    case 'delay':
      return <DelayRow line={row.line} />;
    case 'comment':
      return <CommentHead file={file} line={row.line} fold={row.fold} />;
    case 'note':
      return <NoteRow line={row.line} />;
    case 'noGroups':
      return <NoGroups />;
    case 'noMatch':
      return <p className={styles.empty}>{m.noMatch}</p>;
    case 'addGroup':
      return <AddGroup />;
    case 'sitemaps':
      return <SitemapsHead />;
    case 'sitemap':
      return <SitemapRow line={row.line} />;
    default:
      return null;
  }
}

/** The list is flat, so each row draws its own slice of the card that it is in. */
function sliceOf(row: FormRow): string | undefined {
  if (row.kind === 'run') return classes(styles.card, styles.run);
  if (row.kind === 'head') return row.fold.isOpen ? styles.cardTop : styles.card;
  if (row.kind === 'sitemaps') return styles.cardTop;
  if (row.kind === 'groupEnd' || row.kind === 'sitemapsEnd') return styles.cardBottom;
  return row.kind === 'sitemap' || ('group' in row && row.group) ? styles.cardMiddle : styles.loose;
}

export function FormRowView({ row, file, isSelected, isActive }: FormRowViewProps): ReactNode {
  return (
    <div className={sliceOf(row)}>
      <div
        className={classes(styles.row, isSelected && styles.selected, isActive && styles.active)}
        aria-current={isSelected || undefined}
      >
        <Content row={row} file={file} isSelected={isSelected} />
      </div>
    </div>
  );
}
