import type { Risks } from '../../analysis/risks.ts';
import { exampleLinesIn } from '../../workspace/example.ts';
import { ask } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { formOf } from './formView.ts';

export const holdsBackDownload = ({ lockouts, lost, failing }: Risks): boolean =>
  lockouts.length + failing.length + (lost?.pages ?? 0) > 0;

/** Whether to stop and warn before the text, as it is this instant, is downloaded or copied. */
export async function needsDownloadWarning(bench: Workbench): Promise<boolean> {
  const judged = bench.workspace.getState();
  if (exampleLinesIn(judged.file, judged).length + formOf(bench).getState().refused.size > 0) return true;
  const isRisky = await ask(bench, bench.life, 'risks', undefined).then(
    ({ value }) => holdsBackDownload(value),
    // What could not be judged has not passed.
    () => true,
  );
  return bench.workspace.getState().text === judged.text ? isRisky : needsDownloadWarning(bench);
}
