import { Children, type ReactNode } from 'react';
import { PLATFORM_IDS, type PlatformId } from '../../generate/start/platformIds.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import { Callout } from '../kit/Callout.tsx';
import { Field } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Start.module.css';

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
    <div className={styles.progress}>
      <p role="status">{text}</p>
      <progress aria-label={text} />
      {children}
    </div>
  );
}

interface AddressFieldProps {
  readonly hint: string;
  readonly value: string;
  /** Whether the user has tried to go on with it. */
  readonly isRefused: boolean;
  readonly onChange: (address: string) => void;
}

export function AddressField({ hint, value, isRefused, onChange }: AddressFieldProps): ReactNode {
  const m = useMessages(startMessages);
  const site = siteUrl(value);
  const isInFolder = site !== null && !'/robots.txt'.startsWith(site.pathname);
  return (
    <div className="stack">
      <Field label={m.address} hint={hint}>
        <input
          autoFocus
          inputMode="url"
          autoComplete="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder={m.addressPlaceholder}
          aria-invalid={isRefused && !site}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      {isRefused && !site && <Callout tone="error">{m.notASite}</Callout>}
      {isInFolder && <Callout>{m.subPath(site.host)}</Callout>}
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
