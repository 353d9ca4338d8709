import { history } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { create } from 'zustand';
import { parse, type RobotsFile } from '../robots/parse.ts';
import { newWorkspace, type Workspace } from '../workspace/workspace.ts';
import { fileField } from './fileField.ts';

export interface WorkspaceState extends Workspace {
  /** Its key in browser storage. */
  readonly id: string;
  /** Changes whenever a workspace is put on screen, and only then. */
  readonly opening: number;
  /** Holds the text and the one undo history. It lives here so that it outlives any pane. */
  readonly editor: EditorState;
  /** The parse of `text`. */
  readonly file: RobotsFile;
}

function stateOf(id: string, workspace: Workspace, opening: number): WorkspaceState {
  const { text, lineEnding } = workspace;
  const file = parse(text, { savedEnding: lineEnding });
  const editor = EditorState.create({
    doc: text,
    extensions: [history({ minDepth: 1000 }), fileField.init(() => file)],
  });
  return { ...workspace, id, opening, editor, file };
}

export const useWorkspace = create<WorkspaceState>(() => stateOf('', newWorkspace({}), 0));

/** Puts a workspace on screen. `openWorkspace` is the way that saves the current one first. */
export function showWorkspace(id: string, workspace: Workspace): void {
  useWorkspace.setState(({ opening }) => stateOf(id, workspace, opening + 1));
}

/** Changes anything but the file, which goes through `changeText` and `setLineEnding`. */
export function updateWorkspace(fields: Partial<Omit<Workspace, 'text' | 'lineEnding'>>): void {
  useWorkspace.setState(fields);
}

const SAVED_FIELDS = Object.keys(newWorkspace({})) as (keyof Workspace)[];

/** Whether anything that is saved and shared differs, as opposed to the caret, say. */
export function workspaceDiffers(a: Workspace, b: Workspace): boolean {
  return SAVED_FIELDS.some((field) => a[field] !== b[field]);
}
