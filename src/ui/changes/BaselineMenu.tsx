import { ChevronDown, ClipboardPaste, FileText, FolderOpen, History } from 'lucide-react';
import { type ReactNode, Suspense, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { changesMessages } from '../../i18n/changes/index.ts';
import { versionsMessages } from '../../i18n/versions/index.ts';
import { setBaseline, setBaselineFromFile } from '../../store/file/baseline.ts';
import { openDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';

const PasteBaselineDialog = lazy(() => import('./PasteBaselineDialog.tsx'));

export function BaselineMenu({ isUnchanged }: { readonly isUnchanged: boolean }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(changesMessages).baseline;
  const versions = useMessages(versionsMessages);
  const menuId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [isPasting, setPasting] = useState(false);
  const items = [
    {
      label: m.current,
      icon: FileText,
      disabled: isUnchanged,
      run: () => setBaseline(bench, bench.workspace.getState()),
    },
    { label: m.file, icon: FolderOpen, run: () => picker.current?.click() },
    { label: m.paste, icon: ClipboardPaste, run: () => setPasting(true) },
  ];

  /** The dialog does not give the focus back by itself the first time that it closes on a new baseline. */
  function endPasting(): void {
    flushSync(() => setPasting(false));
    document.getElementById(menuId)?.focus();
  }

  function takeFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void setBaselineFromFile(bench, file);
    input.value = '';
  }

  return (
    <>
      <Button
        small
        variant="quiet"
        icon={History}
        onClick={() => openDialog(bench.app, { kind: 'versions' })}
      >
        {versions.title}
      </Button>
      <Menu id={menuId} small variant="quiet" label={m.menu} sections={[{ items }]}>
        {m.menu}
        <ChevronDown size={14} aria-hidden />
      </Menu>
      <input ref={picker} type="file" hidden onChange={(event) => takeFile(event.currentTarget)} />
      <Suspense>{isPasting && <PasteBaselineDialog onClose={endPasting} />}</Suspense>
    </>
  );
}
