import type { ReactNode } from 'react';
import { builderMessages } from '../../i18n/builder/index.ts';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useMessages } from '../kit/useMessages.ts';

interface BlockOrAllowProps {
  readonly allow: boolean;
  readonly onChange: (allow: boolean) => void;
}

export function BlockOrAllow({ allow, onChange }: BlockOrAllowProps): ReactNode {
  const m = useMessages(builderMessages);
  return (
    <RadioGroup
      legend={m.blockOrAllow}
      layout="row"
      options={[false, true]}
      describe={(allows) => ({ label: allows ? m.allow : m.block })}
      selected={allow}
      onSelect={onChange}
    />
  );
}
