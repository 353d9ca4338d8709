import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { type Filter, NO_FILTER } from '../../site/tree/filter.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import { ask, orOfferRetry } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { viewpointOf } from './verdicts.ts';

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
  await orOfferRetry(bench, async () => {
    const working = bench.life.child();
    working.after(QUIET_MS, () =>
      notify({ app: bench.app, life: working }, { text: exporting, stays: true }),
    );
    const wanted = { ...viewpointOf(bench), agents, filter, csvWords: { headings, extra, ...answers } };
    const { value } = await ask(bench, working, 'csv', wanted).finally(() => working.end());
    bench.app.env.download(csvName, value);
  });
}
