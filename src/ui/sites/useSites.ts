import { useEffect, useState } from 'react';
import { storageChangesOf } from '../../store/saving/records.ts';
import { judgeOf, type SiteProblems, type SiteStanding } from '../../store/sites/judge.ts';
import { hasRules, type ListedSite, listSites } from '../../store/sites/sites.ts';
import { useApp, useAppSlice } from '../kit/state.tsx';

interface Sites {
  readonly sites: readonly ListedSite[];
  /** By id, as are the problems. They arrive after the names. */
  readonly standings: ReadonlyMap<string, SiteStanding> | 'failed';
  readonly problems: ReadonlyMap<string, SiteProblems | 'failed'>;
  readonly refresh: () => void;
}

/** The table's rows, which follow every change to a workspace in any tab. */
export function useSites(): Sites {
  const app = useApp();
  const changes = useAppSlice(storageChangesOf, (count) => count);
  const [refreshes, setRefreshes] = useState(0);
  const [sites, setSites] = useState<Sites['sites']>([]);
  const [standings, setStandings] = useState<Sites['standings']>(new Map());
  const [problems, setProblems] = useState<Sites['problems']>(new Map());
  useEffect(() => {
    const wanted = app.life.child();
    const judge = judgeOf(app);
    const failed = (): 'failed' => 'failed';
    void wanted.unlessOver(listSites(app)).then((listed) => {
      const judged = listed.filter(hasRules);
      setSites(listed);
      void judge.standings(judged, wanted).catch(failed).then(setStandings);
      for (const site of judged) {
        void judge
          .problems(site, wanted)
          .catch(failed)
          .then((found) => setProblems((known) => new Map(known).set(site.id, found)));
      }
    });
    return () => wanted.end();
  }, [app, changes, refreshes]);
  return { sites, standings, problems, refresh: () => setRefreshes((count) => count + 1) };
}
