import { Copy } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { editorMessages } from '../../i18n/editor/index.ts';
import { LINE_ENDINGS, type LineEnding } from '../../robots/lineEnding.ts';
import { sizeOf } from '../../robots/size.ts';
import { requestCopy } from '../../store/file/copy.ts';
import { settledFileOf } from '../../store/file/settledFile.ts';
import { setLineEnding } from '../../store/file/text.ts';
import { usePreferences } from '../../store/page/preferences.ts';
import { Button } from '../kit/Button.tsx';
import { PaneHeader } from '../kit/PaneHeader.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { mountEditor } from './mountEditor.ts';
import styles from './TextPane.module.css';

const ENDINGS = Object.keys(LINE_ENDINGS) as LineEnding[];

function Header(): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(editorMessages);
  const size = useSlice(settledFileOf, ({ file }) => sizeOf(file));
  const lineEnding = useWorkspace((workspace) => workspace.lineEnding);
  const items = ENDINGS.map((ending) => ({
    label: m.ending[ending],
    checked: ending === lineEnding,
    run: () => setLineEnding(bench, ending),
  }));
  const sections = [{ title: m.savedAs(common.bytes(size)), items }];
  return (
    <PaneHeader pane="text" menu={{ label: m.menu, sections }}>
      <Button small icon={Copy} onClick={() => void requestCopy(bench)}>
        {common.copy}
      </Button>
    </PaneHeader>
  );
}

export function TextPane(): ReactNode {
  const bench = useWorkbench();
  const host = useRef<HTMLDivElement>(null);
  const language = usePreferences((preferences) => preferences.language);
  useEffect(() => mountEditor(bench, host.current as HTMLElement, language), [bench, language]);
  return (
    <>
      <Header />
      <div ref={host} className={styles.editor} />
    </>
  );
}
