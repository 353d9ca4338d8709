import { useState } from 'react';
import { viewOf } from '../../store/page/view.ts';
import { treeOf } from '../../store/site/tree.ts';
import { hasLog } from '../../store/traffic/panel.ts';
import { useAppSlice, useSlice, useWorkspace } from '../kit/state.tsx';
import { useMediaQuery } from '../kit/useMediaQuery.ts';

type Shares = Readonly<Record<'form' | 'site' | 'review', number>>;

const USUAL: Shares = { form: 28, site: 34, review: 33 };

/** The panes' sizes in per cent. Until the user resizes one, it grows for content that needs the room. */
export function useShares(): [Shares, (pane: keyof Shares, share: number) => void] {
  const [chosen, setChosen] = useState<Partial<Shares>>({});
  const isRoomy = useMediaQuery('(width >= 1240px)') && chosen.form === undefined;
  const isTree = useSlice(treeOf, ({ shownAs }) => shownAs === 'tree');
  const showsTraffic = useAppSlice(viewOf, ({ panel }) => panel === 'traffic');
  const showsLog = useWorkspace(hasLog) && showsTraffic;
  const shares = {
    ...USUAL,
    ...(isRoomy && !isTree && { site: 41 }),
    ...(showsLog && { review: 62 }),
    ...chosen,
  };
  return [shares, (pane, share) => setChosen({ ...chosen, [pane]: share })];
}
