import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { answer } from '../analysis/questions.ts';
import type { Subject } from '../analysis/subject.ts';
import { nextMessages } from '../i18n/next/index.ts';
import { reportMessages } from '../i18n/report/index.ts';
import { isPlain } from '../live/robots.ts';
import { MOST, type Report, type ReportedFile, type UrlAnswer } from '../report/report.ts';
import { sharedUrl } from '../site/privacy.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import { type Context, InputError } from './context.ts';
import { STANDARD_INPUT, statOf } from './files.ts';
import { explain, type RobotsInput } from './robotsInput.ts';

function cannotWrite(path: string, error: unknown, { messagesOf }: Context): never {
  throw new InputError(
    messagesOf(reportMessages).cannotWrite(path, (error as NodeJS.ErrnoException).code ?? ''),
  );
}

/** Before the work starts. A slip such as `--report robots.txt` must not cost the user a file. */
export async function checkReportPath(path: string, context: Context): Promise<void> {
  const m = context.messagesOf(reportMessages);
  if (path === STANDARD_INPUT) throw new InputError(m.needsFile);
  const stats = await statOf(path);
  if (stats?.isDirectory()) cannotWrite(path, { code: 'EISDIR' }, context);
  if (stats?.size && !/\.html?$/i.test(path)) throw new InputError(m.notAReport(path));
  await access(stats ? path : dirname(path), constants.W_OK).catch((error) =>
    cannotWrite(path, error, context),
  );
}

function reportedFile({ name, text, response }: RobotsInput): ReportedFile {
  return { name, text: response && response.outcome !== 'rules' ? null : text };
}

/** What the notes on standard error say of each file, which the report's reader never sees. */
function caveatsOf(inputs: readonly RobotsInput[], context: Context): string[] {
  return inputs.flatMap(({ name, encoding, response, printed }) => [
    ...(printed ? [context.messagesOf(nextMessages).printedLines(name)] : []),
    ...(encoding === 'utf-8' ? [] : [`${name}: ${context.messages.notUtf8(encoding)}`]),
    ...(response && !isPlain(response) ? [explain(response, context)] : []),
  ]);
}

export function answersOf(results: Iterable<UrlAnswer>, index: SiteIndex): NonNullable<Report['answers']> {
  const [open, others]: [UrlAnswer[], UrlAnswer[]] = [[], []];
  let [total, blocked] = [0, 0];
  for (const result of results) {
    total++;
    if (result.indexability === 'blocked' && !result.otherOrigin) blocked++;
    const list = result.indexability === 'indexable' || result.indexability === 'unknown' ? open : others;
    const url = list.length < MOST.answers ? sharedUrl(index, result.url) : null;
    if (url !== null) list.push({ ...result, url });
  }
  return { total, blocked, listed: [...others, ...open].slice(0, MOST.answers) };
}

interface Reported extends Pick<Report, 'answers'> {
  readonly robots: RobotsInput;
  readonly baseline?: RobotsInput;
  /** The only crawlers to compare. */
  readonly agents?: readonly string[] | undefined;
}

export async function writeReport(
  path: string,
  subject: Subject,
  { robots, baseline, agents, ...rest }: Reported,
  context: Context,
): Promise<void> {
  const { renderReport } = await import('../report/renderReport.ts');
  const { value, gaps } = await answer(subject, 'report', { mostFindings: MOST.checkedUrls, agents });
  const report = {
    ...value,
    ...rest,
    gaps,
    date: Date.now(),
    site: subject.scope.origin,
    file: reportedFile(robots),
    baseline: reportedFile(baseline ?? robots),
    caveats: caveatsOf(baseline ? [baseline, robots] : [robots], context),
  };
  await writeFile(path, await renderReport(report, context.language)).catch((error) =>
    cannotWrite(path, error, context),
  );
}
