import type { ReactNode } from 'react';
import { ENGINES, type Engine, followersOf } from '../../generate/templates/oneEngine.ts';
import { templateMessages } from '../../i18n/templates/index.ts';
import { Field } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Templates.module.css';

interface EnginePickerProps {
  readonly engine: Engine;
  readonly onChange: (engine: Engine) => void;
}

export function EnginePicker({ engine, onChange }: EnginePickerProps): ReactNode {
  const m = useMessages(templateMessages);
  const notes = followersOf(engine).map(({ token, hasToken }) =>
    (hasToken ? m.namedFollower : m.unnamedFollower)(token, ENGINES[engine]),
  );
  return (
    <Field label={m.engine} hint={notes.join(' ')}>
      <select
        className={styles.engine}
        value={engine}
        onChange={(event) => onChange(event.target.value as Engine)}
      >
        {Object.entries(ENGINES).map(([name, token]) => (
          <option key={name} value={name}>
            {name} ({token})
          </option>
        ))}
      </select>
    </Field>
  );
}
