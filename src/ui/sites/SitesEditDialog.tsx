import { type ReactNode, Suspense, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { AI_PURPOSES } from '../../crawlers/aiPurposes.ts';
import type { SharedPolicy } from '../../generate/aiPolicy/sharedPolicy.ts';
import { readTyped } from '../../generate/blockOrAllow/choices.ts';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { sitesMessages } from '../../i18n/sites/index.ts';
import { judgeOf, type SiteEdit, type SitePlan } from '../../store/sites/judge.ts';
import { type ReadSite, rewriteSites } from '../../store/sites/sites.ts';
import { type Typed, TypedList } from '../blockOrAllow/TypedList.tsx';
import { SideBySide } from '../editDialog/EditDialog.tsx';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Choice } from '../kit/Field.tsx';
import { Pending } from '../kit/Pending.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useApp } from '../kit/state.tsx';
import type { Answer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { rewritesOf, SitePlans } from './SitePlans.tsx';

const STANCES = ['kept', 'allowed', 'blocked'] as const;

interface SitesEditProps {
  readonly kind: 'aiPolicy' | 'block';
  readonly sites: readonly ReadSite[];
  readonly onClose: () => void;
}

/** What an edit would do on each site. Null asks nothing. */
function usePlans(sites: readonly ReadSite[], edit: SiteEdit | null): Answer<readonly SitePlan[]> {
  const app = useApp();
  const [attempt, setAttempt] = useState(0);
  const [known, setKnown] = useState<{
    readonly edit: SiteEdit;
    readonly plans: readonly SitePlan[] | null;
  }>();
  useEffect(() => {
    if (!edit) return undefined;
    const wanted = app.life.child();
    Promise.all(sites.map((site) => judgeOf(app).plan(site, wanted, edit))).then(
      (plans) => setKnown({ edit, plans }),
      () => setKnown({ edit, plans: null }),
    );
    return () => wanted.end();
  }, [app, sites, edit, attempt]);
  const state = known?.edit !== edit ? 'stale' : known.plans ? 'fresh' : 'failed';
  return { value: edit && (known?.plans ?? null), state, gaps: [], retry: () => setAttempt(attempt + 1) };
}

interface PolicyChoicesProps {
  readonly policy: SharedPolicy;
  /** How many sites have rules of their own against what the policy allows. */
  readonly ownBlocks: number;
  readonly onChange: (policy: SharedPolicy) => void;
}

function PolicyChoices({ policy, ownBlocks, onChange }: PolicyChoicesProps): ReactNode {
  const m = useMessages(sitesMessages);
  const words = useMessages(aiPolicyMessages);
  return (
    <>
      {AI_PURPOSES.map((purpose) => (
        <div key={purpose}>
          <RadioGroup<(typeof STANCES)[number]>
            legend={words.purpose[purpose].name}
            layout="row"
            options={STANCES}
            describe={(stance) => ({ label: m.stances[stance] })}
            selected={policy.purposes[purpose] ?? 'kept'}
            onSelect={(stance) => {
              const purposes = { ...policy.purposes, [purpose]: stance === 'kept' ? undefined : stance };
              // Agreeing to lose some rules is no agreement to lose others.
              onChange({ ...policy, purposes, removesOwn: policy.removesOwn && stance !== 'allowed' });
            }}
          />
          <p className="muted">
            {words.purpose[purpose].about}{' '}
            {policy.purposes[purpose] === 'blocked' && words.purpose[purpose].google}
          </p>
        </div>
      ))}
      <Choice
        type="checkbox"
        label={words.signals}
        hint={words.signalsHint}
        checked={policy.addsSignals}
        onChange={({ target }) => onChange({ ...policy, addsSignals: target.checked })}
      />
      {ownBlocks > 0 && (
        <Callout tone="warning">
          <p>{m.ownBlocks(ownBlocks)}</p>
          <Choice
            type="checkbox"
            label={words.removeOwn}
            checked={policy.removesOwn}
            onChange={({ target }) => onChange({ ...policy, removesOwn: target.checked })}
          />
        </Callout>
      )}
    </>
  );
}

/** The AI policy or a block for several sites, with one preview and one Undo. */
export function SitesEditDialog({ kind, sites, onClose }: SitesEditProps): ReactNode {
  const app = useApp();
  const common = useMessages(commonMessages);
  const m = useMessages(sitesMessages);
  const [policy, setPolicy] = useState<SharedPolicy>({ purposes: {}, addsSignals: false, removesOwn: false });
  const [typed, setTyped] = useState<Typed>({ kind: 'folder', text: '' });
  const [isApplied, setApplied] = useState(false);
  const settled = useDeferredValue(typed);
  const read = useMemo(() => readTyped(settled.text, settled.kind, false, []), [settled]);
  const edit = useMemo((): SiteEdit | null => {
    if (kind === 'aiPolicy') {
      const isTouched = policy.addsSignals || Object.values(policy.purposes).some(Boolean);
      return isTouched ? { kind: 'sharedPolicy', args: [policy] } : null;
    }
    const request = { targets: read.targets, allow: false, agents: 'all' } as const;
    return read.targets.length > 0 ? { kind: 'blockOrAllow', args: [request] } : null;
  }, [kind, policy, read]);
  const answer = usePlans(sites, edit);
  const plans = answer.value ?? [];
  const rewrites = rewritesOf(plans);

  async function apply(): Promise<void> {
    setApplied(true);
    await rewriteSites(app, rewrites);
    onClose();
  }
  const isReady = answer.state === 'fresh' && settled === typed && rewrites.length > 0 && !isApplied;
  const footer = (
    <>
      <Button onClick={onClose}>{common.cancel}</Button>
      <Button variant="primary" disabled={!isReady} onClick={() => void apply()}>
        {rewrites.length > 0 ? m.apply(rewrites.length) : common.apply}
      </Button>
    </>
  );
  const result = (
    <div className="stack" aria-busy={edit !== null && answer.state === 'stale'}>
      <Suspense>
        {!edit ? (
          <p className="muted">{m.chooseFirst}</p>
        ) : answer.value ? (
          <SitePlans plans={plans} />
        ) : (
          <Pending answer={answer} />
        )}
      </Suspense>
    </div>
  );
  return (
    <Dialog
      size="large"
      title={(kind === 'block' ? m.blockTitle : m.policyTitle)(sites.length)}
      footer={footer}
      onClose={onClose}
    >
      <SideBySide result={result}>
        {kind === 'block' ? (
          <TypedList legend={m.blockLegend} typed={typed} read={read} onChange={setTyped} />
        ) : (
          <PolicyChoices
            policy={policy}
            ownBlocks={plans.filter(({ edit }) => 'hasOwnBlocks' in edit && edit.hasOwnBlocks).length}
            onChange={setPolicy}
          />
        )}
      </SideBySide>
    </Dialog>
  );
}
