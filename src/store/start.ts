import { type App, createApp } from './app.ts';
import type { Env } from './env.ts';
import { followExample } from './file/example.ts';
import { followOpenedFile } from './file/openedFile.ts';
import { problemsOf } from './file/problems.ts';
import { followAddress, openFirstWorkspace } from './opening/address.ts';
import { notifyFault } from './page/notices.ts';
import { hasUnreadAddress, startAddressBar } from './saving/addressBar.ts';
import { startAutosave } from './saving/autosave.ts';
import { openExample } from './saving/workspaces.ts';
import { revealSelections } from './site/picking.ts';
import { siteOf } from './site/verdicts.ts';
import type { Workbench } from './workbench.ts';

/** What runs for each workspace from the moment it opens. Any other slice waits for its first use. */
const ALWAYS_RUNNING: readonly ((bench: Workbench) => unknown)[] = [
  startAutosave,
  startAddressBar,
  followExample,
  followOpenedFile,
  siteOf,
  problemsOf,
  revealSelections,
];

/** Wires the app, and puts the first workspace on screen. Ending the app's `life` undoes all of it. */
export async function startApp(env: Env): Promise<App> {
  const app = createApp(env);
  const report = (error: unknown): void => notifyFault(app, error);
  app.life.watch(app.onScreen, (bench) => {
    if (bench) for (const start of ALWAYS_RUNNING) start(bench);
  });

  await openFirstWorkspace(app).catch(report);
  if (!app.onScreen.getState()) await openExample(app);
  app.life.onEnd(env.tab.onNavigate(() => void followAddress(app).catch(report)));
  if (hasUnreadAddress(app)) await followAddress(app).catch(report);
  return app;
}
