import { Download, Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { dialogsMessages } from '../../i18n/dialogs/index.ts';
import { overviewMessages } from '../../i18n/overview/index.ts';
import { sitesMessages } from '../../i18n/sites/index.ts';
import { closeDialog } from '../../store/page/view.ts';
import { hasFailed, saveStatusOf } from '../../store/saving/status.ts';
import { openExample, openWorkspace } from '../../store/saving/workspaces.ts';
import { judgeOf } from '../../store/sites/judge.ts';
import { downloadSites, hasRules, type ReadSite, selectedSitesOf } from '../../store/sites/sites.ts';
import { newWorkspace } from '../../workspace/workspace.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useApp, useAppSlice } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Sites.module.css';
import { SitesEditDialog } from './SitesEditDialog.tsx';
import { useSites } from './useSites.ts';
import { WorkspaceRow } from './WorkspaceRow.tsx';

interface Editing {
  readonly kind: 'aiPolicy' | 'block';
  readonly sites: readonly ReadSite[];
}

/** Every workspace as a row of a table, and what can be done to several at once. */
export default function WorkspacesDialog(): ReactNode {
  const app = useApp();
  const m = useMessages(dialogsMessages).workspaces;
  const words = useMessages(sitesMessages);
  const { headings } = useMessages(overviewMessages);
  const isFailing = useAppSlice(saveStatusOf, (status) => hasFailed(status));
  const ids = useAppSlice(selectedSitesOf, (all) => all);
  const { sites, standings, problems, refresh } = useSites();
  const [editing, setEditing] = useState<Editing | null>(null);
  const [risky, setRisky] = useState<readonly string[]>([]);
  const table = useRef<HTMLTableElement>(null);
  const selectable = sites.filter(hasRules);
  const selected = selectable.filter(({ id }) => ids.includes(id));

  function select(chosen: readonly string[]): void {
    selectedSitesOf(app).setState(chosen, true);
    setRisky([]);
  }
  async function change(work: Promise<void>): Promise<void> {
    // The control that had the focus is about to go.
    table.current?.focus();
    await work;
    refresh();
  }
  async function download(isWarned: boolean): Promise<void> {
    const areRisky = isWarned ? [] : await Promise.all(selected.map((site) => judgeOf(app).isRisky(site)));
    setRisky(selected.flatMap(({ name }, at) => (areRisky[at] ? name : [])));
    if (!areRisky.includes(true)) await downloadSites(app, selected);
  }
  if (editing) {
    function finish(): void {
      setEditing(null);
      setRisky([]);
      refresh();
    }
    return <SitesEditDialog {...editing} onClose={finish} />;
  }

  const footer =
    selected.length > 0 ? (
      <>
        <span role="status" className={styles.count}>
          {words.selected(selected.length)}
        </span>
        <Button onClick={() => setEditing({ kind: 'aiPolicy', sites: selected })}>{words.aiPolicy}</Button>
        <Button onClick={() => setEditing({ kind: 'block', sites: selected })}>{words.block}</Button>
        <Button variant="primary" icon={Download} onClick={() => void download(false)}>
          {words.zip}
        </Button>
        {risky.length > 0 && (
          <div className={styles.warning} role="alert">
            <Callout tone="warning">
              {words.risky(risky)}{' '}
              <Button small onClick={() => void download(true)}>
                {words.zipAnyway}
              </Button>
            </Callout>
          </div>
        )}
      </>
    ) : (
      <>
        <Button onClick={() => void openExample(app).then(() => closeDialog(app))}>{m.example}</Button>
        <Button
          variant="primary"
          icon={Plus}
          onClick={() => void openWorkspace(app, newWorkspace({})).then(() => closeDialog(app))}
        >
          {m.empty}
        </Button>
      </>
    );
  const areAllSelected = selected.length > 0 && selected.length === selectable.length;
  return (
    <Dialog size="large" title={m.title} footer={footer}>
      <div className="stack">
        <table ref={table} tabIndex={-1} aria-label={m.title} className={styles.table}>
          <thead>
            <tr>
              <td>
                <input
                  type="checkbox"
                  aria-label={words.selectAll}
                  checked={areAllSelected}
                  onChange={() => select(areAllSelected ? [] : selectable.map(({ id }) => id))}
                />
              </td>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
              <th scope="col">
                <span className="visually-hidden">{words.actions}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {sites.map((site) => (
              <WorkspaceRow
                key={site.id}
                site={site}
                standing={standings === 'failed' ? standings : standings.get(site.id)}
                problems={problems.get(site.id)}
                isSelected={ids.includes(site.id)}
                onSelect={(isSo) => select(isSo ? [...ids, site.id] : ids.filter((id) => id !== site.id))}
                onChange={(work) => void change(work)}
              />
            ))}
          </tbody>
        </table>
        <p className="muted">{words.hint}</p>
        <p className="muted">{isFailing ? m.aboutUnsaved : m.about}</p>
      </div>
    </Dialog>
  );
}
