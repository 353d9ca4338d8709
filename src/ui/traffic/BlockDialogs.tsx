import { type ReactNode, useId, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Suggestion } from '../../analysis/suggestions.ts';
import { crawlerFor } from '../../crawlers/catalogue.ts';
import { blockOrAllowMessages } from '../../i18n/blockOrAllow/index.ts';
import { trafficMessages } from '../../i18n/traffic/index.ts';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { readTargets } from '../../robots/typed/targets.ts';
import { type Parameter, parameterPatterns, prefixOf } from '../../site/traffic/parameters.ts';
import { openTrafficDialog } from '../../store/traffic/panel.ts';
import { ownOrigins } from '../../workspace/ownSite.ts';
import { AudienceNotes, SideEffects } from '../blockOrAllow/Notes.tsx';
import { EditDialog, SideBySide } from '../editDialog/EditDialog.tsx';
import { EditResult } from '../editDialog/EditResult.tsx';
import { useEdit } from '../editDialog/useEdit.ts';
import { Callout } from '../kit/Callout.tsx';
import { Choice, Field } from '../kit/Field.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Traffic.module.css';

const WHOLE_SITE = ['/'];

interface BlockDialogProps {
  readonly title: string;
  /** Memoised. With none, `missing` says what is needed. */
  readonly patterns: readonly string[];
  readonly missing?: string;
  /** Every crawler, if none is named. */
  readonly agent?: string;
  readonly children: ReactNode;
}

function BlockDialog({ title, patterns, missing, agent, children }: BlockDialogProps): ReactNode {
  const m = useMessages(blockOrAllowMessages);
  const answer = useEdit(
    'blockOrAllow',
    patterns.length > 0
      ? [{ targets: [{ path: '/', patterns }], allow: false, agents: agent ? [agent] : 'all' }]
      : null,
  );
  const edit = answer.value?.ok ? answer.value : null;
  const hasSurprise = edit && (edit.sideEffects.length > 0 || (agent && edit.alsoAffected.length > 0));
  const result =
    patterns.length === 0 ? (
      <p className="muted">{missing}</p>
    ) : (
      <EditResult expected={hasSurprise ? 'surprise' : 'blocked'} unchanged={m.already(false)}>
        {edit && <SideEffects sideEffects={edit.sideEffects} />}
      </EditResult>
    );
  return (
    <EditDialog title={title} answer={answer}>
      <SideBySide result={result}>
        {children}
        {edit && <AudienceNotes edit={edit} warnsOfOthers={agent !== undefined} />}
      </SideBySide>
    </EditDialog>
  );
}

export function BlockCrawlerDialog({ agent }: { readonly agent: string }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages);
  const { purpose, honours } = crawlerFor(agent);
  return (
    <BlockDialog title={m.blockTitle(agent)} patterns={WHOLE_SITE} agent={agent}>
      <p>{m.blockIntro(agent)}</p>
      {purpose === 'search' && <Callout tone="warning">{m.losesSearch([agent])}</Callout>}
      {honours !== 'yes' && (
        <Callout>
          <p>
            {m.disobeys(agent)}{' '}
            <button
              type="button"
              className={styles.action}
              onClick={() => openTrafficDialog(bench, { about: 'refusing', agents: [agent] })}
            >
              {m.refuseSome}
            </button>
          </p>
        </Callout>
      )}
    </BlockDialog>
  );
}

export function BlockWasteDialog({
  suggestions,
}: {
  readonly suggestions: readonly Suggestion[];
}): ReactNode {
  const m = useMessages(trafficPanelMessages);
  const words = useMessages(trafficMessages);
  const patterns = useMemo(() => suggestions.flatMap((suggestion) => suggestion.patterns), [suggestions]);
  const { checkedAgainst = [], cost } = suggestions[0] ?? {};
  return (
    <BlockDialog title={m.suggestions.title} patterns={patterns}>
      <p>{m.forEveryCrawler}</p>
      {suggestions.map(({ kind, subject, examples, patterns: [first] }) => (
        <div key={first}>
          <h3>
            {words.waste[kind]}: <code>{readablePath(subject)}</code>
          </h3>
          {examples.map((path) => (
            <p key={path} className={styles.example}>
              <code>{readablePath(path)}</code>
            </p>
          ))}
        </div>
      ))}
      <Callout tone={!cost && checkedAgainst.includes('clicks') ? 'info' : 'warning'}>
        {cost ? words.cost(cost) : words.risk(checkedAgainst)}
      </Callout>
    </BlockDialog>
  );
}

interface BlockParametersProps {
  readonly ticked: readonly Parameter[];
  readonly all: readonly Parameter[];
}

export function BlockParametersDialog({ ticked, all }: BlockParametersProps): ReactNode {
  const m = useMessages(trafficPanelMessages).parameters;
  const origins = useWorkspace(useShallow(ownOrigins));
  const listId = useId();
  const folders = [...new Set(ticked.flatMap((parameter) => parameter.folders))];
  const prefixes = [...new Set(ticked.flatMap(({ name }) => prefixOf(name.toLowerCase()) ?? []))];
  const [byPrefix, setByPrefix] = useState<readonly string[]>([]);
  const [isInFolder, setInFolder] = useState(false);
  const [typed, setTyped] = useState(folders[0] ?? '');

  const patterns = useMemo(() => {
    const { targets } = readTargets(isInFolder ? typed : '/', { as: 'folder', origins });
    const folder = targets.length === 1 ? targets[0]?.patterns[0] : undefined;
    if (!folder?.endsWith('/') || folder.includes('?')) return [];
    const spellings = all.flatMap((parameter) => parameter.spellings);
    const choices = [
      ...byPrefix.map((prefix) => ({ spellings, prefix })),
      ...ticked.filter(({ name }) => !byPrefix.some((prefix) => name.toLowerCase().startsWith(prefix))),
    ];
    return choices.flatMap((choice) => parameterPatterns(choice, folder));
  }, [ticked, all, byPrefix, isInFolder, typed, origins]);

  return (
    <BlockDialog title={m.title} patterns={patterns} missing={m.badFolder}>
      <p>
        {m.byName}: <code>{ticked.map(({ name }) => name).join(', ')}</code>
      </p>
      {prefixes.map((prefix) => (
        <Choice
          key={prefix}
          type="checkbox"
          label={m.byPrefix(prefix)}
          checked={byPrefix.includes(prefix)}
          onChange={({ target }) =>
            setByPrefix(target.checked ? [...byPrefix, prefix] : byPrefix.filter((other) => other !== prefix))
          }
        />
      ))}
      <RadioGroup
        legend={m.where}
        options={[false, true]}
        describe={(inFolder) => ({ label: inFolder ? m.inFolder : m.wholeSite })}
        selected={isInFolder}
        onSelect={setInFolder}
      />
      {isInFolder && (
        <Field label={m.folder}>
          <input
            list={listId}
            className="mono"
            value={typed}
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
          <datalist id={listId}>
            {folders.map((folder) => (
              <option key={folder}>{folder}</option>
            ))}
          </datalist>
        </Field>
      )}
    </BlockDialog>
  );
}
