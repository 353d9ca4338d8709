import type { ReactNode } from 'react';
import { TRAINING_PREFERENCE } from '../../crawlers/data/ai.ts';
import { isRefused, withScope } from '../../generate/aiPolicy/aiPolicy.ts';
import { SIGNALS, type Signal } from '../../generate/aiPolicy/subjects.ts';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { FIELD_NAMES } from '../../robots/fields.ts';
import { Choice, Fieldset } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AiPolicy.module.css';
import type { PolicyControlProps } from './PurposeCard.tsx';

export function SignalChoices({ policy, scope, onChange }: PolicyControlProps): ReactNode {
  const messages = useMessages(aiPolicyMessages);
  const format = (
    name: string,
    status: string,
    signals: readonly Pick<Signal, 'id' | 'purpose'>[],
  ): ReactNode => (
    <fieldset key={name} className={styles.format}>
      <legend>
        <code>{name}</code> <span className={styles.note}>{status}</span>
      </legend>
      {signals.map(({ id, purpose }) => (
        <Choice
          key={id}
          type="checkbox"
          label={messages.refusal[purpose]}
          checked={isRefused(policy, id)}
          onChange={(event) => onChange(withScope(policy, [id], event.target.checked ? scope : []))}
        />
      ))}
    </fieldset>
  );
  return (
    <Fieldset legend={messages.signals}>
      <p className={styles.note}>{messages.signalsHint}</p>
      {format(TRAINING_PREFERENCE, messages.preference, [
        { id: TRAINING_PREFERENCE, purpose: 'ai-training' },
      ])}
      {(['content-signal', 'content-usage'] as const).map((field) =>
        format(
          FIELD_NAMES[field],
          messages.field[field],
          SIGNALS.filter((signal) => signal.field === field),
        ),
      )}
    </Fieldset>
  );
}
