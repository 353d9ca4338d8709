import type { ReactNode } from 'react';
import { guideMessages } from '../../i18n/guide/index.ts';
import { Field } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Guide.module.css';

interface ExampleFieldProps {
  readonly text: string;
  readonly leastRows: number;
  readonly onChange: (text: string) => void;
}

/** It grows instead of scrolling and never wraps, so the numbers stay beside their lines. */
export function ExampleField({ text, leastRows, onChange }: ExampleFieldProps): ReactNode {
  const m = useMessages(guideMessages);
  const numbers = text.split('\n').map((_, index) => index + 1);
  return (
    <Field label={m.example} hint={m.exampleHint}>
      <span className={styles.editor}>
        <span aria-hidden className={styles.gutter}>
          {numbers.join('\n')}
        </span>
        <textarea
          rows={Math.max(leastRows, numbers.length)}
          wrap="off"
          value={text}
          placeholder={m.emptyFile}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={(event) => onChange(event.target.value)}
        />
      </span>
    </Field>
  );
}
