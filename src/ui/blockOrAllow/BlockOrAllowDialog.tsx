import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { policyFor } from '../../crawlers/policy.ts';
import {
  type Coverage,
  coveragesOf,
  type Recipients,
  readTyped,
  recipientsOf,
  requestFor,
} from '../../generate/blockOrAllow/choices.ts';
import { documentsOf } from '../../generate/blockOrAllow/identifiers.ts';
import { blockOrAllowMessages } from '../../i18n/blockOrAllow/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import type { BlockOrAllowStart } from '../../store/page/view.ts';
import { ownOrigins } from '../../workspace/ownSite.ts';
import { EditDialog, SideBySide } from '../editDialog/EditDialog.tsx';
import { EditResult } from '../editDialog/EditResult.tsx';
import { useEdit } from '../editDialog/useEdit.ts';
import { Callout } from '../kit/Callout.tsx';
import { Choice, type Labelled } from '../kit/Field.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { AudienceNotes, SideEffects } from './Notes.tsx';
import { type Typed, TypedList } from './TypedList.tsx';

const shownSubjects = ({ kind, subjects }: Coverage): string[] =>
  subjects.map((subject) => (kind === 'fileType' ? `.${subject}` : readablePath(subject)));

/** Writes rules for what was selected in the tree, or for what the user types. */
export default function BlockOrAllowDialog({ start }: { readonly start: BlockOrAllowStart }): ReactNode {
  const m = useMessages(blockOrAllowMessages);
  const file = useWorkspace((workspace) => workspace.file);
  const agent = useWorkspace((workspace) => workspace.agent);
  const origins = useWorkspace(useShallow(ownOrigins));

  const [coverages] = useState(() => (start.nodes ? coveragesOf(start.nodes) : []));
  const [options] = useState(() => recipientsOf(file, agent, start.groupLine));
  const [allow, setAllow] = useState(start.allow);
  /** Null for what is typed. */
  const [covered, setCovered] = useState<Coverage | null>(coverages[0] ?? null);
  const [typed, setTyped] = useState<Typed>({ kind: start.list ? 'list' : 'folder', text: start.list ?? '' });
  const [recipients, setRecipients] = useState(
    () => (start.isForAll && options.find(({ kind }) => kind === 'all')) || options[0],
  );

  const settled = useDeferredValue(typed);
  const read = useMemo(
    () => readTyped(settled.text, settled.kind, allow, origins),
    [settled, allow, origins],
  );
  const documents = useMemo(() => (covered ? null : documentsOf(read.targets)), [covered, read]);
  const [wantsAllForms, setWantsAllForms] = useState(false);
  const inAllForms = wantsAllForms ? documents : null;
  const chosen = (covered ?? inAllForms ?? read).targets;
  const hasSite = useWorkspace(({ sources }) => sources.length > 0);
  const elsewhere = useAnswer(hasSite && chosen.length > 0 ? 'otherLocales' : null, chosen);
  const [wantsAllLocales, setWantsAllLocales] = useState(false);
  const more = wantsAllLocales ? elsewhere.value : null;
  const targets = useMemo(() => [...chosen, ...(more ?? [])], [chosen, more]);
  const isSettled = settled === typed && !(wantsAllLocales && elsewhere.state === 'stale');
  const answer = useEdit(
    'blockOrAllow',
    targets.length > 0 ? [requestFor(targets, allow, recipients)] : null,
  );
  const edit = answer.value?.ok ? answer.value : null;
  const warnsOfOthers =
    recipients.kind === 'thisGroup' || (recipients.kind === 'only' && agent !== ANY_AGENT);
  const hasSurprise =
    edit && (edit.sideEffects.length > 0 || (warnsOfOthers && edit.alsoAffected.length > 0));
  const folders =
    covered?.kind === 'mixed' ? (start.nodes ?? []).filter(({ kind }) => kind === 'folder') : [];

  function describeCoverage(option: Coverage | null): Labelled {
    if (!option) return { label: m.somethingElse };
    const { kind, subjects } = option;
    return {
      label: m.coverage[kind](subjects.length),
      hint: subjects.length > 0 && <code>{m.some(shownSubjects(option))}</code>,
    };
  }

  function describeRecipients(option: Recipients): Labelled {
    if (option.kind === 'thisGroup')
      return { label: m.thisGroup, hint: <code>User-agent: {m.some(option.names)}</code> };
    if (option.kind === 'all') return { label: m.all, hint: m.allHint };
    if (option.kind === 'only') return { label: m.only(agent) };
    const line = policyFor(file, agent).groups.at(-1)?.agents[0]?.number ?? null;
    return { label: m.group(agent), hint: m.groupHint(line) };
  }

  const result =
    targets.length === 0 ? (
      <p className="muted">{m.needsTargets}</p>
    ) : (
      <EditResult
        expected={hasSurprise ? 'surprise' : allow ? 'allowed' : 'blocked'}
        unchanged={m.already(allow)}
      >
        {folders.length > 0 && (
          <Callout tone="warning">
            {m.wholeFolders(
              folders.map(({ path }) => readablePath(path)),
              allow,
            )}
          </Callout>
        )}
        {!allow && (inAllForms || covered?.kind === 'document') && <Callout>{m.published}</Callout>}
        {edit && <SideEffects sideEffects={edit.sideEffects} />}
      </EditResult>
    );
  return (
    <EditDialog title={m.title} answer={isSettled ? answer : { ...answer, state: 'stale' }}>
      <SideBySide result={result}>
        <RadioGroup
          legend={m.verdict}
          layout="row"
          options={[false, true]}
          describe={(allows) => ({ label: allows ? m.allow : m.block })}
          selected={allow}
          onSelect={setAllow}
        />
        {coverages.length > 0 && (
          <RadioGroup
            legend={m.what}
            options={[...coverages, null]}
            describe={describeCoverage}
            selected={covered}
            onSelect={setCovered}
          />
        )}
        {!covered && (
          <TypedList
            legend={coverages.length > 0 ? m.whatElse : m.what}
            typed={typed}
            read={read}
            onChange={setTyped}
          />
        )}
        {documents && (
          <Choice
            type="checkbox"
            label={m.coverage.document(documents.identifiers.length)}
            hint={m.byIdentifier(m.some(documents.identifiers))}
            checked={wantsAllForms}
            onChange={(event) => setWantsAllForms(event.target.checked)}
          />
        )}
        {elsewhere.value && elsewhere.value.length > 0 && (
          <Choice
            type="checkbox"
            label={m.otherLocales}
            hint={
              <code>{m.some(elsewhere.value.flatMap(({ patterns }) => patterns.map(readablePath)))}</code>
            }
            checked={wantsAllLocales}
            onChange={(event) => setWantsAllLocales(event.target.checked)}
          />
        )}
        <RadioGroup
          legend={m.forWhom}
          options={options}
          describe={describeRecipients}
          selected={recipients}
          onSelect={setRecipients}
        />
        {edit && <AudienceNotes edit={edit} warnsOfOthers={warnsOfOthers} />}
      </SideBySide>
    </EditDialog>
  );
}
