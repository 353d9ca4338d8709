import { Ban, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { dialogsMessages } from '../../i18n/dialogs/index.ts';
import { describeStanding, overviewMessages } from '../../i18n/overview/index.ts';
import { sitesMessages } from '../../i18n/sites/index.ts';
import { closeDialog } from '../../store/page/view.ts';
import { deleteWorkspace, renameWorkspace } from '../../store/saving/manage.ts';
import { switchWorkspace } from '../../store/saving/workspaces.ts';
import type { SiteProblems, SiteStanding } from '../../store/sites/judge.ts';
import { hasRules, type ListedSite } from '../../store/sites/sites.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { useApp, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Sites.module.css';

interface FactsProps {
  readonly site: ListedSite;
  /** Undefined until it arrives, as are the problems. */
  readonly standing: SiteStanding | 'failed' | undefined;
  readonly problems: SiteProblems | 'failed' | undefined;
}

function Facts({ site, standing, problems }: FactsProps): ReactNode {
  const m = useMessages(sitesMessages);
  const words = useMessages(overviewMessages);
  if (!hasRules(site) || standing === 'failed' || !standing) {
    const reason = hasRules(site) ? (standing ? m.failed : '…') : site.workspace ? m.noBranch : m.unreadable;
    return (
      <td colSpan={4} className="muted">
        {reason}
      </td>
    );
  }
  const { search, training } = describeStanding(standing.standing, words);
  const isClosed = standing.standing.google === 'nothing' || standing.standing.bing === 'nothing';
  const cells = [
    isClosed ? (
      <span key="closed" className={styles.closed}>
        <Ban size={12} strokeWidth={2.5} aria-hidden /> {search}
      </span>
    ) : (
      search
    ),
    training,
    problems === 'failed' || !problems ? (
      <span key="none" className="muted">
        {problems ? m.failed : '…'}
      </span>
    ) : (
      <span
        key="some"
        className={problems.errors > 0 ? styles.errors : problems.warnings > 0 ? undefined : 'muted'}
      >
        {words.problemCounts(problems.errors, problems.warnings)}{' '}
        {problems.isOfFileAlone && `(${m.fileAlone})`}
      </span>
    ),
    standing.sameAs,
  ];
  return cells.map((cell, index) => (
    <td key={index} data-heading={words.headings[index + 1]}>
      {cell}
    </td>
  ));
}

interface WorkspaceRowProps extends FactsProps {
  readonly isSelected: boolean;
  readonly onSelect: (isSelected: boolean) => void;
  /** Is handed the work that changes the list. */
  readonly onChange: (work: Promise<void>) => void;
}

export function WorkspaceRow({ isSelected, onSelect, onChange, ...facts }: WorkspaceRowProps): ReactNode {
  const entry = facts.site;
  const words = useMessages(sitesMessages);
  const app = useApp();
  const common = useMessages(commonMessages);
  const m = useMessages(dialogsMessages).workspaces;
  const isCurrent = useWorkspace(({ id }) => id === entry.id);
  const [mode, setMode] = useState<'show' | 'rename' | 'delete'>('show');
  const [name, setName] = useState(entry.name);

  function finish(work: Promise<void>): void {
    onChange(work);
    setMode('show');
  }

  async function open(): Promise<void> {
    if (await switchWorkspace(app, entry)) closeDialog(app);
  }

  const { savedAt } = entry;
  const state = [isCurrent && m.current, savedAt === null ? m.unsaved : !isCurrent && m.savedAt(savedAt)];
  const cancel = (
    <Button autoFocus={mode === 'delete'} onClick={() => finish(Promise.resolve())}>
      {common.cancel}
    </Button>
  );
  return (
    <tr aria-current={isCurrent || undefined}>
      <td>
        <input
          type="checkbox"
          aria-label={words.select(entry.name)}
          disabled={!hasRules(entry)}
          checked={isSelected && hasRules(entry)}
          onChange={({ target }) => onSelect(target.checked)}
        />
      </td>
      {mode === 'show' && (
        <>
          {/* oxlint-disable-next-line jsx-a11y/control-has-associated-label -- its button has the name */}
          <th scope="row">
            <button type="button" className={styles.entry} onClick={() => void open()}>
              <strong>{entry.name}</strong> <span className="muted">{state.filter(Boolean).join(' · ')}</span>
            </button>
          </th>
          <Facts {...facts} />
          <td className={styles.tools}>
            <IconButton icon={Pencil} label={m.rename(entry.name)} onClick={() => setMode('rename')} />
            <IconButton icon={Trash2} label={m.delete(entry.name)} onClick={() => setMode('delete')} />
          </td>
        </>
      )}
      {mode === 'rename' && (
        <td colSpan={6}>
          <form
            onKeyDownCapture={(event) => {
              if (event.key !== 'Escape') return;
              // It ends the renaming, and would otherwise close the dialog too.
              event.stopPropagation();
              setName(entry.name);
              finish(Promise.resolve());
            }}
            onSubmit={(event) => {
              event.preventDefault();
              finish(renameWorkspace(app, entry, name.trim()));
            }}
          >
            <input
              autoFocus
              aria-label={m.name}
              value={name}
              maxLength={100}
              onChange={(event) => setName(event.target.value)}
            />
            {cancel}
            <Button variant="primary" type="submit" disabled={name.trim() === ''}>
              {m.save}
            </Button>
          </form>
        </td>
      )}
      {mode === 'delete' && (
        <td colSpan={6}>
          <div className={styles.confirm}>
            <p role="alert">{m.confirm(entry.name)}</p>
            {cancel}
            <Button variant="primary" onClick={() => finish(deleteWorkspace(app, entry))}>
              {common.delete}
            </Button>
          </div>
        </td>
      )}
    </tr>
  );
}
