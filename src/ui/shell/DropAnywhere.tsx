import { type ReactNode, useEffect, useState } from 'react';
import { shellMessages } from '../../i18n/shell/index.ts';
import { receiveDrop } from '../../store/receive.ts';
import { useView } from '../../store/view.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './App.module.css';

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
/** That dialog has a drop zone of its own to light up. */
const isAddingUrls = (): boolean => useView.getState().dialog?.kind === 'addUrls';

/** Takes files dropped anywhere on the page, before the text editor can paste them in. */
export function DropAnywhere(): ReactNode {
  const m = useMessages(shellMessages);
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onDragOver = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(!isAddingUrls());
    };
    const onDrop = (event: DragEvent): void => {
      setOver(false);
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      void receiveDrop(event.dataTransfer);
    };
    addEventListener('dragover', onDragOver, options);
    addEventListener('dragleave', (event) => event.relatedTarget === null && setOver(false), options);
    addEventListener('drop', onDrop, options);
    return () => listening.abort();
  }, []);
  return isOver && <div className={styles.drop}>{m.dropHere}</div>;
}
