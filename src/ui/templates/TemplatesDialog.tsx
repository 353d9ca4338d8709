import { type ReactNode, useState } from 'react';
import { PLATFORM_IDS } from '../../generate/start/platformIds.ts';
import type { Engine } from '../../generate/templates/oneEngine.ts';
import { type Mode, usualMode } from '../../generate/templates/plan.ts';
import { templateFile } from '../../generate/templates/template.ts';
import { TEMPLATE_IDS, type TemplateId, templateFor } from '../../generate/templates/templates.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { templateMessages } from '../../i18n/templates/index.ts';
import { closeDialog } from '../../store/page/view.ts';
import { openWorkspace } from '../../store/saving/workspaces.ts';
import { isExample } from '../../workspace/example.ts';
import { newWorkspace } from '../../workspace/workspace.ts';
import { EditDialog } from '../editDialog/EditDialog.tsx';
import { EditResult } from '../editDialog/EditResult.tsx';
import { useEdit } from '../editDialog/useEdit.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { CodeBlock } from '../kit/CodeBlock.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { ListAndDetail } from '../kit/ListAndDetail.tsx';
import { Prose } from '../kit/Prose.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useApp, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { EnginePicker } from './EnginePicker.tsx';
import { Obstacles } from './Obstacles.tsx';

const MODES: readonly Mode[] = ['merge', 'replace'];

interface Choice {
  readonly id: TemplateId;
  readonly engine: Engine;
}

interface ChooserProps {
  readonly choice: Choice;
  readonly onChange: (choice: Choice) => void;
}

function Chooser({ choice, onChange, children }: ChooserProps & { readonly children: ReactNode }): ReactNode {
  const m = useMessages(templateMessages);
  const { id, engine } = choice;
  const { name, summary, caution } = m.templates[id];
  return (
    <ListAndDetail
      label={m.template}
      ids={TEMPLATE_IDS}
      nameOf={(each) => m.templates[each].name}
      selected={id}
      onSelect={(chosen) => onChange({ id: chosen, engine })}
    >
      <div className="stack">
        <h3>{name}</h3>
        <p>
          <Prose text={summary} />
        </p>
        <Callout>
          <Prose text={caution} />
        </Callout>
        {id === 'oneEngine' && (
          <EnginePicker engine={engine} onChange={(chosen) => onChange({ id, engine: chosen })} />
        )}
        {children}
      </div>
    </ListAndDetail>
  );
}

/** From the example, a template starts a workspace of its own, so that nothing of the example comes along. */
function AsNewFile(props: ChooserProps): ReactNode {
  const app = useApp();
  const common = useMessages(commonMessages);
  const m = useMessages(templateMessages);
  const { id, engine } = props.choice;
  const { text } = templateFile(templateFor(id, engine), m.comments);

  function start(): void {
    closeDialog(app);
    const platform = PLATFORM_IDS.find((each) => each === id) ?? '';
    // The empty baseline lets Download warn of a template that closes the site.
    void openWorkspace(app, { ...newWorkspace({ name: m.templates[id].name, platform }), text });
  }

  const footer = (
    <>
      <Button onClick={() => closeDialog(app)}>{common.cancel}</Button>
      <Button variant="primary" onClick={start}>
        {m.asNewFile}
      </Button>
    </>
  );
  return (
    <Dialog title={m.title} size="large" footer={footer}>
      <Chooser {...props}>
        <CodeBlock code={text} label={m.templates[id].name} />
      </Chooser>
    </Dialog>
  );
}

function IntoTheFile(props: ChooserProps): ReactNode {
  const m = useMessages(templateMessages);
  const { id, engine } = props.choice;
  // Choosing to replace the file with one template is no consent to replace it with another.
  const [chosen, setChosen] = useState<{ id: typeof id; mode: Mode } | null>(null);
  const mode = chosen?.id === id ? chosen.mode : usualMode(id);
  const { comments } = m;
  const basePath = useWorkspace((workspace) => workspace.basePath);
  const answer = useEdit('template', [templateFor(id, engine, basePath), mode, comments]);

  return (
    <EditDialog
      title={m.title}
      answer={answer}
      action={m.modes[mode].apply}
      done={m.applied(m.templates[id].name)}
    >
      <Chooser {...props}>
        <RadioGroup
          legend={m.mode}
          layout="grid"
          options={MODES}
          describe={(each) => m.modes[each]}
          selected={mode}
          onSelect={(each) => setChosen({ id, mode: each })}
        />
        {answer.value?.ok && <Obstacles obstacles={answer.value.obstacles} />}
        <EditResult expected={id === 'allowAll' ? 'allowed' : 'blocked'} />
      </Chooser>
    </EditDialog>
  );
}

export default function TemplatesDialog(): ReactNode {
  const [choice, setChoice] = useState<Choice>({ id: 'allowAll', engine: 'Google' });
  const Way = useWorkspace(isExample) ? AsNewFile : IntoTheFile;
  return <Way choice={choice} onChange={setChoice} />;
}
