import { smallestEdit } from '../robots/edits/textEdit.ts';
import { parse, type RobotsFile } from '../robots/parse.ts';
import { reparse } from '../robots/reparse.ts';
import type { Baseline } from '../workspace/workspace.ts';

/** Enough for the baseline, the text, the live file and a preview. */
const KEPT = 4;

let recent: RobotsFile[] = [];

function parseAnew({ text, lineEnding }: Baseline): RobotsFile {
  const last = recent.find((known) => known.savedEnding === lineEnding);
  const edit = last && smallestEdit(last.text, text);
  return last && edit && edit.insert.length < text.length / 2
    ? reparse(last, [edit])
    : parse(text, { savedEnding: lineEnding });
}

/** A parse carries its rules, so reusing one saves ranking the baseline's on every edit. */
export function parseVersion(version: Baseline): RobotsFile {
  const { text, lineEnding } = version;
  const file =
    recent.find((known) => known.savedEnding === lineEnding && known.text === text) ?? parseAnew(version);
  recent = [file, ...recent.filter((known) => known !== file)].slice(0, KEPT);
  return file;
}
