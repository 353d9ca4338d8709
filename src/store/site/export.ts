import type { ArgsOf } from '../../analysis/questions.ts';
import type { TableView } from '../../analysis/table.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { weightsMessages } from '../../i18n/traffic/tree/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import type { AnswerWords } from '../../site/pages/indexability.ts';
import type { Filter } from '../../site/tree/filter.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import { ask, orOfferRetry } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { siteOf, viewpointOf } from './verdicts.ts';

/** An export that takes longer says that it is under way. */
const QUIET_MS = 400;

function answerWords(): AnswerWords {
  const { indexable, allowed, blocked, error, redirect, noindex, canonicalised, unknown } =
    messagesOf(commonMessages);
  return { indexable, allowed, blocked, error, redirect, noindex, canonicalised, unknown };
}

function downloadCsv<Id extends 'csv' | 'tableCsv'>(
  bench: Workbench,
  id: Id,
  wanted: ArgsOf<Id>,
): Promise<void> {
  const { csvName, exporting } = messagesOf(treeMessages);
  return orOfferRetry(bench, async () => {
    const working = bench.life.child();
    working.after(QUIET_MS, () =>
      notify({ app: bench.app, life: working }, { text: exporting, stays: true }),
    );
    const { value } = await ask(bench, working, id, wanted).finally(() => working.end());
    bench.app.env.download(csvName, value as Blob);
  });
}

/** The tree's URLs, with the line and rule that decide each. */
export async function exportVerdicts(bench: Workbench, filter: Filter): Promise<void> {
  const { csvHeadings, exampleUrl } = messagesOf(treeMessages);
  const headings = siteOf(bench).getState().overview?.isExample
    ? csvHeadings.with(0, exampleUrl)
    : csvHeadings;
  const csvWords = { headings, extra: (await loadMessages(weightsMessages)).csv, ...answerWords() };
  const viewpoint = viewpointOf(bench);
  await downloadCsv(bench, 'csv', { ...viewpoint, agents: [viewpoint.agent], filter, csvWords });
}

export function exportTable(bench: Workbench, view: TableView, headings: readonly string[]): Promise<void> {
  return downloadCsv(bench, 'tableCsv', { ...view, headings, answers: answerWords() });
}
