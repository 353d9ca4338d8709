import type { ReactNode } from 'react';
import type { RecordChange } from '../../crawlers/recordChanges.ts';
import { changesMessages } from '../../i18n/changes/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { FIELD_NAMES } from '../../robots/fields.ts';
import type { Version } from '../../worker/siteService.ts';
import { ShortList } from '../kit/ShortList.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { AgentNames } from './AgentNames.tsx';
import styles from './Effect.module.css';

function Change({ change }: { readonly change: RecordChange }): ReactNode {
  const common = useMessages(commonMessages);
  const lines = (['removed', 'added'] as const).flatMap((side) =>
    change[side].map((value) => ({ side, value })),
  );
  return (
    <li className={styles.card}>
      {change.agents && <AgentNames agents={change.agents} />}
      <ShortList items={lines} first={6}>
        {({ side, value }) => (
          <li key={side + value} className={styles.record}>
            <span className={styles.weight}>{common[side]}</span>
            <code>
              {FIELD_NAMES[change.field]}: {value}
            </code>
          </li>
        )}
      </ShortList>
    </li>
  );
}

/** The sitemaps, delays and signals that change, which no verdict shows. */
export function RecordChanges({ before, after }: Readonly<Record<'before' | 'after', Version>>): ReactNode {
  const m = useMessages(changesMessages);
  const { value: changes } = useAnswer('records', {}, { before, after });
  if (!changes?.length) return null;
  return (
    <div role="group" aria-label={m.records} className={styles.part}>
      <p aria-hidden className={styles.title}>
        {m.records}
      </p>
      <ShortList items={changes} first={4} className={styles.cards}>
        {(change, index) => <Change key={index} change={change} />}
      </ShortList>
    </div>
  );
}
