import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Register } from '../../generate/removal/register.ts';
import { ownOrigins } from '../../workspace/ownSite.ts';
import { type EditQuestion, useEditWorker } from '../editDialog/useEditWorker.ts';
import { useWorkspace } from '../kit/state.tsx';
import type { Answer } from '../kit/useAnswer.ts';

export interface RegisterLists {
  /** How many sources must be out of search, and how many more should be but are not in this workspace. */
  readonly present: number;
  readonly missing: number;
  readonly answer: Answer<Register>;
}

export function useRegister(): RegisterLists {
  const checks = useWorkspace((workspace) => workspace.checks);
  const sources = useWorkspace((workspace) => workspace.sources);
  const origins = useWorkspace(useShallow(ownOrigins));
  const { ask, ...counts } = useMemo(() => {
    const ids = new Set(
      checks
        .filter(({ kind, about }) => kind === 'noindex' && about === 'source')
        .map(({ target }) => target),
    );
    const lists = sources.filter(({ summary }) => ids.has(summary.id));
    const ask: EditQuestion<Register> = (service) => service.register(lists, origins);
    return { ask: lists.length > 0 ? ask : null, present: lists.length, missing: ids.size - lists.length };
  }, [checks, sources, origins]);
  return { ...counts, answer: useEditWorker(ask) };
}
