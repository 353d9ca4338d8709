import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import {
  distinctTargets,
  parseTargets,
  type RemovalTarget,
  targetText,
} from '../../generate/removal/target.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import { settleDelay } from '../../store/file/settledFile.ts';
import { ownOrigins } from '../../workspace/ownSite.ts';
import { Callout } from '../kit/Callout.tsx';
import { Choice } from '../kit/Field.tsx';
import { Pending } from '../kit/Pending.tsx';
import { Prose } from '../kit/Prose.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { LessCrawling, OutOfResults, Private } from './goals.tsx';
import { KeepList } from './KeepList.tsx';
import { Reach } from './Reach.tsx';
import { TargetField } from './TargetField.tsx';
import { type RegisterLists, useRegister } from './useRegister.ts';

const GOALS = { crawling: LessCrawling, results: OutOfResults, private: Private };

type Goal = keyof typeof GOALS;

interface RemovalProps {
  readonly targets: readonly RemovalTarget[];
  /** The targets come from the file's own rules, and the goal is settled. */
  readonly isMove?: boolean;
}

function RegisterNotes({
  lists,
  hasTyped,
}: {
  readonly lists: RegisterLists;
  readonly hasTyped: boolean;
}): ReactNode {
  const m = useMessages(removalMessages).register;
  const elsewhere = lists.answer.value?.elsewhere ?? 0;
  return (
    <>
      {lists.missing > 0 && <Callout tone="warning">{m.missing(lists.missing)}</Callout>}
      {elsewhere > 0 && <Callout tone="warning">{m.elsewhere(elsewhere)}</Callout>}
      {hasTyped && <Callout>{m.notSaved}</Callout>}
    </>
  );
}

/** The list, what the user wants for it, and the means to that. */
export function Removal({ targets, isMove = false }: RemovalProps): ReactNode {
  const m = useMessages(removalMessages);
  const file = useWorkspace((workspace) => workspace.file);
  const register = useRegister();
  const hasRegister = !isMove && register.present > 0;
  const [wantsRegister, setWantsRegister] = useState(true);
  const [text, setText] = useState(() => targets.map(targetText).join('\n'));
  const [chosenGoal, setGoal] = useState<Goal>();
  const goal = chosenGoal ?? (isMove || hasRegister ? 'results' : undefined);
  const [settledText, setSettledText] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettledText(text), settleDelay(file.text + text));
    return () => clearTimeout(timer);
  }, [file, text]);
  const origins = useWorkspace(useShallow(ownOrigins));
  const list = useMemo(() => parseTargets(settledText, origins), [settledText, origins]);

  const offersRegister = hasRegister && goal === 'results';
  const addsRegister = offersRegister && wantsRegister;
  const registered = register.answer.value?.targets;
  const all = useMemo(
    () => (addsRegister && registered ? distinctTargets([...registered, ...list.targets]) : list.targets),
    [addsRegister, registered, list],
  );
  const unkept = useMemo(() => {
    const kept = new Set(registered?.map(targetText));
    return list.pages.filter(({ target }) => !kept.has(targetText(target)));
  }, [registered, list]);
  const Means = goal && GOALS[goal];

  return (
    <div className="stack">
      {isMove && (
        <p>
          <Prose text={m.move.why(targets.length)} />
        </p>
      )}
      <TargetField text={text} list={list} onChange={setText} />
      <Reach targets={list.targets} />
      {!isMove && <KeepList pages={goal === 'crawling' || goal === 'private' ? [] : unkept} />}
      {isMove ? (
        <Callout>{m.move.keepCode}</Callout>
      ) : (
        <RadioGroup
          legend={m.goal}
          layout="cards"
          options={Object.keys(GOALS) as Goal[]}
          describe={(each) => m.goals[each]}
          selected={goal}
          onSelect={setGoal}
        />
      )}
      {offersRegister && (
        <Choice
          type="checkbox"
          label={m.register.include(register.present, registered?.length)}
          hint={m.register.hint}
          checked={wantsRegister}
          onChange={(event) => setWantsRegister(event.target.checked)}
        />
      )}
      {addsRegister && registered && (
        <RegisterNotes lists={register} hasTyped={all.length > registered.length} />
      )}
      {addsRegister && !registered ? (
        <Pending answer={register.answer} />
      ) : (
        Means &&
        (all.length > 0 || goal === 'private' ? (
          <Means targets={all} text={text} origin={list.origin ?? origins[0]} isMove={isMove} />
        ) : (
          <p className="muted">{m.needsTargets}</p>
        ))
      )}
    </div>
  );
}
