import { FileUp, ListPlus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { TargetList } from '../../generate/removal/target.ts';
import { importMessages } from '../../i18n/import/index.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import { importRegister, importsOf } from '../../store/import/imports.ts';
import { takeFiles } from '../import/takeFiles.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';

/** Puts a file, or the pages that were typed, in the register. `pages` has those that it lacks. */
export function KeepList({ pages }: { readonly pages: TargetList['pages'] }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(removalMessages).register;
  const words = useMessages(importMessages);
  const isBusy = useSlice(importsOf, ({ running }) => running !== null);
  const failures = useSlice(importsOf, (imports) => imports.failures);
  const picker = useRef<HTMLInputElement>(null);

  function keep(): void {
    const rows = pages.map(({ url, reference }) => [url, reference].map(csvCell).join());
    void importRegister(bench, [new File([['URL,Reference', ...rows].join('\n')], m.listName(Date.now()))]);
  }

  return (
    <>
      <div className="cluster">
        <Button small icon={FileUp} disabled={isBusy} onClick={() => picker.current?.click()}>
          {m.chooseFile}
        </Button>
        {pages.length > 0 && (
          <Button small icon={ListPlus} disabled={isBusy} onClick={keep}>
            {m.keep(pages.length)}
          </Button>
        )}
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={(event) => void importRegister(bench, takeFiles(event))}
        />
      </div>
      {failures.map(({ name, failure }, at) => (
        <Callout key={at} tone="warning">
          {name}: {words.failure(failure)}
        </Callout>
      ))}
    </>
  );
}

function csvCell(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
