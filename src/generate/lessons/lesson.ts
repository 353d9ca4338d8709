import { matcherFor } from '../../crawlers/matcher.ts';
import { parse, type RobotsFile } from '../../robots/parse.ts';
import { originOf, requestPath } from '../../robots/url.ts';

/** The site of every lesson. */
const LESSON_ORIGIN = 'https://www.example.com';

/** What the server may answer when a crawler asks for robots.txt. */
export const STATUSES = [200, 404, 500] as const;

export type Status = (typeof STATUSES)[number];

/** `elsewhere`: the URL is on another host, which has a robots.txt of its own. */
type Outcome = 'allowed' | 'blocked' | 'elsewhere';

/** What the reader can change. */
export interface LessonInput {
  readonly text: string;
  /** Only in the lesson about it. */
  readonly status?: Status;
}

export interface LessonExample extends LessonInput {
  /** What the lesson says of each URL, for each of its agents in turn. */
  readonly stated: Readonly<Record<string, readonly Outcome[]>>;
}

export interface Lesson extends LessonExample {
  readonly agents: readonly [string, ...string[]];
  /** The example once the reader has done what the lesson suggests. */
  readonly solution: LessonExample;
}

interface LessonVerdict {
  readonly outcome: Outcome;
  /** The deciding line; null when no line decides. */
  readonly line: number | null;
}

export interface LessonRow {
  readonly url: string;
  readonly verdicts: readonly (LessonVerdict & { readonly agent: string })[];
}

const isOnSite = (url: string): boolean => (originOf(url) ?? LESSON_ORIGIN) === LESSON_ORIGIN;

/** RFC 9309: a file that is not there allows everything, and one that the server fails to give blocks everything. */
function verdictOf(robots: RobotsFile, status: Status, agent: string, url: string): LessonVerdict {
  if (!isOnSite(url)) return { outcome: 'elsewhere', line: null };
  if (status !== 200) return { outcome: status === 404 ? 'allowed' : 'blocked', line: null };
  const { allowed, line } = matcherFor(robots, agent)(url);
  return { outcome: allowed ? 'allowed' : 'blocked', line };
}

/** What the engine says of a lesson's URLs. */
export function lessonVerdicts({ agents, stated }: Lesson, { text, status = 200 }: LessonInput): LessonRow[] {
  const robots = parse(text);
  return Object.keys(stated).map((url) => ({
    url,
    verdicts: agents.map((agent) => ({ agent, ...verdictOf(robots, status, agent, url) })),
  }));
}

/** Any file that gives the solution's verdicts will do. */
export function isSolved({ solution }: Lesson, rows: readonly LessonRow[]): boolean {
  return rows.every(({ url, verdicts }) =>
    verdicts.every(({ outcome }, index) => outcome === solution.stated[url]?.[index]),
  );
}

export function lessonPaths({ stated }: Lesson): string[] {
  return Object.keys(stated).filter(isOnSite).map(requestPath);
}
