import { type Branch, choicesOf, readNext } from '../../generate/next/readNext.ts';
import { type NextWritten, newNextSource, writeNext } from '../../generate/next/writeNext.ts';
import { describeFault, nextMessages, notesOn } from '../../i18n/next/index.ts';
import { smallestEdit } from '../../robots/edits/textEdit.ts';
import { withLineEnding } from '../../robots/lineEnding.ts';
import type { NextSource } from '../../robots/nextSource.ts';
import { type OpenedRobots, openText } from '../../robots/open.ts';
import type { OpenedFile } from '../../workspace/fromRobots.ts';
import { withVersion } from '../../workspace/versions.ts';
import type { Baseline, Workspace } from '../../workspace/workspace.ts';
import { notify } from '../page/notices.ts';
import { loadMessages } from '../page/preferences.ts';
import { openDialog } from '../page/view.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';
import { changeUnrecorded, runStep } from './text.ts';

// A workspace whose text was printed from a Next.js robots.ts. This loads on demand, with the parser.

/** What a source prints; null if it cannot be read, or its branch is still to be chosen. */
export function printedBy(generator: NextSource): string | null {
  const read = readNext(generator.text, generator);
  return read.kind === 'read' ? read.text : null;
}

/** A source as an opened file, or why it cannot be read. With a branch to choose, it has no text yet. */
export async function openSource(
  name: string,
  { text, lineEnding }: OpenedRobots,
): Promise<OpenedFile | string> {
  const read = readNext(text);
  if (read.kind === 'unreadable') return describeFault(name, read, await loadMessages(nextMessages));
  const generator = {
    name: /\.m?jsx?$/i.test(name) ? 'robots.js' : 'robots.ts',
    text: withLineEnding(text, lineEnding),
  };
  return { ...openText(read.kind === 'read' ? read.text : ''), generator };
}

/** Another copy of the source, such as the last commit's, on the workspace's own branch. Or else why it cannot be read. */
export async function printedVersion(
  bench: Workbench,
  source: string,
  name: string,
): Promise<Baseline | string> {
  const m = await loadMessages(nextMessages);
  const { generator, origin, lineEnding } = bench.workspace.getState();
  const read = readNext(source, { ...generator, origin });
  if (read.kind === 'read') return { text: read.text, lineEnding };
  return read.kind === 'question' ? m.noBranch(name).replaceAll('`', '') : describeFault(name, read, m);
}

/** The draft as its own source with the changes made, or else as a new one. Null until a branch is chosen. */
export function writtenSource({
  generator,
  text,
}: Pick<Workspace, 'generator' | 'text'>): NextWritten | null {
  if (!generator) return newNextSource(text);
  return printedBy(generator) === null ? null : writeNext(generator.text, generator, text);
}

/** The source to save. Null, with a dialog that says why, unless it is proved to print the draft. */
export async function draftAsSource(bench: Workbench): Promise<string | null> {
  const m = await loadMessages(nextMessages);
  const written = writtenSource(bench.workspace.getState());
  if (!written?.isProved) {
    openDialog(bench.app, { kind: 'nextSource' });
    return null;
  }
  const notes = notesOn(written, m);
  if (notes.length > 0) notify(bench, { text: notes.join(' ').replaceAll('`', ''), stays: true });
  return written.source;
}

/** Keeps a newer source, and gives what the same branch of it prints. Null when that cannot be told. */
export function takeSource(bench: Workbench, source: string): string | null {
  const generator = { name: 'robots.ts', ...bench.workspace.getState().generator, text: source };
  const read = readNext(source, generator);
  if (read.kind !== 'unreadable') updateWorkspace(bench, { generator });
  return read.kind === 'read' ? read.text : null;
}

function show(
  bench: Workbench,
  { text, ...fields }: Pick<Workspace, 'text' | 'baseline' | 'generator'>,
): void {
  const current = bench.workspace.getState();
  changeUnrecorded(
    bench,
    text === current.text ? [] : [smallestEdit(current.text, text)],
    current.lineEnding,
  );
  updateWorkspace(bench, fields);
}

/** Shows another branch. Edits to the last one join the earlier versions, and Undo returns to them. */
export function chooseBranch(bench: Workbench, branch: Branch): void {
  const { generator, text, lineEnding, baseline, versions } = bench.workspace.getState();
  if (!generator || branch.outcome.kind !== 'read') return;
  const now = bench.app.env.clock.now();
  const printed = { text: branch.outcome.text, lineEnding };
  const kept = withVersion(versions, { text, lineEnding }, 'replaced', now);
  updateWorkspace(bench, { versions: withVersion(kept, printed, 'opened', now) });
  const chosen = { ...generator, choices: choicesOf(branch) };
  const run = (): void => show(bench, { text: printed.text, baseline: printed, generator: chosen });
  if (text === '') run();
  else runStep(bench, { run, revert: () => show(bench, { text, baseline, generator }) });
}

/** Fills in the addresses that the source leaves to the site, once the workspace has one. */
export function followSite(bench: Workbench): void {
  const { generator, origin, text, baseline } = bench.workspace.getState();
  if (!generator || (generator.origin ?? '') === origin) return;
  const moved = { ...generator, origin };
  const [before = [], after = []] = [generator, moved].map((each) => printedBy(each)?.split('\n'));
  const newLines = new Map(before.map((line, index) => [line, after[index]]));
  const move = (old: string): string => old.replace(/.+/g, (line) => newLines.get(line) ?? line);
  show(bench, { generator: moved, text: move(text), baseline: { ...baseline, text: move(baseline.text) } });
}
