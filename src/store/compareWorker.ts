import type { Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import type { SharedComparison } from '../crawlers/compare.ts';
import type { Tidying } from '../generate/tidy/tidy.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { LineDiff } from '../worker/compareLines.ts';
import type { compareService } from '../worker/compareService.ts';
import { connect } from '../worker/connect.ts';
import type { Version } from '../worker/siteService.ts';

type Question<Value> = (service: Remote<typeof compareService>) => Promise<Value>;

export interface Answer<Value> {
  /** The last that was worked out; null before the first. */
  readonly value: Value | null;
  readonly stale: boolean;
  /** Set when the worker failed: it asks again. */
  readonly retry: (() => void) | null;
}

const PAUSE_MS = 120;

// A crash rejects the call, and whoever asked reports it in place.
const connection = connect<typeof compareService>(
  () => new Worker(new URL('../worker/compare.worker.ts', import.meta.url), { type: 'module' }),
  () => undefined,
);

/** Questions wait here, not in the worker's mailbox, so that one that goes stale is never sent. */
let queue = Promise.resolve();

function useAnswer<Value>(question: Question<Value>): Answer<Value> {
  const [answer, setAnswer] = useState<{ question: Question<Value>; value: Value | null } | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      if (!isWanted) return;
      const value = await connection.call(question).catch(() => null);
      if (isWanted) setAnswer({ question, value });
    };
    const timer = setTimeout(() => (queue = queue.then(ask)), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, attempt]);

  const stale = answer?.question !== question;
  const retry = (): void => {
    setAnswer(null);
    setAttempt(attempt + 1);
  };
  return { value: answer?.value ?? null, stale, retry: !stale && answer.value === null ? retry : null };
}

/** A parse as workers take it. It is the same object for as long as the text and line end are the same. */
export function useVersionOf({ text, savedEnding = 'LF' }: RobotsFile): Version {
  return useMemo(() => ({ text, lineEnding: savedEnding }), [text, savedEnding]);
}

export function useComparison(before: Version, after: Version): Answer<SharedComparison[]> {
  return useAnswer(useMemo(() => (service) => service.compare(before, after), [before, after]));
}

export function useLineDiff(before: Version, after: Version): Answer<LineDiff> {
  return useAnswer(useMemo(() => (service) => service.diff(before, after), [before, after]));
}

export function useTidying(version: Version): Answer<Tidying> {
  return useAnswer(useMemo(() => (service) => service.tidy(version), [version]));
}
