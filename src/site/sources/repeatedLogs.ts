import { pickRequests, rowsWhere } from './requests.ts';
import type { Source, UrlList } from './source.ts';

/** Tells one log from another without keeping any of it. Version 2 stored only its `start` and `size`. */
export interface LogPrint {
  /** A hash of its first lines. A log that has grown since keeps it. */
  readonly start: string;
  /** In bytes, unpacked. */
  readonly size: number;
  /** New each time that a log is read. */
  readonly id?: string | undefined;
  /** How many of its lines are requests, and the hashes of some of them: see `logs/overlap.ts`. */
  readonly lines?: number | undefined;
  readonly marks?: string | undefined;
  /** The ids of earlier logs whose every line it has. */
  readonly holds?: readonly string[] | undefined;
}

/** Requests that logs read earlier have too. They count only while none of those is among the site's sources. */
export interface SharedRequests {
  /** Their rows have a number of their own among the source's `crawlers`, where people's go by `PEOPLE`. */
  readonly crawler: number;
  readonly logs: readonly string[];
  readonly lines: number;
}

export const PEOPLE = '';

/** Some twenty lines. One would not do: two servers can log the same health check in the same second. */
const START_LENGTH = 4096;

export function startOfLog(head: string): string {
  let [first, second] = [0x811c9dc5, 5381];
  const start = head.slice(0, START_LENGTH).trimEnd();
  for (let at = 0; at < start.length; at++) {
    first = Math.imul(first ^ start.charCodeAt(at), 0x01000193);
    second = Math.imul(second, 33) + start.charCodeAt(at);
  }
  return [first, second].map((hash) => (hash >>> 0).toString(36)).join('-');
}

type Logs = Pick<Source, 'id' | 'logs' | 'sharedRequests'>;

export function logsOf(sources: readonly Logs[]): LogPrint[] {
  return sources.flatMap(({ logs = [] }) => logs);
}

function countedElsewhere({ sharedRequests = [] }: Logs, sources: readonly Logs[]): SharedRequests[] {
  const present = new Set(logsOf(sources).map(({ id }) => id));
  return sharedRequests.filter(({ logs }) => logs.some((id) => present.has(id)));
}

/** A log of version 2 has no marks, and is known only by how it starts. */
const startAlike = (a: LogPrint, b: LogPrint): boolean => a.start === b.start && !(a.id && b.id);

/**
 * Other sources hold `whole`: all its requests, or `some`, and those count once. With a log of version 2, `part`
 * means that some count twice.
 */
export type LogRepeat = 'whole' | 'some' | 'part';

/** By source id, those whose requests another source holds too. */
export function findRepeatedLogs(sources: readonly Logs[]): Map<string, LogRepeat> {
  const repeats = new Map<string, LogRepeat>();
  const sum = <Item>(items: readonly Item[] = [], figure: (item: Item) => number): number =>
    items.reduce((total, item) => total + figure(item), 0);
  const bytesOf = ({ logs }: Logs): number => sum(logs, ({ size }) => size);
  /** Of two copies that start alike the longer counts, or else the later. */
  const counting: LogPrint[] = [];
  for (const source of sources.toReversed().sort((a, b) => bytesOf(b) - bytesOf(a))) {
    const { id, logs = [] } = source;
    const shared = sum(countedElsewhere(source, sources), ({ lines }) => lines);
    if (shared > 0) repeats.set(id, shared === sum(logs, ({ lines = 0 }) => lines) ? 'whole' : 'some');
    const copiesOf = (log: LogPrint): LogPrint[] => counting.filter((other) => startAlike(log, other));
    if (logs.some((log) => copiesOf(log).length > 0) && repeats.get(id) !== 'whole')
      repeats.set(
        id,
        logs.every((log) => copiesOf(log).some(({ size }) => size >= log.size)) ? 'whole' : 'part',
      );
    counting.push(...logs);
  }
  return repeats;
}

/** Whether a source that was just read has every line of an older one that is only logs, and so takes its place. */
export function holdsLogsOf(newer: Logs, { format, logs = [] }: Pick<Source, 'format' | 'logs'>): boolean {
  const isHeld = (log: LogPrint): boolean =>
    logsOf([newer]).some(
      (own) => own.holds?.includes(log.id ?? '') || (startAlike(own, log) && own.size >= log.size),
    );
  return format === 'log' && logs.length > 0 && logs.every(isHeld);
}

/** Gives a source's lists without the hits and requests that another source counts. */
export function countingOnce(sources: readonly Source[]): (source: Source, list: UrlList) => UrlList {
  const repeats = findRepeatedLogs(sources);
  return (source, list) => {
    const { requests, columns } = list;
    if (repeats.get(source.id) === 'whole')
      return { ...list, columns: { ...columns, hits: undefined }, requests: undefined };
    if (!requests || !source.sharedRequests?.length) return list;
    const dropped = new Set(countedElsewhere(source, sources).map(({ crawler }) => crawler));
    const hits = [...(columns.hits?.values ?? [])];
    const kept = rowsWhere(requests, (row) => {
      const crawler = requests.crawler[row]!;
      if (dropped.has(crawler)) hits[requests.url[row]!]! -= requests.count[row]!;
      return !dropped.has(crawler) && requests.crawlers[crawler] !== PEOPLE;
    });
    const hasCrawlers = !source.logGaps?.includes('user-agent');
    return {
      ...list,
      columns: { ...columns, hits: { values: hits } },
      requests: hasCrawlers ? pickRequests(requests, kept) : undefined,
    };
  };
}
