import { mainOrigin } from '../../site/import/origins.ts';
import { newId, type PackedSource, type SourceFormat } from '../../site/sources/source.ts';
import { isExample, isLesson, withoutExampleSite } from '../../workspace/example.ts';
import { recordOf } from '../../workspace/storage.ts';
import { newWorkspace } from '../../workspace/workspace.ts';
import { followWorkspace } from '../saving/follow.ts';
import { freeName, publishRecord, storedRecords } from '../saving/records.ts';
import { reportStorageFault } from '../saving/status.ts';
import type { Workbench } from '../workbench.ts';

/** Someone who types a few URLs into the example wants to see what its rules make of them. */
const FOR_TRYING: readonly SourceFormat[] = ['typed', 'list'];

/**
 * Made-up rules must not judge a real site. So before one joins the example or a lesson, the workbench becomes the
 * user's own, with no file yet. What they had made of the example stays in their list.
 */
export async function leaveExampleFor(bench: Workbench, arriving: readonly PackedSource[]): Promise<void> {
  const { app, life } = bench;
  const summaries = arriving.map(({ summary }) => summary);
  const site = summaries.find(({ format }) => !FOR_TRYING.includes(format));
  const isMadeUp = isExample(bench.workspace.getState()) || isLesson(bench.workspace.getState());
  if (!site || !isMadeUp) return;
  const records = await life.unlessOver(storedRecords(app));
  const madeUp = bench.workspace.getState();
  const { text, baseline, checks, humans } = madeUp;
  if (text !== baseline.text || checks.length + Object.values(humans).flat().length > 0) {
    await life.unlessOver(
      publishRecord(app, recordOf(newId(), 0, madeUp), madeUp.sources).catch((error: unknown) =>
        reportStorageFault(app, error),
      ),
    );
  }
  const wanted = mainOrigin(summaries).replace(/^https?:\/\//, '') || site.name;
  const name = freeName(
    wanted,
    records.map(({ settings }) => settings.name),
  );
  followWorkspace(
    bench,
    newWorkspace({ name, agent: madeUp.agent, sources: withoutExampleSite(madeUp).sources }),
  );
}
