import { Copy } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { editorMessages } from '../../i18n/editor/index.ts';
import { LINE_ENDINGS, type LineEnding } from '../../robots/lineEnding.ts';
import { sizeOf } from '../../robots/size.ts';
import { usePreferences } from '../../store/preferences.ts';
import { useSettledFile } from '../../store/settledFile.ts';
import { setLineEnding } from '../../store/text.ts';
import { copyText, robotsText } from '../../store/transfer.ts';
import { useWorkspace } from '../../store/workspace.ts';
import { Button } from '../kit/Button.tsx';
import { Menu } from '../kit/Menu.tsx';
import { PaneHeader } from '../kit/PaneHeader.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { mountEditor } from './mountEditor.ts';
import styles from './TextPane.module.css';

const ENDINGS = Object.keys(LINE_ENDINGS) as LineEnding[];

function FileFacts(): ReactNode {
  const common = useMessages(commonMessages);
  const m = useMessages(editorMessages);
  const size = useSettledFile(({ file }) => sizeOf(file));
  const lineEnding = useWorkspace((workspace) => workspace.lineEnding);
  const items = ENDINGS.map((ending) => ({
    label: m.ending[ending],
    checked: ending === lineEnding,
    run: () => setLineEnding(ending),
  }));
  return (
    <>
      <span className={styles.facts}>{common.bytes(size)} · UTF-8</span>
      <Menu
        small
        variant="quiet"
        className="muted"
        title={m.endings}
        label={m.endings}
        sections={[{ title: m.endings, items }]}
      >
        {lineEnding}
      </Menu>
    </>
  );
}

export function TextPane(): ReactNode {
  const common = useMessages(commonMessages);
  const host = useRef<HTMLDivElement>(null);
  const opening = useWorkspace((workspace) => workspace.opening);
  const language = usePreferences((preferences) => preferences.language);
  useEffect(() => mountEditor(host.current as HTMLElement, opening, language), [opening, language]);
  return (
    <>
      <PaneHeader pane="text">
        <FileFacts />
        <Button small icon={Copy} onClick={() => void copyText(robotsText())}>
          {common.copy}
        </Button>
      </PaneHeader>
      <div ref={host} className={styles.editor} />
    </>
  );
}
