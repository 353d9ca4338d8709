import type { ReactNode } from 'react';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { Field } from '../kit/Field.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useMessages } from '../kit/useMessages.ts';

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
    <div className="stack">
      <RadioGroup
        legend={messages.where}
        layout="row"
        options={[true, false]}
        describe={(isWholeSite) => ({ label: isWholeSite ? messages.wholeSite : messages.chosenFolders })}
        selected={input.isWholeSite}
        onSelect={(isWholeSite) => onChange({ ...input, isWholeSite })}
      />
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
    </div>
  );
}
