// Logs that overlap share a run of lines. No line is kept, so each log leaves marks: the hashes of some of its lines.
// A later log that has a run of those marks, at the same distances, has the lines between them too.
import { cached } from '../../robots/cached.ts';
import type { LogPrint } from '../sources/repeatedLogs.ts';

/** Marks are evenly spaced, and every line near either end has one. */
const MOST_SPACED = 1024;
const AT_EACH_END = 8;
const MARK_LENGTH = 6;
/** Two servers can log the same health checks. A shorter run counts only if each of its ends is the end of a log. */
const CONVINCING_RUN = 16;

const spacingOf = (lines: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(lines / MOST_SPACED)));

function placesOfMarks(lines: number): number[] {
  const places = new Set<number>();
  for (let place = 0; place < lines; place += spacingOf(lines)) places.add(place);
  for (let at = 0; at < Math.min(lines, AT_EACH_END); at++) places.add(at).add(lines - 1 - at);
  return [...places].sort((a, b) => a - b);
}

/** Gathers a log's marks while its length is not yet known. */
export class Marks {
  lines = 0;
  readonly #hashes = new Map<number, number>();
  readonly #last = new Int32Array(AT_EACH_END);
  #spacing = 1;

  add(hash: number): void {
    const place = this.lines++;
    this.#last[place % AT_EACH_END] = hash;
    if (place === MOST_SPACED * this.#spacing) this.#spacing *= 2;
    if ((place & (this.#spacing - 1)) === 0 || place < AT_EACH_END) this.#hashes.set(place, hash);
  }

  toString(): string {
    const hashAt = (place: number): number => this.#hashes.get(place) ?? this.#last[place % AT_EACH_END]!;
    return placesOfMarks(this.lines)
      .map((place) => (hashAt(place) >>> 1).toString(36).padStart(MARK_LENGTH, '0'))
      .join('');
  }
}

interface EarlierLog {
  readonly id: string;
  readonly places: readonly number[];
  readonly marks: readonly number[];
  /** By mark: 1 once a line has been taken for it. */
  readonly isTaken: Uint8Array;
}

/** Marks of an earlier log, from `first` up to `next`, that have all been met. */
interface Run {
  readonly log: EarlierLog;
  /** A line's place in that log, less its place in this one. */
  readonly offset: number;
  readonly first: number;
  next: number;
  readonly startsAtAnEnd: boolean;
  /** The first line, and mark, that have yet to be taken for repeats. */
  untaken: { line: number; mark: number };
  readonly holdersWith: Map<Holders, Holders>;
}

/** The ids of the earlier logs that have a line too. */
export type Holders = readonly string[];
export const NO_HOLDERS: Holders = [];

/** Finds the lines of a log that earlier logs have. It knows that of a line once `delay` more have come, or the last. */
export class Overlap {
  /** A power of two, so that a line's place in the arrays is its number modulo this. */
  readonly delay: number;
  readonly #logs: readonly EarlierLog[];
  readonly #marksByHash = new Map<number, [EarlierLog, number][]>();
  readonly #runs = new Map<EarlierLog, Run>();
  readonly #hashes: Int32Array;
  readonly #holders: Holders[];
  #lines = 0;

  constructor(prints: readonly LogPrint[]) {
    this.#logs = prints.flatMap(({ id, lines = 0, marks = '' }) => {
      const hashes = (marks.match(/.{6}/g) ?? []).map((mark) => Number.parseInt(mark, 36));
      const places = placesOfMarks(lines);
      const isUsable = id !== undefined && lines > 0 && hashes.length === places.length;
      return isUsable ? [{ id, places, marks: hashes, isTaken: new Uint8Array(places.length) }] : [];
    });
    for (const log of this.#logs) {
      log.marks.forEach((hash, mark) => {
        const marks = cached(this.#marksByHash, hash, () => []);
        if (marks.at(-1)?.[0] !== log) marks.push([log, mark]);
      });
    }
    const widest = Math.max(0, ...this.#logs.map(({ places }) => spacingOf(places.at(-1)! + 1)));
    this.delay = Math.min(2 ** 22, 2 * CONVINCING_RUN * widest);
    this.#hashes = new Int32Array(this.delay);
    this.#holders = Array<Holders>(this.delay).fill(NO_HOLDERS);
  }

  holdersOf(line: number): Holders {
    return this.#holders[line % this.delay]!;
  }

  /** The earlier logs whose every line this one has. */
  get heldWhole(): string[] {
    return this.#logs.filter(({ isTaken }) => !isTaken.includes(0)).map(({ id }) => id);
  }

  add(lineHash: number): void {
    const line = this.#lines++;
    const hash = lineHash >>> 1;
    this.#hashes[line % this.delay] = hash;
    this.#holders[line % this.delay] = NO_HOLDERS;
    for (const run of this.#runs.values()) {
      const { places, marks } = run.log;
      if (places[run.next] !== line + run.offset) continue;
      if (marks[run.next] === hash) this.#extend(run);
      else this.#runs.delete(run.log);
    }
    for (const [log, mark] of this.#marksByHash.get(hash) ?? []) {
      if (!this.#runs.has(log) && !log.isTaken[mark]) this.#extend(this.#startRun(log, mark, line));
    }
  }

  /** A run that this log's end cuts short reaches that end. */
  end(): void {
    for (const run of this.#runs.values()) {
      const marks = run.next - run.first;
      if (marks >= CONVINCING_RUN || (run.startsAtAnEnd && (marks > 1 || run.first === 0))) this.#take(run);
    }
  }

  /** A line may be like others, so the run can have begun at earlier marks. */
  #startRun(log: EarlierLog, mark: number, line: number): Run {
    const offset = log.places[mark]! - line;
    const lineOf = (at: number): number => log.places[at]! - offset;
    const isMet = (at: number): boolean =>
      lineOf(at) > Math.max(-1, line - this.delay) && this.#hashes[lineOf(at) % this.delay] === log.marks[at];
    let first = mark;
    while (first > 0 && isMet(first - 1)) first--;
    const startsInside = first > 0 && lineOf(first - 1) < 0;
    const untaken = { line: startsInside ? 0 : lineOf(first), mark: first };
    const startsAtAnEnd = startsInside || first === 0;
    const run = { log, offset, first, next: mark, startsAtAnEnd, untaken, holdersWith: new Map() };
    this.#runs.set(log, run);
    return run;
  }

  #extend(run: Run): void {
    const isOver = ++run.next === run.log.marks.length;
    if (run.next - run.first >= CONVINCING_RUN || (run.startsAtAnEnd && isOver)) this.#take(run);
    if (isOver) this.#runs.delete(run.log);
  }

  #take(run: Run): void {
    const { log, untaken, holdersWith } = run;
    for (let line = Math.max(untaken.line, this.#lines - this.delay); line < this.#lines; line++) {
      const others = this.holdersOf(line);
      this.#holders[line % this.delay] = cached(holdersWith, others, () => [...others, log.id]);
    }
    log.isTaken.fill(1, untaken.mark, run.next);
    run.untaken = { line: this.#lines, mark: run.next };
  }
}
