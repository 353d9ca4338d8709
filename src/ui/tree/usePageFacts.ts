import { type Indexability, indexabilityIfAllowed } from '../../site/pages/indexability.ts';
import type { PageEvidence } from '../../site/pages/sitePages.ts';
import { siteOf } from '../../store/site/verdicts.ts';
import { useSlice } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';

export interface KnownOfPage {
  /** Null when no page of the site has been checked. */
  readonly evidence: PageEvidence | null;
  readonly ifAllowed: Indexability;
}

/** What is known of a URL beside robots.txt; null while the worker is being asked. */
export function usePageFacts(path: string, agent: string): KnownOfPage | null {
  const hasFacts = useSlice(siteOf, (site) => site.overview?.hasFacts);
  const evidence = useAnswer(hasFacts ? 'pageEvidence' : null, path).value;
  if (!hasFacts) return { evidence: null, ifAllowed: 'indexable' };
  if (evidence?.path !== path) return null;
  const { checked, ifUnchecked } = evidence;
  return { evidence, ifAllowed: checked ? indexabilityIfAllowed(checked.facts, agent) : ifUnchecked };
}
