import { createStore } from 'zustand/vanilla';
import type { Answer, ArgsOf, QuestionId, ValueOf } from '../analysis/questions.ts';
import { commonMessages } from '../i18n/common/index.ts';
import { countUrls } from '../site/import/origins.ts';
import { isLargeSite } from '../site/sources/source.ts';
import type { Precedence } from '../worker/siteJobs.ts';
import type { Inputs, Sides } from '../worker/siteService.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { slice } from './app.ts';
import { HUGE_FILE, settleDelay } from './file/settledFile.ts';
import { onTransaction } from './file/text.ts';
import { Latest, type Lifetime } from './lifetime.ts';
import { notify } from './page/notices.ts';
import { messagesOf } from './page/preferences.ts';
import type { Workbench } from './workbench.ts';
import { openWorker, type WorkerClient } from './workers.ts';

/** These need no site and cannot be interrupted, so a second worker answers them, and the verdicts never wait. */
const OF_TEXTS_ALONE: readonly QuestionId[] = [
  'proof',
  'records',
  'textDiff',
  'againstLive',
  'preview',
  'aiPolicy',
  'policyInStep',
  'documents',
  'revealed',
  'standings',
];
/** What the user watches while typing. */
const WATCHED: Partial<Record<QuestionId, Precedence>> = {
  verdicts: 0,
  table: 0,
  map: 0,
  overview: 1,
  blockedShares: 1,
};
const NO_SITE = { sources: [], checks: [] };

/** These wait until a large file has settled. Problems wait for a pause in the typing, and the rest follow at once. */
const SETTLING: readonly QuestionId[] = [...OF_TEXTS_ALONE, 'siteEffect', 'risks', 'checks'];
/** Lets a key press paint before the text is copied to the worker. */
const SEND_DELAY_MS = 10;
/** Key presses closer than this are one burst. Where answers are costly, only its first and last are asked about. */
const BURST_GAP_MS = 250;
/** Long enough that half a word is not called a mistake. */
const TYPING_PAUSE_MS = 450;
/** A site of more URLs than this is costly to judge. */
const QUICK_SITE = 20_000;

/** What a question's answer follows from. */
export function inputsOf(workspace: Workspace, id: QuestionId): Inputs {
  const { text, lineEnding, baseline, liveSince, encoding, versions } = workspace;
  const { origin, includedOrigins, sources, checks, mutedProblems } = workspace;
  const seen = versions.filter(({ dates }) => dates.live !== undefined);
  const live = seen.sort((a, b) => a.dates.live! - b.dates.live!).at(-1) ?? null;
  const file = { text, lineEnding, baseline, liveSince, encoding, live };
  return {
    ...file,
    origin,
    includedOrigins,
    sources,
    checks,
    mutedProblems,
    ...(OF_TEXTS_ALONE.includes(id) && NO_SITE),
  };
}

function changedInputs(now: Inputs, before: Inputs | null): Partial<Inputs> {
  return Object.fromEntries(
    Object.entries(now).filter(([name, value]) => value !== before?.[name as keyof Inputs]),
  );
}

/** How often the site's worker has crashed. */
export const crashesOf = slice((_bench: Workbench) => createStore(() => 0));
const retriesOf = slice((_bench: Workbench) => createStore(() => 0));

/** A worker, and the inputs that it has been given. */
interface Answerer {
  readonly worker: WorkerClient<'site'>;
  sent: Inputs | null;
}

const workersOf = slice((bench: Workbench) => {
  function open(onCrash?: () => void): Answerer {
    const worker = openWorker(bench, 'site', () => {
      answerer.sent = null;
      onCrash?.();
    });
    const answerer: Answerer = { worker, sent: null };
    return answerer;
  }
  return { site: open(() => crashesOf(bench).setState((crashes) => crashes + 1)), texts: open(), tickets: 0 };
});

function replace(answerer: Answerer): void {
  answerer.worker.retire();
  answerer.sent = null;
}

export const siteWorkerOf = (bench: Workbench): WorkerClient<'site'> => workersOf(bench).site.worker;

/** Asks again all that is followed. The workers are replaced, since one never again loads code that once failed to load. */
export function retryQuestions(bench: Workbench): void {
  const { site, texts } = workersOf(bench);
  [site, texts].forEach(replace);
  retriesOf(bench).setState((retries) => retries + 1);
}

/**
 * Asks about the workspace as it is this instant, or about the two `sides` of an edit on its site. The end of `wanted`
 * cancels the work, and then no answer comes. A failure rejects.
 */
