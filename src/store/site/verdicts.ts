import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import type { SiteVerdicts, Viewpoint } from '../../analysis/verdicts.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { slice } from '../app.ts';
import { Latest, type Lifetime } from '../lifetime.ts';
import { notify } from '../page/notices.ts';
import { messagesOf, usePreferences } from '../page/preferences.ts';
import { ask, crashesOf, follow, retryQuestions } from '../questions.ts';
import type { Workbench } from '../workbench.ts';

interface SiteState {
  /** Rises whenever something changes that the verdicts depend on. */
  readonly revision: number;
  readonly overview: SiteVerdicts | null;
  /** Whether `overview` is of an earlier revision. */
  readonly stale: boolean;
  /** By line number of `text`, the URLs that each rule decides; -1 for no count. Null with example paths. */
  readonly lineCounts: { readonly text: string; readonly urls: Int32Array } | null;
}

/** After this, the chosen crawler's counts are shown without waiting for the other groups'. */
const PATIENCE_MS = 250;
/** A worker that fails again this soon is not restarted until the next edit, or until the user asks. */
const RELAPSE_MS = 10_000;

export function viewpointOf(bench: Workbench): Viewpoint {
  return { agent: bench.workspace.getState().agent, word: messagesOf(treeMessages).exampleWord };
}

/** The verdicts on the site's URLs, kept up to date. */
export const siteOf = slice((bench: Workbench): StoreApi<SiteState> => {
  const { life, workspace } = bench;
  const { clock } = bench.app.env;
  const store = createStore<SiteState>(() => ({
    overview: null,
    lineCounts: null,
    revision: 0,
    stale: true,
  }));
  const failures = new Latest(life);
  let lastFaultAt = -Infinity;

  function countLines(turn: Lifetime): void {
    const { text, agent } = workspace.getState();
    const untilComplete = turn.child();
    const count = (groups: 'own' | 'all'): Promise<void> =>
      ask(bench, untilComplete, 'lineCounts', { agent, groups }, { precedence: 2 }).then(
        ({ value: urls }) => store.setState({ lineCounts: { text, urls } }),
        () => store.setState({ lineCounts: null }),
      );
    untilComplete.after(PATIENCE_MS, () => count('own'));
    void count('all').then(() => untilComplete.end());
  }

  function recover(): void {
    const { crashed, retry } = messagesOf(commonMessages);
    const { preview, restarted } = messagesOf(treeMessages);
    const run = (): void => retryQuestions(bench);
    const isRelapse = clock.now() - lastFaultAt < RELAPSE_MS;
    lastFaultAt = clock.now();
    if (isRelapse)
      return notify(
        { app: bench.app, life: failures.next() },
        { text: crashed(preview), tone: 'error', action: { label: retry, run } },
      );
    notify(bench, { text: restarted });
    run();
  }

  const refresh = follow(bench, life, 'verdicts', {
    args: () => viewpointOf(bench),
    onStale: () => store.setState(({ revision }) => ({ revision: revision + 1, stale: true })),
    onAnswer({ value: overview }, turn) {
      failures.cancel();
      store.setState({ overview, stale: false, ...(overview.isExample && { lineCounts: null }) });
      if (!overview.isExample) countLines(turn);
    },
    onFailure: recover,
  });
  life.watch(workspace, ({ agent }, previous) => agent !== previous.agent && refresh());
  life.watch(usePreferences, ({ language }, previous) => {
    if (language !== previous.language && store.getState().overview?.isExample) refresh();
  });
  life.watch(crashesOf(bench), recover);
  return store;
});
