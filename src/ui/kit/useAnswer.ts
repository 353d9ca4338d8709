import { useEffect, useMemo, useState } from 'react';
import type { Gap } from '../../analysis/gaps.ts';
import type { ArgsOf, QuestionId, ValueOf } from '../../analysis/questions.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { follow, retryQuestions } from '../../store/questions.ts';
import type { Sides, Version } from '../../worker/siteService.ts';
import { useWorkbench } from './state.tsx';

export interface Answer<Value> {
  /** The last that was worked out for this workspace; null before the first, and after a failure. */
  readonly value: Value | null;
  readonly gaps: readonly Gap[];
  readonly state: 'fresh' | 'stale' | 'failed';
  readonly retry: () => void;
}

const NOTHING = { value: null, gaps: [] };

/** A parse as workers take it. It is the same object for as long as the text and line end are the same. */
export function useVersionOf({ text, savedEnding = 'LF' }: RobotsFile): Version {
  return useMemo(() => ({ text, lineEnding: savedEnding }), [text, savedEnding]);
}

function isAlike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  const isPlain = (value: unknown): value is Record<string, unknown> =>
    Array.isArray(value) || (value as object | null)?.constructor === Object;
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isAlike(a[key], b[key]));
}

/**
 * The answer to a question about the workspace, or about the two `sides` of an edit, kept up to date. The arguments
 * are compared by value. With null for the question, nothing is asked.
 */
export function useAnswer<Id extends QuestionId>(
  id: Id | null,
  args: ArgsOf<Id>,
  sides?: Sides,
): Answer<ValueOf<Id>> {
  const bench = useWorkbench();
  const wanted = { benchKey: bench.key, id, args, sides };
  const [asked, setAsked] = useState(wanted);
  if (!isAlike(asked, wanted)) setAsked(wanted);
  const [known, setKnown] = useState<Omit<Answer<ValueOf<Id>>, 'retry'> & { readonly to: typeof asked }>();

  useEffect(() => {
    if (!asked.id) return undefined;
    const life = bench.life.child();
    follow(bench, life, asked.id, {
      args: () => asked.args,
      sides: asked.sides,
      onStale: () =>
        setKnown((last) => (last && last.state !== 'stale' ? { ...last, state: 'stale' } : last)),
      onAnswer: (answer) => setKnown({ ...answer, state: 'fresh', to: asked }),
      onFailure: () => setKnown({ ...NOTHING, state: 'failed', to: asked }),
    });
    return () => life.end();
  }, [bench, asked]);

  const retry = (): void => retryQuestions(bench);
  if (!id) return { ...NOTHING, state: 'fresh', retry };
  if (known?.to.benchKey !== bench.key || known.to.id !== id) return { ...NOTHING, state: 'stale', retry };
  return { value: known.value, gaps: known.gaps, state: known.to === asked ? known.state : 'stale', retry };
}
