import { type ReactNode, Suspense, useEffect } from 'react';
import { shellMessages } from '../../i18n/shell/index.ts';
import { isExample } from '../../workspace/example.ts';
import { Boundary } from '../kit/Boundary.tsx';
import { lazy } from '../kit/lazy.tsx';
import { ignoreSecondClicks } from '../kit/secondClick.ts';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Banner } from '../start/Banner.tsx';
import styles from './App.module.css';
import { Dialogs } from './Dialogs.tsx';
import { DropAnywhere } from './DropAnywhere.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { Panes } from './Panes.tsx';
import { handlePaste, handleShortcut } from './shortcuts.ts';

const SourceBar = lazy(() => import('../next/SourceBar.tsx'));

export function App(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(shellMessages);
  const name = useWorkspace((workspace) => (isExample(workspace) ? null : workspace.name));
  const generator = useWorkspace((workspace) => workspace.generator);
  useEffect(() => {
    document.title = name === null ? m.title : `${name} · ${m.title}`;
  }, [name, m]);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => handleShortcut(bench, event), { signal: listening.signal });
    addEventListener('paste', (event) => handlePaste(bench, event), { signal: listening.signal });
    return () => listening.abort();
  }, [bench]);
  useEffect(() => {
    const listening = new AbortController();
    ignoreSecondClicks(listening.signal);
    return () => listening.abort();
  }, []);
  return (
    <div className={styles.app}>
      <Boundary name={m.toolbar}>
        <Header />
        <Banner />
        <Suspense>{generator && <SourceBar key={bench.key} generator={generator} />}</Suspense>
      </Boundary>
      <Panes />
      <Dialogs />
      <DropAnywhere />
      <Notices />
    </div>
  );
}
