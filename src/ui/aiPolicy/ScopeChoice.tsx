import type { ReactNode } from 'react';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { Choice, Field } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Question } from '../ruleFromTree/EditDialog.tsx';
import styles from './AiPolicy.module.css';

/** The typed folders stay while the whole site is chosen. */
export interface ScopeInput {
  readonly isWholeSite: boolean;
  readonly folders: string;
}

interface ScopeChoiceProps {
  readonly input: ScopeInput;
  readonly error: string | null;
  readonly onChange: (input: ScopeInput) => void;
}

export function ScopeChoice({ input, error, onChange }: ScopeChoiceProps): ReactNode {
  const messages = useMessages(aiPolicyMessages);
  return (
    <Question legend={messages.where}>
      <div className={styles.row}>
        {[true, false].map((isWholeSite) => (
          <Choice
            key={String(isWholeSite)}
            type="radio"
            name="scope"
            label={isWholeSite ? messages.wholeSite : messages.chosenFolders}
            checked={input.isWholeSite === isWholeSite}
            onChange={() => onChange({ ...input, isWholeSite })}
          />
        ))}
      </div>
      {!input.isWholeSite && (
        <Field
          label={messages.folders}
          hint={
            <span id="ai-folders-hint" aria-live="polite">
              {error ?? messages.foldersHint}
            </span>
          }
        >
          <textarea
            className="mono"
            rows={3}
            spellCheck={false}
            autoCapitalize="none"
            aria-describedby="ai-folders-hint"
            aria-invalid={error !== null}
            value={input.folders}
            onChange={(event) => onChange({ ...input, folders: event.target.value })}
          />
        </Field>
      )}
    </Question>
  );
}
