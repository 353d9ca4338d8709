import type { Gap } from '../analysis/gaps.ts';
import type { FileOverview } from '../analysis/overview.ts';
import { answer } from '../analysis/questions.ts';
import { overview as audiencesIn } from '../crawlers/audiences.ts';
import { sameAsEarlier, standingOf } from '../crawlers/standing.ts';
import { describeGap, gapMessages } from '../i18n/gaps/index.ts';
import {
  describeAccess,
  describeAsides,
  describeStanding,
  describeWho,
  overviewMessages,
  ROOM,
} from '../i18n/overview/index.ts';
import type { Problem } from '../lint/problem.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { problemsJson } from './checkReport.ts';
import { type Context, EXIT, InputError } from './context.ts';
import { displayName } from './files.ts';
import { jsonLines } from './json.ts';
import { atGivenLines } from './nextInput.ts';
import { noteGaps } from './notes.ts';
import type { Options } from './options.ts';
import { gapsOfRobots, noteRobots, readRobotsInput } from './robotsInput.ts';
import { subjectFor } from './subject.ts';
import { aligned } from './terminal.ts';

interface Read {
  readonly name: string;
  readonly file: RobotsFile;
  readonly described: FileOverview;
  readonly problems: readonly Problem[];
  readonly gaps: readonly Gap[];
}

type Host = Read | { readonly name: string; readonly file: null; readonly error: string };

async function readHost(argument: string, options: Options, context: Context): Promise<Host> {
  // An address may hold a password.
  const name = displayName(argument, context).replace(/(?<=:\/\/)[^/]*@/, '');
  try {
    const robots = await readRobotsInput(argument, context);
    const [unseen] = gapsOfRobots(robots);
    if (unseen) return { name, file: null, error: describeGap(unseen, context.messagesOf(gapMessages)) };
    noteRobots(robots, context);
    const subject = subjectFor({ robots }, options);
    const { value: described, gaps } = await answer(subject, 'overview', undefined);
    const { problems } = (await answer(subject, 'problems', undefined)).value;
    return {
      name,
      file: subject.file,
      described,
      problems: problems.map((problem) => atGivenLines(robots, problem)),
      gaps,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { name, file: null, error: error.message };
  }
}

function problemCounts({ problems }: Read, { messagesOf }: Context): string {
  const count = (wanted: Problem['severity']): number =>
    problems.filter(({ severity }) => severity === wanted).length;
  return messagesOf(overviewMessages).problemCounts(count('error'), count('warning'));
}

function* linesOfOne(host: Read, context: Context): Generator<string> {
  const m = context.messagesOf(overviewMessages);
  const plain = (text: string): string => text.replaceAll('`', '');
  for (const row of host.described.rows)
    yield* [describeWho(row.who, m), `  ${plain(describeAccess(row, ROOM.full, m))}`];
  yield* [
    '',
    plain(describeAsides(host.described.asides, m)),
    `${m.headings[3]}: ${problemCounts(host, context)}`,
  ];
}

function tableOf(hosts: readonly Host[], sameAs: readonly (string | null)[], context: Context): string[] {
  const m = context.messagesOf(overviewMessages);
  const rows = hosts.map((host, at) => {
    if (!host.file) return [host.name, '', '', '', ''];
    const { search, training } = describeStanding(standingOf(host.described.rows), m);
    return [host.name, search, training, problemCounts(host, context), sameAs[at] ?? ''];
  });
  const width = Math.max(...[m.headings, ...rows].map(([name]) => name!.length));
  // A reason runs across the columns, and does not widen them.
  return aligned([m.headings, ...rows], []).map((line, at) => {
    const host = hosts[at - 1];
    return host && !host.file ? `${line.padEnd(width)}  ${m.notRead(host.error)}` : line;
  });
}

export async function overview(options: Options, context: Context): Promise<number> {
  if (options.operands.length === 0) throw new InputError(context.messagesOf(overviewMessages).usage);
  const hosts = await Promise.all(options.operands.map((argument) => readHost(argument, options, context)));
  const sameAs = sameAsEarlier(hosts.map(({ file }) => file)).map((first) =>
    first === null ? null : hosts[first]!.name,
  );
  const [only] = hosts.length === 1 ? hosts : [];
  if (options.json) {
    const files = hosts.map((host, at) => ({
      name: host.name,
      audiences: (host.file ? audiencesIn(host.file).audiences : []).values(),
      problems: problemsJson(host.file ? host.problems : [], context),
      sameAs: sameAs[at],
      ...(host.file ? host.gaps.length > 0 && { gaps: host.gaps } : { error: host.error }),
    }));
    await context.terminal.print(jsonLines({ files: files.values() }));
  } else if (only && !only.file) throw new InputError(only.error);
  else await context.terminal.print(only ? linesOfOne(only, context) : tableOf(hosts, sameAs, context));
  noteGaps(
    hosts.flatMap((host) => (host.file ? host.gaps : [])),
    context,
  );
  return hosts.every(({ file }) => file) ? EXIT.ok : EXIT.badInput;
}
