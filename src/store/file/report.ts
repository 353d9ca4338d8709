import { reportMessages } from '../../i18n/report/index.ts';
import { MOST, type Report } from '../../report/report.ts';
import { withLineEnding } from '../../robots/lineEnding.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, usePreferences } from '../page/preferences.ts';
import { askSite } from '../site/siteWorker.ts';
import type { Workbench } from '../workbench.ts';
import { openWorker } from '../workers.ts';
import { askChecks } from './checkResults.ts';
import { robotsText } from './transfer.ts';

/** A report that takes longer says that it is under way. */
const QUIET_MS = 400;

/** The workspace as it stands now. Null when the site's worker gave no answer. */
async function reportOf(bench: Workbench, m: typeof reportMessages.en): Promise<Report | null> {
  const { name, text, lineEnding, origin, baseline, liveSince, mutedProblems } = bench.workspace.getState();
  const file = { name: m.inEditor, text: robotsText(bench) };
  const [facts, checks] = await Promise.all([
    askSite(bench, (site) => site.reportFacts({ text, lineEnding, origin, baseline, liveSince })),
    askChecks(bench, 'report checks', MOST.checkedUrls),
  ]);
  if (!facts || !checks) return null;
  const problems = facts.problems.filter(({ id }) => !mutedProblems.includes(id));
  return {
    date: bench.app.env.clock.now(),
    site: origin || name,
    file,
    problems,
    mutedProblems: facts.problems.length - problems.length,
    changes: facts.changes && {
      ...facts.changes,
      baseline: { name: m.earlierVersion, text: withLineEnding(baseline.text, baseline.lineEnding) },
    },
    checks,
    traffic: facts.traffic,
  };
}

const underWay = new WeakSet<Workbench>();

export async function downloadReport(bench: Workbench): Promise<void> {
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
    const page =
      report &&
      (await openWorker({ app: bench.app, life: working }, 'report')
        .ask(working, (service) => service.render(report, language))
        .catch(() => null));
    if (!report || !page) return notify(bench, { text: m.failed, tone: 'error' });
    // Swedish writes a local day as 2026-12-01.
    const day = new Date(report.date).toLocaleDateString('sv');
    bench.app.env.download(`${m.fileName}-${day}.html`, page);
  } finally {
    working.end();
    underWay.delete(bench);
  }
}
