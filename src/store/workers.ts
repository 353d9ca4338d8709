import type { Remote } from 'comlink';
import type { WorkerCrash } from '../worker/connect.ts';
import type { App } from './app.ts';
import type { WorkerApis, WorkerName } from './env.ts';
import type { Lifetime } from './lifetime.ts';

export type Question<Name extends WorkerName, Value> = (worker: Remote<WorkerApis[Name]>) => Promise<Value>;

/** The one way to a worker. An answer arrives only while `wanted` lasts. If the worker fails, it rejects. */
export interface WorkerClient<Name extends WorkerName> {
  ask<Value>(wanted: Lifetime, question: Question<Name, Value>): Promise<Value>;
  /** For work that cannot be interrupted. It waits here for its turn, so a question that goes stale is never sent. */
  askWhenFree<Value>(wanted: Lifetime, question: Question<Name, Value>): Promise<Value>;
  /** Ends an idle worker, to free its memory. The next question starts another. */
  release(): void;
  /** As `release`, for a worker that may be busy: it ends once it has answered. */
  retire(): void;
}

/** A worker that starts with the first question, and ends with its owner. */
export function openWorker<Name extends WorkerName>(
  { app, life }: { readonly app: App; readonly life: Lifetime },
  name: Name,
  onCrash: (crash: WorkerCrash) => void = () => {},
): WorkerClient<Name> {
  const connection = app.env.connect(name, onCrash);
  const release = (): void => connection.release();
  life.onEnd(release);
  let queue: Promise<unknown> = Promise.resolve();

  function send<Value>(wanted: Lifetime, question: Question<Name, Value>): Promise<Value> {
    return wanted.isOver || life.isOver ? Promise.reject(new Error('Not wanted')) : connection.call(question);
  }

  function answer<Value>(wanted: Lifetime, sent: Promise<Value>): Promise<Value> {
    return wanted.unlessOver(life.unlessOver(sent));
  }

  return {
    release,
    retire: () => connection.retire(),
    ask: (wanted, question) => answer(wanted, send(wanted, question)),
    askWhenFree(wanted, question) {
      const sent = queue.then(() => send(wanted, question));
      queue = sent.then(
        () => {},
        () => {},
      );
      return answer(wanted, sent);
    },
  };
}
