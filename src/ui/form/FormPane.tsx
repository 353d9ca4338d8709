import { type ReactNode, Suspense } from 'react';
import { isLong } from '../../generate/form/rows.ts';
import { formMessages } from '../../i18n/form/index.ts';
import { shellMessages } from '../../i18n/shell/index.ts';
import { formOf, setFilter } from '../../store/file/formView.ts';
import { openDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { PaneHeader } from '../kit/PaneHeader.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { AddGroup } from './AddRows.tsx';
import styles from './Form.module.css';
import { FormList } from './FormList.tsx';

const Overview = lazy(() => import('../overview/Overview.tsx'));

/** In a long file the end of the list is far away, so adding a group is offered here too. */
function Filter(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const filter = useSlice(formOf, (form) => form.filter);
  if (!useWorkspace(({ file }) => isLong(file)) && filter === '') return null;
  return (
    <div className={styles.filter}>
      <input
        type="search"
        spellCheck={false}
        autoCapitalize="off"
        aria-label={m.filter}
        placeholder={m.filter}
        value={filter}
        onChange={({ target }) => setFilter(bench, target.value)}
      />
      <AddGroup />
    </div>
  );
}

export function FormPane(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const shell = useMessages(shellMessages);
  return (
    <>
      <PaneHeader pane="form">
        <Button small onClick={() => openDialog(bench.app, { kind: 'aiPolicy' })}>
          {shell.aiPolicy}
        </Button>
        <Button
          small
          onClick={() => openDialog(bench.app, { kind: 'blockOrAllow', allow: false, isForAll: true })}
        >
          {m.blockOrAllow}
        </Button>
      </PaneHeader>
      <Suspense fallback={<div className={styles.overviewToCome} />}>
        <Overview />
      </Suspense>
      <Filter />
      <FormList key={bench.key} />
    </>
  );
}
