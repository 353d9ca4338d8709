import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { notifyFault } from './store/notices.ts';
import { startOffline } from './store/offline.ts';
import { startPreferences } from './store/preferences.ts';
import { startWorkspaces } from './store/start.ts';
import { App } from './ui/shell/App.tsx';

async function start(): Promise<void> {
  addEventListener('unhandledrejection', (event) => notifyFault(event.reason));
  await startPreferences();
  await startWorkspaces().catch(notifyFault);
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  startOffline();
}

void start();
