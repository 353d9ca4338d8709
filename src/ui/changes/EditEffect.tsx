import { type ReactNode } from 'react';
import type { SharedComparison } from '../../crawlers/compare.ts';
import { changesMessages } from '../../i18n/changes/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import type { Version } from '../../worker/siteService.ts';
import { Gaps } from '../kit/Gaps.tsx';
import { Pending } from '../kit/Pending.tsx';
import { useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Effect.module.css';
import { Proof } from './Proof.tsx';
import { SiteEffect } from './SiteEffect.tsx';

interface PartProps {
  readonly title: string;
  /** Whether what is shown is for an earlier text. */
  readonly isBehind: boolean;
  readonly children: ReactNode;
}

function Part({ title, isBehind, children }: PartProps): ReactNode {
  const m = useMessages(commonMessages);
  return (
    <div role="group" aria-label={title} aria-busy={isBehind} className={styles.part}>
      <p aria-hidden className={styles.title}>
        {title} {isBehind && <span className={styles.behind}>{m.working}</span>}
      </p>
      {children}
    </div>
  );
}

/** Which way an edit is meant to move verdicts; or that it is known to do something that the user may not expect. */
export type Expected = 'blocked' | 'allowed' | 'either' | 'surprise';

function holdsSurprise(comparisons: readonly SharedComparison[], expected: Expected): boolean {
  const opposite = expected === 'blocked' ? true : expected === 'allowed' ? false : null;
  return (
    expected === 'surprise' ||
    comparisons.some(
      ({ exhaustive, examples }) => !exhaustive || examples.some(({ allowed }) => allowed === opposite),
    )
  );
}

interface VersionEffectProps {
  readonly before: Version;
  readonly after: Version;
  /** Whether URLs and lines lead to the other panes, which show `after` only when it is the current text. */
  readonly isLinked: boolean;
  /** In a preview, where the proof starts folded unless it holds a surprise. */
  readonly expected?: Expected;
}

export function VersionEffect({ before, after, isLinked, expected }: VersionEffectProps): ReactNode {
  const m = useMessages(changesMessages);
  const hasSite = useWorkspace(({ sources }) => sources.length > 0);
  const onSite = useAnswer(hasSite ? 'siteEffect' : null, {}, { before, after });
  const { value: effect, state } = onSite;
  const proof = useAnswer('proof', {}, { before, after });
  const isProvedSame = proof.value?.every(({ result }) => result === 'same') ?? false;
  const saysNothingMore = effect?.siteSize === 0 || (isProvedSame && !effect?.changed);
  const isFolded = expected && proof.value && !isProvedSame && !holdsSurprise(proof.value, expected);
  const found = proof.value ? (
    <Proof comparisons={proof.value} isLinked={isLinked} />
  ) : (
    <Pending answer={proof} />
  );
  return (
    <div className={styles.effect}>
      {hasSite && !saysNothingMore && (
        <Part title={m.site} isBehind={state === 'stale' && effect !== null}>
          {effect ? (
            <SiteEffect effect={effect} isLinked={isLinked} isCostShown={expected !== undefined} />
          ) : (
            <Pending answer={onSite} />
          )}
          <Gaps gaps={onSite.gaps} />
        </Part>
      )}
      {isFolded ? (
        <details aria-label={m.proof} aria-busy={proof.state === 'stale'} className={styles.folded}>
          <summary className={styles.title}>{m.proof}</summary>
          <div className={styles.part}>{found}</div>
        </details>
      ) : (
        <Part title={m.proof} isBehind={proof.state === 'stale' && proof.value !== null}>
          {found}
        </Part>
      )}
    </div>
  );
}
