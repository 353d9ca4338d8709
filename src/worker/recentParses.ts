import { parse, type RobotsFile } from '../robots/parse.ts';
import type { Baseline } from '../workspace/workspace.ts';

/** Enough for the baseline, the text and a preview. */
const KEPT = 3;

let recent: RobotsFile[] = [];

/** A parse carries its indexed rules, so reusing one saves building the baseline's on every edit. */
export function parseVersion({ text, lineEnding }: Baseline): RobotsFile {
  const file =
    recent.find((known) => known.savedEnding === lineEnding && known.text === text) ??
    parse(text, { savedEnding: lineEnding });
  recent = [file, ...recent.filter((known) => known !== file)].slice(0, KEPT);
  return file;
}
