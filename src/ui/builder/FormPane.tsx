import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { builderMessages } from '../../i18n/builder/index.ts';
import { shellMessages } from '../../i18n/shell/index.ts';
import { addGroup } from '../../robots/form/groupEdits.ts';
import { applyFormEdit } from '../../store/form.ts';
import { openDialog } from '../../store/view.ts';
import { useWorkspace } from '../../store/workspace.ts';
import { Button } from '../kit/Button.tsx';
import { CrawlerPicker } from '../kit/CrawlerPicker.tsx';
import { PaneHeader } from '../kit/PaneHeader.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { FormList } from './FormList.tsx';

export function FormPane(): ReactNode {
  const m = useMessages(builderMessages);
  const shell = useMessages(shellMessages);
  const opening = useWorkspace((workspace) => workspace.opening);
  return (
    <>
      <PaneHeader pane="form">
        <Button small onClick={() => openDialog({ kind: 'aiPolicy' })}>
          {shell.aiPolicy}
        </Button>
        <CrawlerPicker
          small
          forWriting
          icon={Plus}
          aria-label={m.addGroup}
          onPick={(agent) => applyFormEdit((file) => addGroup(file, agent), 'value')}
        >
          {m.group}
        </CrawlerPicker>
      </PaneHeader>
      <FormList key={opening} />
    </>
  );
}
