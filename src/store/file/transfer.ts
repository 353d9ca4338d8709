import { commonMessages } from '../../i18n/common/index.ts';
import { filesMessages } from '../../i18n/files/index.ts';
import type { Problem } from '../../lint/problem.ts';
import { withLineEnding } from '../../robots/lineEnding.ts';
import { writeProject } from '../../workspace/projectFile.ts';
import type { App } from '../app.ts';
import { notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import { openDialog, showPanel, viewOf } from '../page/view.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace } from '../workbench.ts';
import { needsDownloadWarning } from './downloadWarning.ts';
import { recordVersion } from './history.ts';
import { nextStepOf } from './nextStep.ts';
import { problemsOf } from './problems.ts';

export async function copyText(app: App, text: string): Promise<void> {
  const { copied, copyFailed } = messagesOf(commonMessages);
  notify(app, (await app.env.copy(text)) ? { text: copied } : { text: copyFailed, tone: 'error' });
}

/** The file as it leaves Portero: with its own line ends and no byte-order mark. */
export function robotsText(bench: Workbench): string {
  const { text, lineEnding } = bench.workspace.getState();
  return withLineEnding(text.replace(/^\ufeff+/, ''), lineEnding);
}

/** How many errors the downloaded file has. It is saved as UTF-8, which mends one. */
export function errorsIn({ problems }: { readonly problems: readonly Problem[] }): number {
  return problems.filter(({ id, severity }) => severity === 'error' && id !== 'not-utf8').length;
}

/** A workspace's first download is followed by the steps to publish it. Later ones only offer them. */
export function downloadRobots(bench: Workbench): void {
  const { app } = bench;
  const workspace = bench.workspace.getState();
  if (workspace.generator) return openDialog(app, { kind: 'nextSource' });
  app.env.download('robots.txt', robotsText(bench));
  updateWorkspace(bench, { encoding: 'utf-8' });
  recordVersion(bench, workspace, 'downloaded');
  nextStepOf(bench).setState(null);
  const showSteps = (): void => openDialog(app, { kind: 'publish' });
  const isFirst = !workspace.versions.some(({ dates }) => dates.downloaded);
  if (isFirst || viewOf(app).getState().dialog?.kind === 'publish') return showSteps();

  const m = messagesOf(filesMessages);
  const errors = errorsIn(problemsOf(bench).getState());
  notify(bench, {
    text: errors === 0 ? m.downloaded : `${m.downloaded} ${m.hasErrors(errors)}`,
    action:
      errors === 0
        ? { label: messagesOf(commonMessages).publish, run: showSteps }
        : { label: m.seeProblems, run: () => showPanel(app, 'problems') },
  });
}

export function downloadProject(bench: Workbench): void {
  const workspace = bench.workspace.getState();
  const stem = workspace.name.replace(/[^\p{L}\p{N}.-]+/gu, '-') || 'workspace';
  bench.app.env.download(`${stem}.portero.json`, writeProject(workspace));
}

/** Downloads the file, after a warning if it would do harm. */
export function requestDownload(bench: Workbench): void {
  void needsDownloadWarning(bench).then((isNeeded) =>
    isNeeded ? openDialog(bench.app, { kind: 'downloadWarning' }) : downloadRobots(bench),
  );
}
