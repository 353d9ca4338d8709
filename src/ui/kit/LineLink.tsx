import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { goToLine } from '../../store/view.ts';
import { Button, type ButtonProps } from './Button.tsx';
import { useMessages } from './useMessages.ts';

export function LineLink({ line, ...rest }: { readonly line: number } & ButtonProps): ReactNode {
  const common = useMessages(commonMessages);
  return (
    <Button variant="link" small title={common.goToLine(line)} onClick={() => goToLine(line)} {...rest}>
      {common.line(line)}
    </Button>
  );
}
