import { type ReactNode, useMemo } from 'react';
import { blockTargets, revealedTargets, unblockTargets } from '../../generate/noindex/crawling.ts';
import { type Target, targetText } from '../../generate/noindex/target.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { Callout } from '../kit/Callout.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { FileChange } from './FileChange.tsx';
import styles from './Removal.module.css';
import { Snippets } from './Snippets.tsx';

interface GoalProps {
  readonly file: RobotsFile;
  readonly targets: readonly Target[];
}

export function LessCrawling({ file, targets }: GoalProps): ReactNode {
  const m = useMessages(removalMessages);
  const attempt = useMemo(() => blockTargets(file, targets), [file, targets]);
  return (
    <>
      <p>
        <Prose text={m.crawling} />{' '}
        {attempt.ok && attempt.unreached.length > 0 && <Prose text={m.unreached} />}
      </p>
      <Callout tone="warning">{m.notRemoval}</Callout>
      <FileChange file={file} attempt={attempt} action={m.block} done={m.isBlocked} />
    </>
  );
}

export function OutOfResults({ file, targets }: GoalProps): ReactNode {
  const m = useMessages(removalMessages);
  const { attempt, revealed } = useMemo(() => {
    const lift = unblockTargets(file, targets);
    const pages = targets.filter(({ kind }) => kind === 'page');
    return { attempt: lift, revealed: lift.ok ? revealedTargets(file, pages, lift.edits)[0] : undefined };
  }, [file, targets]);
  return (
    <>
      <p>
        <Prose text={m.results} />{' '}
        {(!attempt.ok || attempt.edits.length > 0) && <strong>{m.needsLift}</strong>}
      </p>
      <h3>{m.markStep}</h3>
      <Snippets targets={targets} />
      <h3>{m.unblockStep}</h3>
      <FileChange file={file} attempt={attempt} action={m.unblock} done={m.isOpen}>
        <Callout tone="warning">
          <Prose text={m.hidden} /> {m.order}
        </Callout>
        {attempt.ok && attempt.alsoAffected.length > 0 && (
          <p className="muted">
            <Prose text={m.othersGetIn} />
          </p>
        )}
        {revealed && (
          <p className="muted">
            <Prose text={m.wouldReveal(targetText(revealed))} />
          </p>
        )}
      </FileChange>
      <h3>{m.waitStep}</h3>
      <p>{m.wait}</p>
    </>
  );
}

export function Private({ file, targets }: GoalProps): ReactNode {
  const m = useMessages(removalMessages);
  const [revealed] = useMemo(() => revealedTargets(file, targets), [file, targets]);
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
