import { useShallow } from 'zustand/react/shallow';
import type { Register } from '../../generate/removal/register.ts';
import { ownOrigins } from '../../workspace/ownSite.ts';
import { useWorkspace } from '../kit/state.tsx';
import { type Answer, useAnswer } from '../kit/useAnswer.ts';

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
  const lists = checks.filter(({ kind, about }) => kind === 'noindex' && about === 'source');
  const ids = [...new Set(lists.map(({ target }) => target))];
  const present = sources.filter(({ summary }) => ids.includes(summary.id)).length;
  const answer = useAnswer(present > 0 ? 'register' : null, { ids, origins });
  return { present, missing: ids.length - present, answer };
}
