import type { ReactNode } from 'react';
import type { Tidying } from '../../generate/tidy/tidy.ts';
import { tidyMessages } from '../../i18n/tidy/index.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { cutoffOf, sizeOf } from '../../robots/size.ts';
import { EditDialog } from '../editDialog/EditDialog.tsx';
import { EditResult } from '../editDialog/EditResult.tsx';
import { readyEdit } from '../editDialog/useCost.ts';
import { useEdit } from '../editDialog/useEdit.ts';
import { ShortList } from '../kit/ShortList.tsx';
import { useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Tidy.module.css';

function Reasons({ file, tidying }: { readonly file: RobotsFile; readonly tidying: Tidying }): ReactNode {
  const m = useMessages(tidyMessages);
  const reasons = [...tidying.removed, ...tidying.merged].sort((a, b) => a.line - b.line);
  return (
    <details className={styles.reasons}>
      <summary>{m.why}</summary>
      <ShortList items={reasons} first={20}>
        {(each) => (
          <li key={each.line}>
            <span className="muted">{m.line(each.line)}</span>
            <code>{lineAt(file, each.line).text}</code>
            <span className="muted">
              {'into' in each ? m.joins(each.into) : m.reason[each.reason](each.by)}
            </span>
          </li>
        )}
      </ShortList>
    </details>
  );
}

export default function TidyDialog(): ReactNode {
  const m = useMessages(tidyMessages);
  const file = useWorkspace((workspace) => workspace.file);
  const answer = useEdit('tidy', []);
  const tidying = readyEdit(answer);
  return (
    <EditDialog
      title={m.title}
      size="medium"
      answer={answer}
      action={m.apply}
      done={tidying ? m.done(tidying.bytesSaved) : undefined}
    >
      <div className="stack">
        <p className="muted">{m.intro}</p>
        {tidying && (
          <p>
            <strong>{m.summary(tidying.removed.length, tidying.merged.length)}.</strong>{' '}
            {m.saves(tidying.bytesSaved, sizeOf(file))}
          </p>
        )}
        <EditResult expected="surprise" unchanged={cutoffOf(file) ? m.oversized : m.nothing}>
          {tidying && <Reasons file={file} tidying={tidying} />}
        </EditResult>
      </div>
    </EditDialog>
  );
}
