import type { EditAsked, EditKind, Previewed } from '../../analysis/edits.ts';
import { closingOf } from '../../store/file/applyWithUndo.ts';
import type { Sides, Version } from '../../worker/siteService.ts';
import { useSlice, useWorkspace } from '../kit/state.tsx';
import { type Answer, useAnswer, useVersionOf } from '../kit/useAnswer.ts';

/** A dialog that has applied its edit stays with the text that it showed, until it closes. */
export function useCurrentVersion(): Version {
  const file = useWorkspace((workspace) => workspace.file);
  return useVersionOf(useSlice(closingOf, ({ before }) => before) ?? file);
}

/** For a dialog's questions about that text. */
export function useCurrentSides(): Sides {
  const version = useCurrentVersion();
  return { before: version, after: version };
}

/** What an edit would do to that text. With null for its arguments, nothing is asked. */
export function useEdit<Kind extends EditKind>(
  kind: Kind,
  args: EditAsked<Kind>['args'] | null,
): Answer<Previewed<Kind>> {
  return useAnswer(args && 'preview', { kind, args: args ?? [] } as EditAsked, useCurrentSides()) as Answer<
    Previewed<Kind>
  >;
}
