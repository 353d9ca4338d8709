import { redoDepth, undoDepth } from '@codemirror/commands';
import {
  ChevronDown,
  Download,
  FolderOpen,
  Link2,
  Menu as MenuIcon,
  Redo2,
  Save,
  Settings2,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { shellMessages } from '../../i18n/shell/index.ts';
import { openedFileOf, requestSave } from '../../store/file/openedFile.ts';
import { redoText, undoText } from '../../store/file/text.ts';
import { openDialog } from '../../store/page/view.ts';
import { saveStatusOf } from '../../store/saving/status.ts';
import { isExample } from '../../workspace/example.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Menu } from '../kit/Menu.tsx';
import { useAppSlice, useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Header.module.css';
import { useHeaderMenus } from './useHeaderMenus.ts';
import { useIsWide } from './useIsWide.ts';

function SaveStatus(): ReactNode {
  const m = useMessages(shellMessages);
  const status = useAppSlice(saveStatusOf, (state) => state.status);
  const failed = status !== 'saved' && status !== 'saving';
  const file = useSlice(openedFileOf, (opened) => opened);
  const isOnDisk = useWorkspace(({ text }) => text === (file?.savedText ?? text));
  return (
    <span className={classes(styles.status, failed && styles.failed)}>
      {file && !failed ? m.onDisk(file.name, isOnDisk) : m.saveStatus[status]}
    </span>
  );
}

function SaveButton({ className }: { readonly className?: string | undefined }): ReactNode {
  const bench = useWorkbench();
  const { download } = useMessages(commonMessages);
  const { save } = useMessages(shellMessages);
  const hasFile = useSlice(openedFileOf, (file) => file !== null);
  // On the example, the one button that stands out is the one that leaves it.
  const look = useWorkspace(isExample) ? 'default' : 'primary';
  return (
    <Button
      variant={look}
      icon={hasFile ? Save : Download}
      className={className}
      onClick={() => void requestSave(bench)}
    >
      <span>{hasFile ? save : download}</span>
    </Button>
  );
}

function History(): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const canUndo = useWorkspace(({ editor }) => undoDepth(editor) > 0);
  const canRedo = useWorkspace(({ editor }) => redoDepth(editor) > 0);
  return (
    <>
      <IconButton
        data-repeats
        icon={Undo2}
        label={common.undo}
        aria-disabled={!canUndo}
        onClick={() => undoText(bench)}
      />
      <IconButton
        data-repeats
        icon={Redo2}
        label={common.redo}
        aria-disabled={!canRedo}
        onClick={() => redoText(bench)}
      />
    </>
  );
}

export function Header(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(shellMessages);
  const name = useWorkspace((workspace) => workspace.name);
  const isWide = useIsWide();
  const menus = useHeaderMenus();
  return (
    <header className={styles.header}>
      <h1>
        <img src="icon.svg" alt="" width={22} height={22} />
        <span>Portero</span>
      </h1>
      <Button
        className={styles.workspace}
        aria-label={m.workspace(name)}
        aria-haspopup="dialog"
        onClick={() => openDialog(bench.app, { kind: 'workspaces' })}
      >
        <span>{name}</span>
        <ChevronDown size={14} aria-hidden />
      </Button>
      <SaveStatus />
      <span className={styles.spacer} />
      <History />
      {isWide ? (
        <>
          <Button variant="quiet" onClick={() => openDialog(bench.app, { kind: 'guide' })}>
            {m.guide}
          </Button>
          <Button variant="quiet" onClick={() => openDialog(bench.app, { kind: 'templates' })}>
            {m.templates}
          </Button>
          <Menu variant="quiet" label={m.tools} sections={menus.tools}>
            {m.tools}
            <ChevronDown size={14} aria-hidden />
          </Menu>
          <Menu icon={Settings2} label={m.settings} sections={menus.settings} />
          <Button icon={FolderOpen} onClick={() => openDialog(bench.app, { kind: 'open' })}>
            {m.open}
          </Button>
          <Button icon={Link2} onClick={() => openDialog(bench.app, { kind: 'share' })}>
            {m.share}
          </Button>
          <SaveButton />
        </>
      ) : (
        <>
          <Menu icon={MenuIcon} label={m.menu} sections={menus.narrow} />
          <IconButton
            icon={FolderOpen}
            label={m.open}
            onClick={() => openDialog(bench.app, { kind: 'open' })}
          />
          <SaveButton className={styles.download} />
        </>
      )}
    </header>
  );
}
