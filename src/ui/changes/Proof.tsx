import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SharedComparison } from '../../crawlers/compare.ts';
import { changesMessages } from '../../i18n/changes/index.ts';
import { Callout } from '../kit/Callout.tsx';
import { ShortList } from '../kit/ShortList.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { AgentNames } from './AgentNames.tsx';
import { useChosenFirst, useLinkedAgent } from './chosenAgent.ts';
import { Direction } from './Direction.tsx';
import styles from './Effect.module.css';
import { PathLink } from './links.tsx';

interface OutcomeProps {
  readonly comparison: SharedComparison;
  readonly isLinked: boolean;
}

function Outcome({
  comparison: { agents, result, examples, exhaustive },
  isLinked,
}: OutcomeProps): ReactNode {
  const m = useMessages(changesMessages);
  const linkedAgent = useLinkedAgent(agents, isLinked);
  const kinds = [false, true].map((allowed) => ({
    allowed,
    name: allowed ? ('opened' as const) : ('blocked' as const),
    paths: examples.filter((example) => example.allowed === allowed).map(({ path }) => path),
  }));
  const absent = kinds.find(({ paths }) => paths.length === 0);
  return (
    <li className={styles.card}>
      <AgentNames agents={agents} />
      {result === 'undecided' && <Callout tone="warning">{m.undecided}</Callout>}
      {kinds
        .filter(({ paths }) => paths.length > 0)
        .map(({ allowed, name, paths }) => (
          <p key={name} className={styles.examples}>
            <Direction allowed={allowed}>{m.examples[name]}</Direction>
            {paths.map((path) => (
              <PathLink key={path} path={path} agent={linkedAgent} />
            ))}
          </p>
        ))}
      {exhaustive && absent && <p className={styles.absent}>{m.none[absent.name]}</p>}
    </li>
  );
}

interface ProofProps {
  readonly comparisons: readonly SharedComparison[];
  readonly isLinked: boolean;
}

/** What changes over every URL that could exist. */
export function Proof({ comparisons, isLinked }: ProofProps): ReactNode {
  const m = useMessages(changesMessages);
  const notSame = useChosenFirst(comparisons.filter(({ result }) => result !== 'same'));
  return (
    <>
      {notSame.length > 0 && (
        <ShortList items={notSame} first={4} className={styles.cards}>
          {(comparison) => <Outcome key={comparison.agents[0]} comparison={comparison} isLinked={isLinked} />}
        </ShortList>
      )}
      {notSame.length < comparisons.length && (
        <p className={styles.proved}>
          <ShieldCheck size={16} aria-hidden />
          {notSame.length === 0 ? m.same : m.sameForRest}
        </p>
      )}
    </>
  );
}
