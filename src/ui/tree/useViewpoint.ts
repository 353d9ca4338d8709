import type { Viewpoint } from '../../analysis/verdicts.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';

export function useViewpoint(): Viewpoint {
  return { agent: useWorkspace(({ agent }) => agent), word: useMessages(treeMessages).exampleWord };
}
