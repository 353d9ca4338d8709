import type { ReactNode } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import type { Obstacle } from '../../generate/templates/obstacles.ts';
import { templateMessages } from '../../i18n/templates/index.ts';
import { Callout } from '../kit/Callout.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Templates.module.css';

const MOST_SHOWN = 4;

export function Obstacles({ obstacles }: { readonly obstacles: readonly Obstacle[] }): ReactNode {
  const m = useMessages(templateMessages);
  if (obstacles.length === 0) return null;

  function describe(obstacle: Obstacle): string {
    if (obstacle.kind === 'too-large') return m.tooLarge;
    if (obstacle.kind === 'own-group')
      return m.ownGroup(obstacle.agents.slice(0, MOST_SHOWN), obstacle.agents.length - MOST_SHOWN);
    const { record, allowed, agent } = obstacle;
    return m.winningRule(record, allowed, agent === ANY_AGENT ? null : agent);
  }

  return (
    <Callout tone="warning">
      <strong>{m.obstacles}</strong>
      <ul className={styles.obstacles}>
        {obstacles.slice(0, MOST_SHOWN).map((obstacle, index) => (
          <li key={index}>
            <Prose text={describe(obstacle)} />
          </li>
        ))}
      </ul>
      {obstacles.length > MOST_SHOWN && m.moreObstacles(obstacles.length - MOST_SHOWN)}
    </Callout>
  );
}
