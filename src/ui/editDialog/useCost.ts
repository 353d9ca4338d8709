import { createContext, useState } from 'react';
import type { Preview } from '../../analysis/edits.ts';
import type { Risks } from '../../analysis/risks.ts';
import type { Attempt } from '../../editing/refusal.ts';
import type { LostClicks } from '../../site/traffic/lostClicks.ts';
import { type Answer, useAnswer } from '../kit/useAnswer.ts';
import { useCurrentVersion, useEdit } from './useEdit.ts';

export type EditAnswer<Result extends Preview = Preview> = Answer<Attempt<Result>>;

/** An edit as it would be applied, and what that costs. */
export interface Costed {
  readonly answer: EditAnswer;
  readonly risks: Answer<Risks>;
  /** Set when the edit, as it was asked for, blocks pages with clicks. */
  readonly offer: {
    readonly lost: LostClicks;
    readonly isTaken: boolean;
    readonly take: (isTaken: boolean) => void;
  } | null;
}

/** An edit for the present choices and text, that changes something. */
export function readyEdit<Result extends Preview>({ value, state }: EditAnswer<Result>): Result | null {
  return state === 'fresh' && value?.ok && value.edits.length > 0 ? value : null;
}

/** No edit is applied before its cost can be seen. */
export const editToApply = ({ answer, risks }: Costed): Preview | null =>
  risks.state === 'stale' ? null : readyEdit(answer);

/** Lets a dialog's Apply and its preview speak of the same edit. */
export const CostContext = createContext<Costed | null>(null);

function useRisks(answer: EditAnswer): Answer<Risks> {
  const before = useCurrentVersion();
  const edit = answer.value?.ok && answer.value.edits.length > 0 ? answer.value : null;
  return useAnswer(edit && 'risks', undefined, edit ? { before, after: edit.after } : undefined);
}

export function useCost(asked: EditAnswer): Costed {
  const risks = useRisks(asked);
  const [isTaken, take] = useState(false);
  const lost = risks.value?.lost?.pages ? risks.value.lost : null;
  const edits = asked.value?.ok ? asked.value.edits : null;
  const isKeeping = isTaken && lost !== null;
  const isSettled = asked.state === 'fresh' && risks.state === 'fresh';
  const kept = useEdit(
    'keepOpen',
    isKeeping && isSettled && edits ? [edits, lost.top.map(({ path }) => path)] : null,
  );
  const keptRisks = useRisks(kept);
  const offer = lost && { lost, isTaken, take };
  return isKeeping ? { answer: kept, risks: keptRisks, offer } : { answer: asked, risks, offer };
}
