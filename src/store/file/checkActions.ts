import { checksMessages } from '../../i18n/checks/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { describeBadLines, describeSubject, expectationMessages } from '../../i18n/expectations/index.ts';
import { doubtAboutAgent } from '../../lint/problems/suspect-agent.ts';
import { decode } from '../../robots/decode.ts';
import { type Check, distinctChecks, subjectKey } from '../../site/checks/check.ts';
import { MAX_CHECKS_FILE_BYTES, readChecksFile } from '../../site/checks/checksFile.ts';
import { isForeign } from '../../site/sources/scope.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import { showPanel } from '../page/view.ts';
import { ask, orOfferRetry } from '../questions.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';

/** Checks travel in links, and each has a row. A longer list is better as a source. */
const MOST_IMPORTED = 10_000;

export function addChecks(bench: Workbench, added: readonly Check[]): void {
  updateWorkspace(bench, { checks: distinctChecks([...bench.workspace.getState().checks, ...added]) });
}

function dropChecks(bench: Workbench, dropped: readonly Check[]): void {
  const keys = new Set(dropped.map(subjectKey));
  updateWorkspace(bench, {
    checks: bench.workspace.getState().checks.filter((check) => !keys.has(subjectKey(check))),
  });
}

/** Adds a check from outside the Checks panel, and says where it went. */
export async function pinCheck(bench: Workbench, check: Check): Promise<void> {
  addChecks(bench, [check]);
  const { pinned, showChecks } = await loadMessages(checksMessages);
  notify(bench, {
    text: pinned(describeSubject(check)),
    action: { label: showChecks, run: () => showPanel(bench.app, 'checks') },
  });
}

export function replaceCheck(bench: Workbench, old: Check, check: Check): void {
  dropChecks(bench, [old]);
  addChecks(bench, [check]);
}

export function removeCheck(bench: Workbench, check: Check): void {
  dropChecks(bench, [check]);
  notify(bench, {
    text: messagesOf(checksMessages).removed(describeSubject(check)),
    action: { label: messagesOf(commonMessages).undo, run: () => addChecks(bench, [check]) },
  });
}

/** Adds all of a file's checks, or none. It returns the reasons for adding none. */
export async function importChecks(bench: Workbench, file: File): Promise<string[]> {
  const [m, words] = [messagesOf(checksMessages), messagesOf(expectationMessages)];
  if (file.size > MAX_CHECKS_FILE_BYTES) return [words.tooLarge(file.name)];
  const { checks, badLines } = readChecksFile(decode(new Uint8Array(await file.arrayBuffer())).text);
  if (badLines.length > 0) return [m.notImported(file.name), ...describeBadLines(badLines, words)];
  if (checks.length === 0) return [words.noChecksIn(file.name)];
  if (checks.length > MOST_IMPORTED) return [m.tooMany(MOST_IMPORTED)];

  const before = bench.workspace.getState();
  for (const agent of new Set(checks.map((check) => check.agent))) {
    const doubt = doubtAboutAgent(agent, [before.file]);
    if (doubt) return [m.notImported(file.name), words.badAgent(agent, doubt.meant)];
  }
  const origin = before.origin || (checks.find((check) => check.origin)?.origin ?? '');
  const foreign = checks.find((check) => isForeign(check.origin ?? null, { ...before, origin }));
  if (foreign) return [m.notImported(file.name), m.foreignLine(foreign.line, foreign.origin!, origin)];

  const added = checks.map(({ kind, agent, about, target }) => ({ kind, agent, about, target }));
  addChecks(bench, added);
  const keys = new Set(added.map(subjectKey));
  function undo(): void {
    dropChecks(bench, added);
    addChecks(
      bench,
      before.checks.filter((check) => keys.has(subjectKey(check))),
    );
  }
  notify(bench, {
    text: m.imported(added.length),
    action: { label: messagesOf(commonMessages).undo, run: undo },
  });
  return [];
}

export function exportChecks(bench: Workbench): Promise<void> {
  return orOfferRetry(bench, async () => {
    const { value } = await ask(bench, bench.life, 'checksFile', undefined);
    const { fileHeading, notExported } = messagesOf(checksMessages);
    if ('text' in value)
      return bench.app.env.download('robots-checks.txt', `# ${fileHeading}\n${value.text}`);
    const text =
      'emptyList' in value
        ? notExported.emptyList(value.emptyList)
        : notExported.contradiction(value.contradiction);
    notify(bench, { text, tone: 'error' });
  });
}
