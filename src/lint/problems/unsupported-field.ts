import { crawlerFor } from '../../crawlers/catalogue.ts';
import { type Field, isRuleField, lowerAscii } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { perFile, type RobotsFile } from '../../robots/parse.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { groupAt, readersAt } from '../readers.ts';
import type { Run } from '../run.ts';

type Data = {
  written: string;
  field: Field | null;
  isOutsideGroup: boolean;
};

/** These speak to the group that they stand in. */
const GROUP_FIELDS: ReadonlySet<Field | null> = new Set<Field>([
  'crawl-delay',
  'request-rate',
  'visit-time',
  'content-signal',
  'content-usage',
]);

/** Whether everyone that a line speaks to may well read it, so that there is nothing to say. */
function reachesItsReaders(line: Line, file: RobotsFile): boolean {
  const crawlers = readersAt(file, line).map(crawlerFor);
  if (line.field === 'clean-param') return crawlers.every(({ reading }) => reading === 'yandex');
  if (line.field === 'request-rate') return crawlers.every(({ token }) => token === 'SeznamBot');
  if (line.field === 'crawl-delay') return crawlers.every(({ crawlDelay }) => crawlDelay !== 'no');
  return line.field === 'user-agent' || line.field === 'sitemap' || isRuleField(line.field);
}

/** The first line of each field that is worth a note: who reads a field need be said only once. */
const noted = perFile((file) => {
  const firsts = new Map<string, Line>();
  for (const line of file.lines) {
    if (!line.hasColon || line.googleField !== null || !/^[a-z][\w-]*$/i.test(line.name)) continue;
    const name = lowerAscii(line.name);
    if (!firsts.has(name) && !line.value.startsWith('//') && !reachesItsReaders(line, file))
      firsts.set(name, line);
  }
  return new Set(firsts.values());
});

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  const { field, name } = line;
  const isOutsideGroup = GROUP_FIELDS.has(field) && !groupAt(file, line);
  if (field !== 'noindex' && !isOutsideGroup && !noted(file).has(line)) return null;
  return problem(
    file,
    line,
    { written: name, field, isOutsideGroup },
    {
      to: offsetsOf(file, line).nameFrom + name.length,
      ...(field === 'noindex' && {
        severity: 'warning',
        example: missedByRule(run, line, 'disallow', line.value),
      }),
    },
  );
}

export const unsupportedField = defineCheck({
  id: 'unsupported-field',
  severity: 'note',
  needs: 'line',
  find,
});
