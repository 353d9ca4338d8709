import type { ReactNode } from 'react';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import { basePathOf } from '../../workspace/ownSite.ts';
import { Callout } from '../kit/Callout.tsx';
import { Field } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';

interface AddressFieldProps {
  readonly label?: string;
  readonly hint?: string;
  readonly value: string;
  /** Whether the user has tried to go on with it. */
  readonly isRefused: boolean;
  /** Set where the address is only a page to start from, and not the site's home. */
  readonly isAnyPage?: boolean;
  readonly readOnly?: boolean;
  readonly onChange: (address: string) => void;
}

/** Where every dialog asks for the site. */
export function AddressField({
  label,
  hint,
  value,
  isRefused,
  isAnyPage,
  readOnly,
  onChange,
}: AddressFieldProps): ReactNode {
  const m = useMessages(liveDialogMessages);
  const site = siteUrl(value);
  const isInvalid = isRefused && !site;
  const folder = site && !isAnyPage ? basePathOf(site) : '/';
  return (
    <div className="stack">
      <Field label={label ?? m.address} hint={hint}>
        <input
          autoFocus
          inputMode="url"
          autoComplete="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder={m.addressPlaceholder}
          readOnly={readOnly}
          aria-invalid={isInvalid}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      {isInvalid && <Callout tone="error">{m.notASite}</Callout>}
      {site && folder !== '/' && <Callout>{m.inFolder(site.host, folder)}</Callout>}
    </div>
  );
}
