import { reportMessages } from '../../i18n/report/index.ts';
import { MOST, type Report } from '../../report/report.ts';
import { withLineEnding } from '../../robots/lineEnding.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, usePreferences } from '../page/preferences.ts';
import { ask, orOfferRetry } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { openWorker } from '../workers.ts';
import { robotsText } from './transfer.ts';

/** A report that takes longer says that it is under way. */
const QUIET_MS = 400;

/** The workspace as it stands now. */
async function reportOf(bench: Workbench, m: typeof reportMessages.en): Promise<Report> {
  const { name, origin, baseline } = bench.workspace.getState();
  const file = { name: m.inEditor, text: robotsText(bench) };
  const { value, gaps } = await ask(bench, bench.life, 'report', { mostFindings: MOST.checkedUrls });
  return {
    date: bench.app.env.clock.now(),
    site: origin || name,
    file,
    baseline: { name: m.earlierVersion, text: withLineEnding(baseline.text, baseline.lineEnding) },
    ...value,
    gaps,
  };
}

const underWay = new WeakSet<Workbench>();

export const downloadReport = (bench: Workbench): Promise<void> =>
  orOfferRetry(bench, () => writeReport(bench));

async function writeReport(bench: Workbench): Promise<void> {
  const m = await loadMessages(reportMessages);
  if (underWay.has(bench)) return;
  underWay.add(bench);
  const working = bench.life.child();
  working.after(QUIET_MS, () =>
    notify({ app: bench.app, life: working }, { text: m.preparing, stays: true }),
  );
  try {
    const report = await reportOf(bench, m);
    const { language } = usePreferences.getState();
    const writer = openWorker({ app: bench.app, life: working }, 'report');
    const page = await writer.ask(working, (service) => service.render(report, language));
    // Swedish writes a local day as 2026-12-01.
    const day = new Date(report.date).toLocaleDateString('sv');
    bench.app.env.download(`${m.fileName}-${day}.html`, page);
  } finally {
    working.end();
    underWay.delete(bench);
  }
}
