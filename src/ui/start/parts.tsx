import { Children, type ReactNode } from 'react';
import { PLATFORM_IDS, type PlatformId } from '../../generate/start/platformIds.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { Field } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Start.module.css';

/** As a `ref`, for a dialog's step that replaces the one which had the focus. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** Numbers its children. */
export function Steps({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <ol className={styles.steps}>
      {Children.toArray(children).map((step, index) => (
        <li key={index}>
          <div>{step}</div>
        </li>
      ))}
    </ol>
  );
}

export function Progress({
  text,
  children,
}: {
  readonly text: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <div ref={takeFocus} tabIndex={-1} className={styles.progress}>
      <p role="status">{text}</p>
      <progress aria-label={text} />
      {children}
    </div>
  );
}

interface PlatformFieldProps {
  readonly label: string;
  readonly value: PlatformId | '';
  readonly onChange: (platform: PlatformId | '') => void;
}

export function PlatformField({ label, value, onChange }: PlatformFieldProps): ReactNode {
  const m = useMessages(startMessages);
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(event.target.value as PlatformId | '')}>
        <option value="">{m.notSure}</option>
        {PLATFORM_IDS.map((id) => (
          <option key={id} value={id}>
            {m.platforms[id]}
          </option>
        ))}
      </select>
    </Field>
  );
}
