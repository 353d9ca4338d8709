import type { ReactNode } from 'react';
import { checksMessages } from '../../i18n/checks/index.ts';
import { editDialogMessages } from '../../i18n/editDialog/index.ts';
import { describeCheck, expectationMessages } from '../../i18n/expectations/index.ts';
import { problemsPanelMessages } from '../../i18n/problemsPanel/index.ts';
import { groupRepeats, type Repeats } from '../../lint/grouping.ts';
import { readablePath } from '../../robots/escapes.ts';
import { subjectKey } from '../../site/checks/check.ts';
import { Callout } from '../kit/Callout.tsx';
import { Choice } from '../kit/Field.tsx';
import { Pending } from '../kit/Pending.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { useDescription } from '../problems/parts.tsx';
import styles from './EditDialog.module.css';
import type { Costed } from './useCost.ts';

const CHECKS_LISTED = 3;

function Caused({ repeats }: { readonly repeats: Repeats }): ReactNode {
  const m = useMessages(problemsPanelMessages);
  const { title, explanation } = useDescription(repeats[0]);
  return (
    <p>
      <strong>{title}.</strong> <Prose text={explanation} />{' '}
      {repeats.length > 1 && m.moreAlike(repeats.length - 1)}
    </p>
  );
}

/** The harm that an edit would do, before it is applied, and the offer to spare the pages with clicks. */
export function Cost({ risks, offer }: Omit<Costed, 'answer'>): ReactNode {
  const m = useMessages(editDialogMessages).cost;
  const { afterEdit, moreAlike } = useMessages(problemsPanelMessages);
  const { lockout } = useMessages(checksMessages).warning;
  const words = useMessages(expectationMessages);
  const { lockouts = [], lost, sitemap, broken = [], problems = [], isCostly = false } = risks.value ?? {};
  const example = (path = ''): ReactNode => <code>{readablePath(path)}</code>;
  if (risks.state === 'failed') return <Pending answer={risks} />;
  return (
    <div role="status" aria-busy={risks.state === 'stale'}>
      <Callout tone={isCostly ? 'warning' : 'info'}>
        <div className={styles.cost}>
          {isCostly && <h3>{afterEdit}</h3>}
          {lockouts.length > 0 && (
            <p>
              <strong>
                {lockout(
                  lockouts.map(({ agent }) => agent),
                  lockouts.every(({ hasExceptions }) => hasExceptions),
                )}
                .
              </strong>
            </p>
          )}
          {lost && lost.pages > 0 && (
            <p>
              <strong>{m.clicks(lost.pages, lost.clicks)}</strong> {example(lost.top[0]?.path)}{' '}
              {lost.pages > 1 && m.andMore(lost.pages - 1)}
            </p>
          )}
          {sitemap && sitemap.urls > 0 && (
            <p>
              <strong>{m.sitemap(sitemap.urls)}</strong> {example(sitemap.examples[0])}{' '}
              {sitemap.urls > 1 && m.andMore(sitemap.urls - 1)}
            </p>
          )}
          {broken.slice(0, CHECKS_LISTED).map(({ check }) => (
            <p key={subjectKey(check)}>
              <strong>{m.check}</strong> {describeCheck(check, words)}.
            </p>
          ))}
          {broken.length > CHECKS_LISTED && <p>{moreAlike(broken.length - CHECKS_LISTED)}</p>}
          {groupRepeats(problems).map((repeats) => (
            <Caused key={repeats[0].id} repeats={repeats} />
          ))}
          {offer && (
            <Choice
              type="checkbox"
              label={m.keepOpen(offer.lost.top.length, offer.lost.top.length === offer.lost.pages)}
              checked={offer.isTaken}
              onChange={({ target }) => offer.take(target.checked)}
            />
          )}
        </div>
      </Callout>
    </div>
  );
}
