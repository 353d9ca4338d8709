import type { ReactNode } from 'react';
import { changesMessages } from '../../i18n/changes/index.ts';
import type { Effect, EffectEntry, Shift } from '../../site/verdicts/effect.ts';
import { showChanged } from '../../store/site/tree.ts';
import { Button } from '../kit/Button.tsx';
import { ShortList } from '../kit/ShortList.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { AgentNames } from './AgentNames.tsx';
import { BothSides } from './BothSides.tsx';
import { useChosenFirst, useLinkedAgent } from './chosenAgent.ts';
import { Direction } from './Direction.tsx';
import styles from './Effect.module.css';
import { LineLink, PathLink } from './links.tsx';

interface ShiftProps {
  readonly shift: Shift;
  readonly allowed: boolean;
  readonly linkedAgent: string | null;
}

function ShiftedUrls({ shift, allowed, linkedAgent }: ShiftProps): ReactNode {
  const m = useMessages(changesMessages);
  const unlisted = shift.pages + shift.assets - shift.top.length;
  if (shift.top.length === 0) return null;
  return (
    <div>
      <Direction allowed={allowed}>{m.shift(shift, allowed)}</Direction>
      <div className={styles.indented}>
        <ShortList
          items={shift.top}
          first={5}
          end={unlisted > 0 && <p className="muted">{m.unlisted(unlisted)}</p>}
        >
          {({ path, weights, line }) => (
            <li key={path} className={styles.url}>
              <PathLink path={path} agent={linkedAgent} />
              {m.weights(weights) && <span className={styles.weight}>{m.weights(weights)}</span>}
              {linkedAgent !== null && line !== null && <LineLink line={line} />}
            </li>
          )}
        </ShortList>
      </div>
    </div>
  );
}

interface EntryProps {
  readonly entry: EffectEntry;
  readonly isLinked: boolean;
}

function Entry({ entry: { agents, blocked, opened }, isLinked }: EntryProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(changesMessages);
  const linkedAgent = useLinkedAgent(agents, isLinked);
  return (
    <li className={styles.card}>
      <div className={styles.cardHeader}>
        <AgentNames agents={agents} />
        {linkedAgent !== null && (
          <Button variant="link" small onClick={() => showChanged(bench, linkedAgent)}>
            {m.showInTree}
          </Button>
        )}
      </div>
      <ShiftedUrls shift={blocked} allowed={false} linkedAgent={linkedAgent} />
      <ShiftedUrls shift={opened} allowed linkedAgent={linkedAgent} />
    </li>
  );
}

/** The site's URLs that change, for each set of crawlers. */
export function SiteEffect({
  effect,
  isLinked,
  isCostShown = false,
}: {
  readonly effect: Effect;
  readonly isLinked: boolean;
  /** A preview has named the lost clicks already, so they are repeated only against what is saved. */
  readonly isCostShown?: boolean;
}): ReactNode {
  const m = useMessages(changesMessages);
  const entries = useChosenFirst(effect.entries);
  if (entries.length === 0) return effect.agentsLeftOut === 0 && <p>{m.siteUnchanged(effect.siteSize)}</p>;
  return (
    <div className="stack">
      {!(isCostShown && effect.lost?.pages && !effect.savings) && <BothSides effect={effect} />}
      <ShortList items={entries} first={4} className={styles.cards}>
        {(entry) => <Entry key={entry.agents[0]} entry={entry} isLinked={isLinked} />}
      </ShortList>
    </div>
  );
}
