import { hasPolicy } from '../../editing/marks.ts';
import { slice } from '../app.ts';
import { Latest } from '../lifetime.ts';
import { ask } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { amendText } from './text.ts';

const turnsOf = slice((bench: Workbench) => new Latest(bench.life));

/** After an edit in the form, brings the AI policy's copies up to date, as part of the same undo step. */
export function keepPolicyInStep(bench: Workbench, delay: number): void {
  const turn = turnsOf(bench).next();
  const { file, text } = bench.workspace.getState();
  if (!hasPolicy(file)) return;
  turn.watch(bench.workspace, (now) => now.text !== text && turn.end());
  turn.after(delay, () =>
    ask(bench, turn, 'policyInStep', undefined)
      // Problems reports a copy that has fallen behind.
      .then(
        ({ value }) => amendText(bench, value),
        () => undefined,
      ),
  );
}
