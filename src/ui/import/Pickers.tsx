import { FileUp, FolderOpen, Globe, Radar } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { importFiles, importPickedFolder } from '../../store/import/imports.ts';
import { openDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AddUrls.module.css';
import { takeFiles } from './takeFiles.ts';

/** The drop itself is taken by the page, wherever it lands. */
function useIsDraggingFiles(): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener(
      'dragover',
      (event) => setDragging(event.dataTransfer?.types.includes('Files') ?? false),
      options,
    );
    addEventListener('dragleave', (event) => event.relatedTarget === null && setDragging(false), options);
    addEventListener('drop', () => setDragging(false), options);
    return () => listening.abort();
  }, []);
  return isDragging;
}

export function Pickers(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(addUrlsMessages);
  const isDragging = useIsDraggingFiles();
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  return (
    <div className={classes(styles.zone, isDragging && styles.over)}>
      <strong>{m.drop}</strong>
      <p className="muted">{m.formats}</p>
      <div className="cluster">
        <Button icon={FileUp} onClick={() => files.current?.click()}>
          {m.chooseFiles}
        </Button>
        <Button icon={FolderOpen} onClick={() => folder.current?.click()}>
          {m.chooseFolder}
        </Button>
        <Button icon={Globe} onClick={() => openDialog(bench.app, { kind: 'live' })}>
          {m.fromLiveSite}
        </Button>
        <Button icon={Radar} onClick={() => openDialog(bench.app, { kind: 'crawl' })}>
          {m.crawlSite}
        </Button>
      </div>
      <input
        ref={files}
        type="file"
        multiple
        hidden
        onChange={(event) => void importFiles(bench, takeFiles(event))}
      />
      <input
        ref={folder}
        type="file"
        hidden
        {...{ webkitdirectory: '' }}
        onChange={(event) => void importPickedFolder(bench, takeFiles(event))}
      />
    </div>
  );
}
