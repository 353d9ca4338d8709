import { findCrawler } from '../../crawlers/catalogue.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { missedByAgents } from '../examples.ts';
import { type Problem, problem } from '../problem.ts';
import { isNamed } from '../readers.ts';
import { replaceValue } from '../records.ts';

export function retiredAgent(line: Line, file: RobotsFile): Problem | null {
  const known = line.field === 'user-agent' ? findCrawler(line.value) : undefined;
  if (!known?.retired) return null;
  const { token, successor } = known;
  // Beside its successor, an old name does no harm.
  if (successor !== null && isNamed(file, successor)) return null;
  return problem(
    'retired-agent',
    line,
    { agent: token, successor },
    successor === null
      ? {}
      : { example: missedByAgents(file, line, [successor]), fix: replaceValue(line, successor) },
  );
}
