import type { Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import { closingOf } from '../../store/file/applyWithUndo.ts';
import { editWorkerOf } from '../../store/workers.ts';
import type { editService } from '../../worker/editService.ts';
import type { Version } from '../../worker/siteService.ts';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { type Answer, useVersionOf } from '../kit/useAnswer.ts';

export type EditQuestion<Value> = (service: Remote<typeof editService>, version: Version) => Promise<Value>;

/** A dialog that has applied its edit stays with the text that it showed, until it closes. */
export function useCurrentVersion(): Version {
  const file = useWorkspace((workspace) => workspace.file);
  return useVersionOf(useSlice(closingOf, ({ before }) => before) ?? file);
}

/** Asks about the current text, and again whenever that or `question` changes; so memoise it. Null asks nothing. */
export function useEditWorker<Value>(question: EditQuestion<Value> | null): Answer<Value> {
  const bench = useWorkbench();
  const version = useCurrentVersion();
  const [attempt, setAttempt] = useState(0);
  const asked = useMemo(() => ({ bench, question, version, attempt }), [bench, question, version, attempt]);
  const [known, setKnown] = useState<
    Pick<Answer<Value>, 'value' | 'state'> & { readonly to: typeof asked }
  >();

  useEffect(() => {
    const { bench, question, version } = asked;
    if (!question) return undefined;
    const wanted = bench.life.child();
    editWorkerOf(bench)
      .askWhenFree(wanted, (service) => question(service, version))
      .then(
        (value) => setKnown({ value, state: 'fresh', to: asked }),
        () => setKnown({ value: null, state: 'failed', to: asked }),
      );
    return () => wanted.end();
  }, [asked]);

  const rest = { gaps: [], retry: () => setAttempt(attempt + 1) };
  if (!question) return { ...rest, value: null, state: 'fresh' };
  if (known?.to.bench !== bench) return { ...rest, value: null, state: 'stale' };
  return { ...rest, value: known.value, state: known.to === asked ? known.state : 'stale' };
}
