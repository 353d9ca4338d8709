import { type ReactNode, Suspense } from 'react';
import type { Gap } from '../../analysis/gaps.ts';
import { lazy } from './lazy.tsx';

const GapList = lazy(() => import('./GapList.tsx'));

/** What an answer does not cover. It belongs beside every answer that could be taken for a pass. */
export function Gaps({ gaps }: { readonly gaps: readonly Gap[] }): ReactNode {
  return <Suspense>{gaps.length > 0 && <GapList gaps={gaps} />}</Suspense>;
}
