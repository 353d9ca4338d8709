import { type ReactNode, Suspense, useMemo, useState } from 'react';
import { AI_PURPOSES, type AiPurpose } from '../../crawlers/aiPurposes.ts';
import { CATALOGUE_AS_OF } from '../../crawlers/catalogue.ts';
import type { AiPolicyChanges } from '../../generate/aiPolicy/aiPolicyEdit.ts';
import {
  type Choices,
  changesOf,
  refusedIn,
  stillRefusedByUser,
  untouched,
} from '../../generate/aiPolicy/choices.ts';
import { areSameFolders, isWholeSite, isWithin } from '../../generate/aiPolicy/folders.ts';
import type { AiPolicy } from '../../generate/aiPolicy/readAiPolicy.ts';
import { AI_AGENTS, SIGNALS } from '../../generate/aiPolicy/subjects.ts';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { blockOrAllowMessages } from '../../i18n/blockOrAllow/index.ts';
import type { Expected } from '../changes/EditEffect.tsx';
import { EditDialog, SideBySide } from '../editDialog/EditDialog.tsx';
import { EditResult } from '../editDialog/EditResult.tsx';
import { useCurrentSides, useEdit } from '../editDialog/useEdit.ts';
import { Callout } from '../kit/Callout.tsx';
import { Choice, Fieldset } from '../kit/Field.tsx';
import { Pending } from '../kit/Pending.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { RefuseButton } from '../traffic/RefuseButton.tsx';
import styles from './AiPolicy.module.css';
import { MoreNames } from './MoreNames.tsx';
import { PurposeCard } from './PurposeCard.tsx';
import { SignalChoices } from './SignalChoices.tsx';

function expectedOf(stated: AiPolicy, { blocks, removeOwn = [] }: AiPolicyChanges): Expected {
  const pairs = Object.entries(blocks).map(([id, wanted]) => ({ wanted, was: stated[id]?.byPolicy ?? [] }));
  const opens =
    removeOwn.length > 0 || pairs.some(({ wanted, was }) => was.some((folder) => !isWithin(folder, wanted)));
  const closes = pairs.some(({ wanted, was }) => wanted.length > 0 && !areSameFolders(wanted, was));
  return opens && closes ? 'either' : opens ? 'allowed' : 'blocked';
}

export default function AiPolicyDialog(): ReactNode {
  const m = useMessages(aiPolicyMessages);
  const { some } = useMessages(blockOrAllowMessages);
  const reading = useAnswer('aiPolicy', undefined, useCurrentSides());
  const stated = reading.value;
  const [made, setMade] = useState<Choices | null>(null);
  const choices = useMemo(() => stated && { ...(made ?? untouched(stated)), stated }, [made, stated]);
  /** The purposes whose typed folders cannot be read. */
  const [unfinished, setUnfinished] = useState<readonly AiPurpose[]>([]);

  const changes = useMemo(() => choices && changesOf(choices), [choices]);
  const isComplete = unfinished.length === 0;
  const answer = useEdit('aiPolicy', changes && isComplete ? [changes] : null);
  if (!choices || !changes) {
    return (
      <EditDialog title={m.title} answer={answer}>
        <Suspense>
          <Pending answer={reading} />
        </Suspense>
      </EditDialog>
    );
  }

  const shutOut = AI_AGENTS.filter((agent) => isWholeSite(refusedIn(choices, agent)));
  const own = stillRefusedByUser(choices).map((subject) =>
    SIGNALS.some(({ id }) => id === subject) ? m.signalNamed(subject) : subject,
  );
  const result = (
    <div className={`stack ${styles.preview}`}>
      {own.length > 0 && (
        <Callout tone="warning">
          <p>{m.ownRules(some(own))}</p>
          <Choice
            type="checkbox"
            label={m.removeOwn}
            checked={choices.removesOwn}
            onChange={(event) => setMade({ ...choices, removesOwn: event.target.checked })}
          />
        </Callout>
      )}
      {isComplete ? (
        <EditResult expected={expectedOf(choices.stated, changes)} />
      ) : (
        <p className="muted">{m.needsFolders}</p>
      )}
    </div>
  );
  return (
    <EditDialog title={m.title} answer={answer}>
      <SideBySide result={result}>
        {Object.values(choices.stated).some(({ isShutOut }) => isShutOut) && (
          <Callout tone="warning">{m.starBlocksSite}</Callout>
        )}
        <Fieldset legend={m.purposes}>
          <p className={styles.note}>{m.intro}</p>
          <div className={styles.cards}>
            {AI_PURPOSES.map((purpose) => (
              <PurposeCard
                key={purpose}
                purpose={purpose}
                choices={choices}
                onChange={setMade}
                isUnfinished={unfinished.includes(purpose)}
                onUnfinished={(isSo) =>
                  setUnfinished([
                    ...unfinished.filter((other) => other !== purpose),
                    ...(isSo ? [purpose] : []),
                  ])
                }
              />
            ))}
          </div>
          <MoreNames choices={choices} onChange={setMade} />
        </Fieldset>
        <SignalChoices choices={choices} onChange={setMade} />
        <p className={styles.note}>{m.asOf(CATALOGUE_AS_OF)}</p>
        <Suspense>{shutOut.length > 0 && <RefuseButton agents={shutOut} />}</Suspense>
      </SideBySide>
    </EditDialog>
  );
}
