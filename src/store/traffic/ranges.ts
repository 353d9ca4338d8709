import { createStore } from 'zustand/vanilla';
import { addressFileNamed } from '../../crawlers/data/addressFiles.ts';
import { trafficMessages } from '../../i18n/traffic/index.ts';
import { decode } from '../../robots/decode.ts';
import { MAX_RANGES_BYTES, type Ranges, readPrefixes } from '../../site/logs/ranges.ts';
import { findRepeatedLogs } from '../../site/sources/repeatedLogs.ts';
import { slice } from '../app.ts';
import { loadMessages } from '../page/preferences.ts';
import type { Workbench } from '../workbench.ts';

interface RangesState {
  /** Kept only while the workspace is open: stale ranges would call real crawlers forgeries. */
  readonly ranges: readonly Ranges[];
  /** Files whose names do not say whose they are. */
  readonly unowned: readonly { readonly name: string; readonly prefixes: readonly string[] }[];
  /** Why the latest files could not be used. */
  readonly faults: readonly string[];
  /** By source id, the ranges that the logs read since the page loaded were checked against. */
  readonly logs: Readonly<Record<string, readonly Ranges[]>>;
}

export const rangesOf = slice((_bench: Workbench) =>
  createStore<RangesState>(() => ({ ranges: [], unowned: [], faults: [], logs: {} })),
);

/** A newer file for a crawler takes the place of the last. */
export function addRanges(bench: Workbench, added: Ranges): void {
  rangesOf(bench).setState(({ ranges, unowned }) => ({
    ranges: [...ranges.filter(({ agents }) => agents[0] !== added.agents[0]), added],
    unowned: unowned.filter(({ prefixes }) => prefixes !== added.prefixes),
  }));
}

/** Takes operators' files. Each is for the crawlers that its name says, or else for `agents`. */
export async function readRangeFiles(
  bench: Workbench,
  files: readonly File[],
  agents?: readonly string[],
): Promise<void> {
  const m = await loadMessages(trafficMessages);
  const faults: string[] = [];
  for (const file of files) {
    const { name } = file;
    const bytes = await file
      .slice(0, MAX_RANGES_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    const prefixes = readPrefixes(file.size > MAX_RANGES_BYTES ? '' : decode(new Uint8Array(bytes)).text);
    const owners = addressFileNamed(name)?.agents ?? agents;
    if (!Array.isArray(prefixes)) faults.push(`${name}: ${m.rangesFault(prefixes)}`);
    else if (owners) addRanges(bench, { agents: owners, prefixes });
    else
      rangesOf(bench).setState(({ unowned }) => ({
        unowned: [...unowned.filter((other) => other.name !== name), { name, prefixes }],
      }));
  }
  rangesOf(bench).setState({ faults });
}

export function rememberLog(bench: Workbench, id: string, ranges: readonly Ranges[]): void {
  rangesOf(bench).setState(({ logs }) => ({ logs: { ...logs, [id]: ranges } }));
}

export interface UncheckedLog {
  readonly id: string;
  readonly name: string;
  /** False for a log from an earlier visit, which only the user can bring again. */
  readonly isAtHand: boolean;
}

/** The logs that were read without some of the ranges now at hand. */
export function uncheckedLogs(bench: Workbench): UncheckedLog[] {
  const { ranges, logs } = rangesOf(bench).getState();
  const sources = bench.workspace.getState().sources.map(({ summary }) => summary);
  const repeats = findRepeatedLogs(sources);
  return sources
    .filter(
      ({ id, logs: prints, logGaps }) =>
        prints && repeats.get(id) !== 'whole' && !logGaps?.includes('user-agent'),
    )
    .filter(({ id }) => ranges.length > 0 && logs[id] !== ranges)
    .map(({ id, name }) => ({ id, name, isAtHand: id in logs }));
}
