import { type ReactNode, useId, useState } from 'react';
import { addedNames } from '../../generate/aiPolicy/choices.ts';
import { readNames } from '../../generate/aiPolicy/names.ts';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { blockOrAllowMessages } from '../../i18n/blockOrAllow/index.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { Callout } from '../kit/Callout.tsx';
import { Field } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AiPolicy.module.css';
import type { ChoicesProps } from './PurposeCard.tsx';

/** Crawlers to block by name. It starts with those that the policy has and no switch stands for. */
export function MoreNames({ choices, onChange }: ChoicesProps): ReactNode {
  const m = useMessages(aiPolicyMessages).names;
  const { some } = useMessages(blockOrAllowMessages);
  const hintId = useId();
  const [stated] = useState(() => addedNames(choices.stated).join('\n'));
  const [text, setText] = useState(stated);
  const rejected = [...groupBy(readNames(text).rejected, ({ fault }) => fault)];
  return (
    <details className={styles.overrides} open={stated !== ''}>
      <summary>{m.summary}</summary>
      <div className={styles.where}>
        <Field label={m.label} hint={<span id={hintId}>{m.hint}</span>}>
          <textarea
            className="mono"
            rows={3}
            spellCheck={false}
            autoCapitalize="none"
            aria-describedby={hintId}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
              onChange({ ...choices, named: readNames(target.value).tokens });
            }}
          />
        </Field>
        {rejected.length > 0 && (
          <Callout tone="warning">
            {rejected.map(([fault, names]) => (
              <p key={fault}>
                {m.leftOut(some(names.map(({ name }) => name.slice(0, 40))))} {m.fault[fault]}
              </p>
            ))}
          </Callout>
        )}
      </div>
    </details>
  );
}
