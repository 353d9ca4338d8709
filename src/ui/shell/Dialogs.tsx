import { type ReactNode, useEffect } from 'react';
import { closeDialog, type DialogRequest, openDialog, viewOf } from '../../store/page/view.ts';
import { PopupBoundary } from '../kit/Boundary.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useApp, useAppSlice } from '../kit/state.tsx';
import { LoadingDialog } from './LoadingDialog.tsx';

const WarningDialog = lazy(() => import('../checks/DownloadWarningDialog.tsx'));
const PLAIN_DIALOGS = {
  open: lazy(() => import('../files/OpenDialog.tsx')),
  share: lazy(() => import('../files/ShareDialog.tsx')),
  workspaces: lazy(() => import('../sites/WorkspacesDialog.tsx')),
  shortcuts: lazy(() => import('./ShortcutsDialog.tsx')),
  addUrls: lazy(() => import('../import/AddUrlsDialog.tsx')),
  aiPolicy: lazy(() => import('../aiPolicy/AiPolicyDialog.tsx')),
  templates: lazy(() => import('../templates/TemplatesDialog.tsx')),
  tidy: lazy(() => import('../tidy/TidyDialog.tsx')),
  guide: lazy(() => import('../guide/GuideDialog.tsx')),
  humans: lazy(() => import('../humans/HumansDialog.tsx')),
  start: lazy(() => import('../start/StartDialog.tsx')),
  publish: lazy(() => import('../publish/PublishDialog.tsx')),
  nextSource: lazy(() => import('../next/SourceDialog.tsx')),
  versions: lazy(() => import('../changes/VersionsDialog.tsx')),
  live: lazy(() => import('../live/LiveDialog.tsx')),
  compareLive: lazy(() => import('../publish/CompareLiveDialog.tsx')),
  crawl: lazy(() => import('../crawl/CrawlDialog.tsx')),
  downloadWarning: WarningDialog,
  copyWarning: WarningDialog,
  saveWarning: WarningDialog,
};
const CheckDialog = lazy(() => import('../checks/CheckDialog.tsx'));
const CrawlerDialog = lazy(() => import('../why/CrawlerDialog.tsx'));
const BlockOrAllowDialog = lazy(() => import('../blockOrAllow/BlockOrAllowDialog.tsx'));
const TrafficDialog = lazy(() => import('../traffic/TrafficDialog.tsx'));
const FixDialog = lazy(() => import('../problems/FixDialog.tsx'));
const RemovalDialog = lazy(() => import('../removal/RemovalDialog.tsx'));

function dialogFor(request: DialogRequest): ReactNode {
  switch (request.kind) {
    case 'check':
      return <CheckDialog request={request} />;
    case 'crawler':
      return <CrawlerDialog agent={request.agent} />;
    case 'blockOrAllow':
      return <BlockOrAllowDialog start={request} />;
    case 'traffic':
      return <TrafficDialog request={request.request} />;
    case 'fix':
      return <FixDialog request={request} />;
    case 'removal':
      return <RemovalDialog targets={request.targets} />;
    default: {
      const Plain = PLAIN_DIALOGS[request.kind];
      return <Plain />;
    }
  }
}

/** A dialog gives the focus back on the next frame, unless what opened it has gone meanwhile. */
function catchFocus(): void {
  const toFirstPane = (): void => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('main section:not([hidden])')?.focus();
  };
  requestAnimationFrame(() => requestAnimationFrame(toFirstPane));
}

/** Shows the dialog that the store asks for. Each loads on demand. */
export function Dialogs(): ReactNode {
  const app = useApp();
  const request = useAppSlice(viewOf, (view) => view.dialog);
  const isOpen = request !== null;
  useEffect(() => (isOpen ? catchFocus : undefined), [isOpen]);
  return (
    request && (
      <PopupBoundary
        key={request.kind}
        close={() => closeDialog(app)}
        reopen={() => openDialog(app, request)}
        whileLoading={<LoadingDialog />}
      >
        {dialogFor(request)}
      </PopupBoundary>
    )
  );
}
