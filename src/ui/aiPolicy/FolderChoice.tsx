import { type ReactNode, useId, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { type Folders, isWholeSite, readFolders, WHOLE_SITE } from '../../generate/aiPolicy/folders.ts';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { targetsMessages } from '../../i18n/targets/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { ownOrigins } from '../../workspace/ownSite.ts';
import { Field } from '../kit/Field.tsx';
import { Prose } from '../kit/Prose.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AiPolicy.module.css';

interface FolderChoiceProps {
  readonly folders: Folders;
  /** Null while what is typed names no folder, or something else too. */
  readonly onChange: (folders: Folders | null) => void;
}

/** Where one purpose's blocks apply. The typed folders stay while the whole site is chosen. */
export function FolderChoice({ folders, onChange }: FolderChoiceProps): ReactNode {
  const m = useMessages(aiPolicyMessages);
  const { faults } = useMessages(targetsMessages);
  const origins = useWorkspace(useShallow(ownOrigins));
  const hintId = useId();
  const [isEverywhere, setEverywhere] = useState(isWholeSite(folders));
  const [text, setText] = useState(isEverywhere ? '' : folders.map(readablePath).join('\n'));
  const [wrong] = readFolders(text, origins).rejected;

  function change(everywhere: boolean, typed: string): void {
    const read = readFolders(typed, origins);
    setEverywhere(everywhere);
    setText(typed);
    onChange(
      everywhere ? WHOLE_SITE : read.folders.length > 0 && read.rejected.length === 0 ? read.folders : null,
    );
  }

  const hint =
    wrong &&
    `${m.notAFolder(wrong.text.replaceAll('`', "'"))} ${wrong.fault ? faults[wrong.fault] : m.folderExample}`;
  return (
    <div className={styles.where}>
      <RadioGroup
        legend={m.where}
        layout="row"
        options={[true, false]}
        describe={(everywhere) => ({ label: everywhere ? m.wholeSite : m.chosenFolders })}
        selected={isEverywhere}
        onSelect={(everywhere) => change(everywhere, text)}
      />
      {!isEverywhere && (
        <Field
          label={m.folders}
          hint={
            <span id={hintId} aria-live="polite">
              <Prose text={hint ?? m.foldersHint} />
            </span>
          }
        >
          <textarea
            className="mono"
            rows={2}
            spellCheck={false}
            autoCapitalize="none"
            aria-describedby={hintId}
            aria-invalid={wrong !== undefined}
            value={text}
            onChange={(event) => change(false, event.target.value)}
          />
        </Field>
      )}
    </div>
  );
}