export async function ask<Id extends QuestionId>(
  bench: Workbench,
  wanted: Lifetime,
  id: Id,
  args: ArgsOf<Id>,
  { sides, precedence = 0 }: { readonly sides?: Sides | undefined; readonly precedence?: Precedence } = {},
): Promise<Answer<ValueOf<Id>>> {
  const workers = workersOf(bench);
  const state = OF_TEXTS_ALONE.includes(id) ? workers.texts : workers.site;
  const inputs = inputsOf(bench.workspace.getState(), id);
  const ticket = ++workers.tickets;
  const { sources, origin, includedOrigins } = changedInputs(inputs, state.sent);
  const isOtherSite = (sources ?? origin ?? includedOrigins) !== undefined;
  // A new worker is the only sure way to hand back a large index before the next is built.
  if (isOtherSite && state.sent && isLargeSite(state.sent.sources)) replace(state);
  const answer = state.worker.ask(wanted, (service) => {
    const changed = changedInputs(inputs, state.sent);
    state.sent = inputs;
    const forget = wanted.onEnd(() => void service.cancel(ticket));
    return service.ask(changed, { ticket, id, args, sides, precedence }).finally(forget);
  });
  return answer as Promise<Answer<ValueOf<Id>>>;
}

/** Runs an action of the user's that asks a question. If that fails, a notice says so and offers to try again. */
export async function orOfferRetry(bench: Workbench, action: () => Promise<void>): Promise<void> {
  await action().catch(() => {
    const { failed, retry } = messagesOf(commonMessages);
    function run(): void {
      retryQuestions(bench);
      void orOfferRetry(bench, action);
    }
    notify(bench, { text: failed, tone: 'error', action: { label: retry, run } });
  });
}

/** How long a question waits after the workspace's latest change. */
const pacerOf = slice((bench: Workbench): ((id: QuestionId) => number) => {
  const { clock } = bench.app.env;
  let last = { at: -Infinity, isInBurst: false, isTyping: false };
  onTransaction(bench, (transaction) => {
    if (!transaction.docChanged) return;
    const isTyping = transaction.isUserEvent('input.type') || transaction.isUserEvent('delete');
    last = { at: clock.now(), isInBurst: clock.now() - last.at < BURST_GAP_MS, isTyping };
  });
  return (id) => {
    const { text, sources } = bench.workspace.getState();
    const settling = settleDelay(text);
    const isLarge = countUrls(sources.map(({ summary }) => summary)) > QUICK_SITE;
    const sinceEdit = clock.now() - last.at;
    // Some of the search for problems cannot be interrupted, so where that takes long the verdicts go first.
    if (
      id === 'problems' &&
      (isLarge || text.length > HUGE_FILE || (last.isTyping && sinceEdit < BURST_GAP_MS))
    )
      return TYPING_PAUSE_MS + settling;
    const burst = last.isInBurst && (isLarge || settling > 0) ? BURST_GAP_MS : 0;
    return Math.max(SEND_DELAY_MS, Math.max(burst, SETTLING.includes(id) ? settling : 0) - sinceEdit);
  };
});

export interface Follower<Id extends QuestionId> {
  readonly args: () => ArgsOf<Id>;
  readonly sides?: Sides | undefined;
  /** The last answer no longer holds, and the next is on its way. */
  readonly onStale?: () => void;
  /** `turn` lasts for as long as this answer holds. */
  readonly onAnswer: (answer: Answer<ValueOf<Id>>, turn: Lifetime) => void;
  readonly onFailure: () => void;
}

/** Asks now, and again whenever what the answer follows from changes. Returns the way to ask again for other reasons. */
export function follow<Id extends QuestionId>(
  bench: Workbench,
  life: Lifetime,
  id: Id,
  { args, sides, onStale, onAnswer, onFailure }: Follower<Id>,
): () => void {
  const turns = new Latest(life);
  const waitFor = pacerOf(bench);
  function refresh(): void {
    const turn = turns.next();
    onStale?.();
    turn.after(waitFor(id), () =>
      ask(bench, turn, id, args(), { sides, precedence: WATCHED[id] ?? 2 }).then(
        (answer) => onAnswer(answer, turn),
        onFailure,
      ),
    );
  }
  life.watch(bench.workspace, (state, previous) => {
    const changed = Object.keys(changedInputs(inputsOf(state, id), inputsOf(previous, id)));
    const isOfFile = (name: string): boolean => ['text', 'lineEnding', 'baseline'].includes(name);
    if (sides ? !changed.every(isOfFile) : changed.length > 0 || state.file !== previous.file) refresh();
  });
  life.watch(retriesOf(bench), refresh);
  refresh();
  return refresh;
}
