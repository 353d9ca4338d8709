import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { HUMANS_LINK_TAG, HUMANS_SECTIONS, humansText } from '../../generate/humans.ts';
import { humansMessages } from '../../i18n/humans/index.ts';
import { saveStatusOf } from '../../store/saving/status.ts';
import { updateWorkspace } from '../../store/workbench.ts';
import { Button } from '../kit/Button.tsx';
import { CodeBlock } from '../kit/CodeBlock.tsx';
import { classes } from '../kit/classes.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useAppSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Humans.module.css';
import { SectionForm } from './SectionForm.tsx';

export default function HumansDialog(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(humansMessages);
  const humans = useWorkspace((workspace) => workspace.humans);
  const isKept = useAppSlice(saveStatusOf, ({ status }) => status === 'saved' || status === 'saving');
  const text = humansText(humans);
  const download = (): void => bench.app.env.download('humans.txt', text);

  const footer = (
    <>
      <span className={styles.saved}>{isKept ? m.saved : m.unsaved}</span>
      <Button variant="primary" icon={Download} disabled={text === ''} onClick={download}>
        {m.download}
      </Button>
    </>
  );

  return (
    <Dialog title="humans.txt" size="large" footer={footer}>
      <div className={styles.columns}>
        <div className="stack">
          <p className="muted">{m.intro}</p>
          {HUMANS_SECTIONS.map((section) => (
            <SectionForm
              key={section}
              section={section}
              saved={humans[section]}
              onChange={(entries) => updateWorkspace(bench, { humans: { ...humans, [section]: entries } })}
            />
          ))}
        </div>
        <div className={classes('stack', styles.output)}>
          <h3>{m.preview}</h3>
          {text === '' ? (
            <p className={styles.empty}>{m.empty}</p>
          ) : (
            <CodeBlock code={text} label="humans.txt" />
          )}
          <h3>{m.link}</h3>
          <p className="muted">
            <Prose text={m.linkHint} />
          </p>
          <CodeBlock code={HUMANS_LINK_TAG} label={m.link} />
        </div>
      </div>
    </Dialog>
  );
}
