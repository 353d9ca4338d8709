import { type ReactNode, useState } from 'react';
import { checksMessages } from '../../i18n/checks/index.ts';
import { type Check, needsPages, subjectKey } from '../../site/checks/check.ts';
import { fetchPages } from '../../store/site/crawl.ts';
import { ownSite } from '../../workspace/ownSite.ts';
import { FetchDialog } from '../crawl/FetchDialog.tsx';
import { Pending } from '../kit/Pending.tsx';
import { ShortList } from '../kit/ShortList.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { CheckRow } from './CheckRow.tsx';

/** Mounted when the fetching has ended, so that it never shows what held before. */
function Results({ checks }: { readonly checks: readonly Check[] }): ReactNode {
  const answer = useAnswer('checks', { some: checks });
  if (!answer.value) return <Pending answer={answer} />;
  return (
    <ShortList items={answer.value} first={10}>
      {(result) => <CheckRow key={subjectKey(result.check)} result={result} isLinked={false} />}
    </ShortList>
  );
}

/** Fetches the pages of one check, or of all that need their pages. */
export function VerifyDialog({ check }: { readonly check: Check | undefined }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(checksMessages).verify;
  const [checks] = useState(() =>
    check ? [check] : bench.workspace.getState().checks.filter(({ kind }) => needsPages(kind)),
  );
  const found = useAnswer('checkedPaths', { some: checks, which: 'all' });
  const paths = found.value;
  const site = ownSite(bench.workspace.getState());

  function verify(typed: URL): void {
    const limits = { maxPages: paths?.length ?? 0, includeBlocked: true, followsLinks: false };
    void fetchPages(bench, typed, { sources: [], paths: paths ?? [], ...limits });
  }

  const intro = (
    <>
      {paths ? <p>{m.intro(paths.length)}</p> : <Pending answer={found} />}
      <p className="muted">{m.evenBlocked}</p>
    </>
  );
  return (
    <FetchDialog
      words={m}
      intro={intro}
      site={site}
      onStart={paths?.length ? verify : null}
      results={<Results checks={checks} />}
    />
  );
}
