import { findCrawler } from '../../crawlers/catalogue.ts';
import type { Line } from '../../robots/line.ts';
import { perFile, type RobotsFile } from '../../robots/parse.ts';
import { missedByAgents } from '../examples.ts';
import { type Problem, problem } from '../problem.ts';
import { isNamed } from '../readers.ts';
import { replaceValue } from '../records.ts';

/** Two old names can have one successor, and only the first of them gives way to it. */
const firstWithSuccessor = perFile((file) => {
  const agents = file.lines.filter(({ field }) => field === 'user-agent').reverse();
  return new Map(agents.map(({ value, number }) => [findCrawler(value)?.successor, number]));
});

export function retiredAgent(line: Line, file: RobotsFile): Problem | null {
  const known = line.field === 'user-agent' ? findCrawler(line.value) : undefined;
  if (!known?.retired) return null;
  const { token, successor } = known;
  // Beside its successor, an old name does no harm.
  if (successor !== null && isNamed(file, successor)) return null;
  return problem(
    'retired-agent',
    file,
    line,
    { agent: token, successor },
    successor === null || firstWithSuccessor(file).get(successor) !== line.number
      ? {}
      : { example: missedByAgents(file, line, [successor]), fix: replaceValue(file, line, successor) },
  );
}
