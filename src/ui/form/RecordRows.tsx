import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { deleteRecord } from '../../generate/form/ruleEdits.ts';
import { sitemapsIn, writeSitemaps } from '../../generate/form/sitemapField.ts';
import { formMessages } from '../../i18n/form/index.ts';
import { hasComment, type Line } from '../../robots/line.ts';
import { applyFormEdit } from '../../store/file/form.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { IconButton } from '../kit/Button.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { LineProblems } from '../problems/LineProblems.tsx';
import styles from './Form.module.css';
import { CutInMiddle, ValueInput } from './ValueInput.tsx';

interface LineProps {
  readonly line: Line;
}

/** A minified page pasted by mistake is one line, and would be one endless row. */
const LONGEST_NOTE = 1000;

function Verbatim({ text }: { readonly text: string }): ReactNode {
  return (
    <p className={styles.note}>{text.length > LONGEST_NOTE ? `${text.slice(0, LONGEST_NOTE)}…` : text}</p>
  );
}

export function Comment({ line }: LineProps): ReactNode {
  return hasComment(line) && <Verbatim text={line.text.slice(line.commentAt)} />;
}

export function NoteRow({ line }: LineProps): ReactNode {
  // The rest of a `User-agent` line, and its problems, are in the group's heading.
  if (line.googleField === 'user-agent') return <Comment line={line} />;
  return (
    <>
      <Verbatim text={line.text} />
      <LineProblems line={line.number} />
    </>
  );
}

function RecordRow({
  line,
  deleteLabel,
  children,
}: LineProps & { readonly deleteLabel: string; readonly children: ReactNode }): ReactNode {
  const bench = useWorkbench();
  const isSelected = useSlice(selectionOf, (selection) => selection.line === line.number);
  return (
    <>
      <div className={styles.controls}>
        {children}
        {!isSelected && <LineProblems line={line.number} isBrief />}
        <IconButton
          small
          icon={X}
          data-part="delete"
          className={styles.onDemand}
          label={deleteLabel}
          onClick={() => applyFormEdit(bench, (file) => deleteRecord(file, line), 'delete')}
        />
      </div>
      {isSelected && <Comment line={line} />}
      {isSelected && <LineProblems line={line.number} />}
    </>
  );
}

export function DelayRow({ line }: LineProps): ReactNode {
  const m = useMessages(formMessages);
  return (
    <RecordRow line={line} deleteLabel={m.deleteDelay(line.number)}>
      <div className={styles.delay}>
        Crawl-delay
        <ValueInput line={line} kind="plain" inputMode="decimal" aria-label={m.delayOnLine(line.number)} />
        <span className="muted">{m.delayUnit}</span>
      </div>
    </RecordRow>
  );
}

export function SitemapRow({ line }: LineProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  function writeSeveral(typed: string): boolean {
    const addresses = sitemapsIn(typed);
    return (
      addresses !== null && applyFormEdit(bench, (file) => writeSitemaps(file, line, addresses), 'address')
    );
  }
  return (
    <RecordRow line={line} deleteLabel={m.deleteSitemap(line.number)}>
      <CutInMiddle text={line.value}>
        <ValueInput
          line={line}
          kind="url"
          divert={writeSeveral}
          inputMode="url"
          aria-label={m.sitemapOnLine(line.number)}
          placeholder="https://example.com/sitemap.xml"
        />
      </CutInMiddle>
    </RecordRow>
  );
}
