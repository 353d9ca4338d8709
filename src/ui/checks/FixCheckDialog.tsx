import { type ReactNode, useMemo, useState } from 'react';
import { ANY_AGENT, isSearchAgent } from '../../crawlers/catalogue.ts';
import type { RuleTarget } from '../../generate/blockOrAllow/blockOrAllow.ts';
import { ruleTarget } from '../../generate/blockOrAllow/choices.ts';
import { documentsOf } from '../../generate/blockOrAllow/identifiers.ts';
import { blockOrAllowMessages } from '../../i18n/blockOrAllow/index.ts';
import { checksMessages } from '../../i18n/checks/index.ts';
import { describeCheck, expectationMessages } from '../../i18n/expectations/index.ts';
import { type Check, needsPages } from '../../site/checks/check.ts';
import { rootedPatterns } from '../../site/checks/prove.ts';
import { AudienceNotes, SideEffects } from '../blockOrAllow/Notes.tsx';
import { EditDialog, SideBySide } from '../editDialog/EditDialog.tsx';
import { EditResult } from '../editDialog/EditResult.tsx';
import { useCurrentSides, useEdit } from '../editDialog/useEdit.ts';
import { Callout } from '../kit/Callout.tsx';
import { Choice } from '../kit/Field.tsx';
import { Pending } from '../kit/Pending.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';

/** The edit to robots.txt that a failing check asks for. */
export function FixCheckDialog({ check }: { readonly check: Check }): ReactNode {
  const m = useMessages(checksMessages).fix;
  const words = useMessages(expectationMessages);
  const choices = useMessages(blockOrAllowMessages);
  const { agent } = check;
  const allow = check.kind !== 'blocked';
  // What is asked of one search engine is mostly meant for all. What is asked of an AI crawler must not reach them.
  const [inPlace, setInPlace] = useState(agent === ANY_AGENT || isSearchAgent(agent));
  // A pattern that is proved must hold whole. Otherwise the rules are for the URLs that fail.
  const isProved = check.about === 'pattern' && !needsPages(check.kind);
  const found = useAnswer(
    isProved ? null : 'checkedPaths',
    { some: [check], which: 'failing' },
    useCurrentSides(),
  );
  const failing = useMemo(
    (): RuleTarget[] | undefined =>
      isProved
        ? [{ path: '/', patterns: rootedPatterns(check.target) }]
        : found.value?.map((path) => ruleTarget('page', path)),
    [isProved, check, found.value],
  );
  const documents = useMemo(
    () =>
      allow || check.about === 'pattern'
        ? null
        : documentsOf((failing ?? []).map((each) => ({ ...each, kind: 'page' }))),
    [allow, check, failing],
  );
  const [wantsAllForms, setWantsAllForms] = useState(false);
  const targets = (wantsAllForms && documents?.targets) || failing || null;
  const answer = useEdit('blockOrAllow', targets && [{ targets, allow, agents: [agent], inPlace }]);
  const edit = answer.value?.ok ? answer.value : null;
  const result = targets ? (
    <EditResult expected={edit?.sideEffects.length ? 'surprise' : allow ? 'allowed' : 'blocked'}>
      {documents && <Callout>{choices.published}</Callout>}
      {edit && <SideEffects sideEffects={edit.sideEffects} />}
    </EditResult>
  ) : (
    <Pending answer={found} />
  );
  return (
    <EditDialog title={m.title} answer={answer}>
      <SideBySide result={result}>
        <p>{describeCheck(check, words)}.</p>
        {documents && (
          <Choice
            type="checkbox"
            label={choices.coverage.document(documents.identifiers.length)}
            hint={choices.byIdentifier(choices.some(documents.identifiers))}
            checked={wantsAllForms}
            onChange={(event) => setWantsAllForms(event.target.checked)}
          />
        )}
        {agent !== ANY_AGENT && (
          <RadioGroup
            legend={choices.forWhom}
            options={[true, false]}
            describe={(isShared) => ({ label: isShared ? choices.group(agent) : choices.only(agent) })}
            selected={inPlace}
            onSelect={setInPlace}
          />
        )}
        {edit && <AudienceNotes edit={edit} warnsOfOthers={!inPlace || !isSearchAgent(agent)} />}
      </SideBySide>
    </EditDialog>
  );
}
