import type { ReactNode } from 'react';
import { editDialogMessages } from '../../i18n/editDialog/index.ts';
import { sitesMessages } from '../../i18n/sites/index.ts';
import type { SitePlan } from '../../store/sites/judge.ts';
import type { Rewrite } from '../../store/sites/sites.ts';
import { SideEffects } from '../blockOrAllow/Notes.tsx';
import { Cost } from '../editDialog/Cost.tsx';
import { EditPreview } from '../editDialog/EditPreview.tsx';
import { Callout } from '../kit/Callout.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Sites.module.css';

export function rewritesOf(plans: readonly SitePlan[]): Rewrite[] {
  return plans.flatMap(({ site, edit }) =>
    edit.ok && edit.edits.length > 0 ? { site, before: site.workspace.text, after: edit.after.text } : [],
  );
}

const needsLook = ({ edit, risks }: SitePlan): boolean =>
  !edit.ok || Boolean(risks?.isCostly || edit.sideEffects?.length);

/** One preview for many sites. Those where the edit costs something or is refused come first, and cannot be folded away. */
export function SitePlans({ plans }: { readonly plans: readonly SitePlan[] }): ReactNode {
  const m = useMessages(sitesMessages);
  const { refusal } = useMessages(editDialogMessages);
  const unchanged = plans.filter(({ edit }) => edit.ok && edit.edits.length === 0);
  const listed = plans
    .filter((plan) => !unchanged.includes(plan))
    .sort((a, b) => Number(needsLook(b)) - Number(needsLook(a)));
  return (
    <>
      <p role="status">{m.summary(rewritesOf(plans).length, plans.length)}</p>
      <ul className={styles.plans}>
        {listed.map(({ site, edit, risks }, index) => {
          if (!edit.ok) {
            return (
              <li key={site.id}>
                <Callout tone="error">
                  <strong>{site.name}</strong>: {refusal[edit.refusal.reason](edit.refusal)}
                </Callout>
              </li>
            );
          }
          const count = (kind: string): number => edit.lines.filter((line) => line.kind === kind).length;
          return (
            <li key={site.id}>
              <details open={index === 0}>
                <summary>
                  <strong>{site.name}</strong>{' '}
                  <span className="muted">
                    {edit.moreLines === 0 && m.lines(count('added'), count('removed'))}
                  </span>
                </summary>
                <EditPreview preview={edit} />
              </details>
              {edit.sideEffects && <SideEffects sideEffects={edit.sideEffects} />}
              {risks?.isCostly && (
                <Cost risks={{ value: risks, state: 'fresh', gaps: [], retry: () => {} }} offer={null} />
              )}
            </li>
          );
        })}
      </ul>
      {unchanged.length > 0 && <p className="muted">{m.unchanged(unchanged.map(({ site }) => site.name))}</p>}
    </>
  );
}
