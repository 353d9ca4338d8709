import { create } from 'zustand';
import { builderMessages } from '../i18n/builder/index.ts';
import { commonMessages } from '../i18n/common/index.ts';
import type { FormEdit } from '../robots/form/formEdit.ts';
import { misleadingLine } from '../robots/form/sideEffects.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { notify } from './notices.ts';
import { messagesOf } from './preferences.ts';
import { changeText } from './text.ts';
import { goToLine } from './view.ts';
import { useWorkspace } from './workspace.ts';

/** The controls of a row that can be asked to take the focus. */
export type RowPart = 'value' | 'kind' | 'menu' | 'delete' | 'add';

interface FormFocus {
  /** Null for the row that has taken the place of one that was deleted. */
  readonly line: number | null;
  readonly part: RowPart;
}

/** Where the focus goes after an action, since its row may have moved. */
export const useFormFocus = create<{ readonly request: FormFocus | null }>(() => ({ request: null }));

/** Applies an action of the form as one undo step, unless it would reach crawlers that it is not about. */
export function applyFormEdit(action: (file: RobotsFile) => FormEdit | null, part: RowPart): void {
  const { file } = useWorkspace.getState();
  const edit = action(file);
  if (!edit) return;
  const misleading = misleadingLine(file, edit)?.number;
  if (misleading === undefined) {
    changeText(edit.edits);
    useFormFocus.setState({ request: { line: edit.line, part } });
    return;
  }
  notify({
    text: messagesOf(builderMessages).refused(misleading),
    tone: 'error',
    action: { label: messagesOf(commonMessages).goToLine(misleading), run: () => goToLine(misleading) },
  });
}
