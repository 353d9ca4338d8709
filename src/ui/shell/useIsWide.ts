import { useMediaQuery } from '../kit/useMediaQuery.ts';

/** Whether the panes stand side by side, and not as tabs. */
export function useIsWide(): boolean {
  return useMediaQuery('(width >= 1000px)');
}
