import type { ReactNode } from 'react';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { importsOf, readAgainAs } from '../../store/import/imports.ts';
import type { FileRequest } from '../../worker/importService.ts';
import { Button } from '../kit/Button.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';

interface ReadAsProps {
  readonly file: FileRequest;
  readonly isLog: boolean;
  /** The source that the file gave, if it gave one. */
  readonly id?: string;
}

/** Lets the user say that a file is not what Portero took it for. */
export function ReadAs({ file, isLog, id }: ReadAsProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(addUrlsMessages);
  const isBusy = useSlice(importsOf, ({ running }) => running !== null);
  const other = isLog ? 'list' : 'log';
  return (
    <div>
      <Button small variant="link" disabled={isBusy} onClick={() => void readAgainAs(bench, file, other, id)}>
        {m.readAs[other]}
      </Button>
    </div>
  );
}
