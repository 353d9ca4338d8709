import { type ReactNode } from 'react';
import { type RemovalTarget, targetText } from '../../generate/removal/target.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import { openDialog } from '../../store/page/view.ts';
import { useEdit } from '../editDialog/useEdit.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useApp } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Removal.module.css';
import { Snippets } from './Snippets.tsx';
import { Unblock } from './Unblock.tsx';

interface GoalProps {
  readonly targets: readonly RemovalTarget[];
  /** The list as it was typed. */
  readonly text: string;
  /** The site's address, if it is known. */
  readonly origin: string | undefined;
  readonly isMove: boolean;
}

export function LessCrawling({ text }: GoalProps): ReactNode {
  const app = useApp();
  const m = useMessages(removalMessages);
  return (
    <>
      <p>
        <Prose text={m.crawling} />
      </p>
      <Callout tone="warning">{m.notRemoval}</Callout>
      <div>
        <Button
          variant="primary"
          onClick={() => openDialog(app, { kind: 'blockOrAllow', allow: false, list: text, isForAll: true })}
        >
          {m.block}
        </Button>
      </div>
    </>
  );
}

export function OutOfResults({ targets, origin, isMove }: GoalProps): ReactNode {
  const m = useMessages(removalMessages);
  const answer = useEdit('unblock', [targets]);
  const attempt = answer.value;
  const revealed = attempt?.ok ? attempt.revealed : undefined;
  return (
    <>
      <p>
        <Prose text={m.results} />{' '}
        {attempt && (!attempt.ok || attempt.edits.length > 0) && <strong>{m.needsLift}</strong>}
      </p>
      <h3>{m.markStep}</h3>
      <Snippets targets={targets} origin={origin} />
      <h3>{m.unblockStep}</h3>
      <Unblock
        answer={answer}
        isMove={isMove}
        hasIdentifiers={targets.some(({ kind }) => kind === 'identifier')}
      >
        <Callout tone="warning">
          <Prose text={m.hidden} /> {m.order}
        </Callout>
        {attempt?.ok && attempt.alsoAffected.length > 0 && (
          <p className="muted">
            <Prose text={m.othersGetIn} />
          </p>
        )}
        {revealed && (
          <p className="muted">
            <Prose text={m.wouldReveal(targetText(revealed))} />
          </p>
        )}
      </Unblock>
      <h3>{m.waitStep}</h3>
      <p>{m.wait}</p>
    </>
  );
}

export function Private({ targets }: GoalProps): ReactNode {
  const m = useMessages(removalMessages);
  const answer = useAnswer('revealed', targets);
  const revealed = answer.value?.[0];
  return (
    <>
      <p>
        <strong>{m.private}</strong> <Prose text={m.privateWhy} />
      </p>
      <ol className={styles.advice}>
        {m.privateSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {revealed && (
        <Callout tone="warning">
          <Prose text={m.reveals(targetText(revealed))} />
        </Callout>
      )}
    </>
  );
}
