import type { Remote } from 'comlink';
import { useMemo } from 'react';
import { closingOf } from '../../store/file/applyWithUndo.ts';
import { editWorkerOf } from '../../store/workers.ts';
import type { editService } from '../../worker/editService.ts';
import type { Version } from '../../worker/siteService.ts';
import { useVersionOf } from '../changes/useComparison.ts';
import { useSlice, useWorkspace } from '../kit/state.tsx';
import { type Answer, type Ask, useAnswer } from '../kit/useAnswer.ts';

export type EditQuestion<Value> = (service: Remote<typeof editService>, version: Version) => Promise<Value>;

/** A dialog that has applied its edit stays with the text that it showed, until it closes. */
export function useCurrentVersion(): Version {
  const file = useWorkspace((workspace) => workspace.file);
  return useVersionOf(useSlice(closingOf, ({ before }) => before) ?? file);
}

/** Asks about the current text, and again whenever that or `question` changes; so memoise it. Null asks nothing. */
export function useEditWorker<Value>(question: EditQuestion<Value> | null): Answer<Value> {
  const version = useCurrentVersion();
  const ask = useMemo(
    (): Ask<Value> | null =>
      question &&
      ((bench, wanted) => editWorkerOf(bench).askWhenFree(wanted, (service) => question(service, version))),
    [question, version],
  );
  return useAnswer(ask);
}
