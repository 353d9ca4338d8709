import { commonMessages } from '../../i18n/common/index.ts';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { siteName } from '../../robots/typed/address.ts';
import { hasExampleSite } from '../../workspace/example.ts';
import { basePathOf } from '../../workspace/ownSite.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';

const hostOf = (origin: string): string => origin.replace(/^https?:\/\//, '');

/** Makes an address the workspace's site. URLs that it has from the earlier address stay in the tree. */
export function setSite(bench: Workbench, site: URL): void {
  const workspace = bench.workspace.getState();
  const { origin, basePath, includedOrigins, name, sources } = workspace;
  if (hasExampleSite(workspace)) return;
  updateWorkspace(bench, { basePath: basePathOf(site) });
  if (origin === site.origin) return;
  const hasUrls =
    origin !== '' && sources.some(({ summary }) => summary.lists.some((list) => list.origin === origin));
  const others = includedOrigins.filter((other) => other !== site.origin);
  updateWorkspace(bench, {
    origin: site.origin,
    includedOrigins: hasUrls ? [...others, origin] : others,
    name: name === hostOf(origin) ? site.host : name,
  });
  if (origin === '' || siteName(origin) === siteName(site.origin)) return;
  const run = (): void => updateWorkspace(bench, { origin, basePath, includedOrigins, name });
  void loadMessages(liveDialogMessages).then((m) =>
    notify(bench, {
      text: m.siteChanged(site.host),
      action: { label: messagesOf(commonMessages).undo, run },
    }),
  );
}
