import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { type Filter, NO_FILTER } from '../../site/tree/filter.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import type { Workbench } from '../workbench.ts';
import { askSite } from './siteWorker.ts';
import { currentRevision } from './verdicts.ts';

/** An export that takes longer says that it is under way. */
const QUIET_MS = 400;

export async function exportVerdicts(
  bench: Workbench,
  agents: readonly string[],
  filter: Filter = NO_FILTER,
): Promise<void> {
  const { indexable, allowed, blocked, error, redirect, noindex, canonicalised, unknown } =
    messagesOf(commonMessages);
  const answers = { indexable, allowed, blocked, error, redirect, noindex, canonicalised, unknown };
  const { csvHeadings: headings, csvName, exporting } = messagesOf(treeMessages);
  const { csv: extra } = await loadMessages(
    (await import('../../i18n/traffic/tree/index.ts')).weightsMessages,
  );
  const working = bench.life.child();
  working.after(QUIET_MS, () => notify({ app: bench.app, life: working }, { text: exporting, stays: true }));
  const csv = await askSite(bench, (site) =>
    site.csv(currentRevision(bench), agents, filter, { headings, extra, ...answers }),
  );
  working.end();
  if (csv) bench.app.env.download(csvName, csv);
}
