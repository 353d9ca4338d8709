import { type ReactNode, Suspense, useState } from 'react';
import { changesMessages } from '../../i18n/changes/index.ts';
import { settledFileOf } from '../../store/file/settledFile.ts';
import { openDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useApp, useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useVersionOf } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { BaselineMenu } from './BaselineMenu.tsx';
import styles from './Changes.module.css';
import { VersionEffect } from './EditEffect.tsx';
import { RecordChanges } from './RecordChanges.tsx';

const TextDiff = lazy(() => import('./TextDiff.tsx'));

const VIEWS = ['effect', 'text'] as const;

function NoSiteHint(): ReactNode {
  const app = useApp();
  const m = useMessages(changesMessages);
  const hasSite = useWorkspace(({ sources }) => sources.length > 0);
  if (hasSite) return null;
  return (
    <p className="muted">
      {m.noSite}{' '}
      <Button variant="link" small onClick={() => openDialog(app, { kind: 'addUrls' })}>
        {m.addUrls}
      </Button>
    </p>
  );
}

export default function ChangesPanel(): ReactNode {
  const m = useMessages(changesMessages);
  const [view, setView] = useState<(typeof VIEWS)[number]>('effect');
  const bench = useWorkbench();
  const baseline = useWorkspace((workspace) => workspace.baseline);
  const current = useVersionOf(useSlice(settledFileOf, (state) => state.file));
  const isUnchanged = baseline.text === current.text && baseline.lineEnding === current.lineEnding;
  return (
    <>
      <div className={styles.toolbar}>
        <div role="group" aria-label={m.view.label} className={styles.views}>
          {!isUnchanged &&
            VIEWS.map((id) => (
              <Button key={id} small variant="quiet" aria-pressed={view === id} onClick={() => setView(id)}>
                {m.view[id]}
              </Button>
            ))}
        </div>
        <BaselineMenu isUnchanged={isUnchanged} />
      </div>
      {isUnchanged ? (
        <div className={styles.empty}>
          <strong>{m.unchanged}</strong>
          <p className="muted">{m.unchangedHint}</p>
        </div>
      ) : (
        <Suspense key={bench.key}>
          {view === 'text' ? (
            <TextDiff before={baseline} after={current} />
          ) : (
            <div className={styles.body}>
              <VersionEffect before={baseline} after={current} isLinked />
              <RecordChanges before={baseline} after={current} />
              <NoSiteHint />
            </div>
          )}
        </Suspense>
      )}
    </>
  );
}
