import { findCrawler } from '../../crawlers/catalogue.ts';
import type { Line } from '../../robots/line.ts';
import { perFile } from '../../robots/parse.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByAgents } from '../examples.ts';
import { isNamed } from '../readers.ts';
import { replaceValue } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  agent: string;
  successor: string | null;
};

/** Two old names can have one successor, and only the first of them gives way to it. */
const firstWithSuccessor = perFile((file) => {
  const agents = file.lines.filter(({ field }) => field === 'user-agent').reverse();
  return new Map(agents.map(({ value, number }) => [findCrawler(value)?.successor, number]));
});

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  const known = line.field === 'user-agent' ? findCrawler(line.value) : undefined;
  if (!known?.retired) return null;
  const { token, successor } = known;
  // Beside its successor, an old name does no harm.
  if (successor !== null && isNamed(file, successor)) return null;
  return problem(
    file,
    line,
    { agent: token, successor },
    successor === null || firstWithSuccessor(file).get(successor) !== line.number
      ? {}
      : { example: missedByAgents(run, line, [successor]), fix: replaceValue(file, line, successor) },
  );
}

export const retiredAgent = defineCheck({ id: 'retired-agent', severity: 'note', needs: 'line', find });
