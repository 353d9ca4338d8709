import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { describeSitemapFailure, describeSitemaps, liveMessages } from '../../i18n/live/index.ts';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { RENDERING_AGENT, type Rendering } from '../../live/bookmarklet/rendering.ts';
import type { SitemapReport } from '../../live/sitemaps.ts';
import { readablePath } from '../../robots/escapes.ts';
import { comparePasted } from '../../store/live/compare.ts';
import { type Arrival, openPasted } from '../../store/opening/liveSite.ts';
import { closeDialog, goToLine, openDialog } from '../../store/page/view.ts';
import type { Workbench } from '../../store/workbench.ts';
import { awaitsFile } from '../../workspace/fromRobots.ts';
import { ownSite } from '../../workspace/ownSite.ts';
import { CrawlOffer } from '../crawl/CrawlOffer.tsx';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { classes } from '../kit/classes.ts';
import { ShortList } from '../kit/ShortList.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { VerdictBadge } from '../kit/VerdictBadge.tsx';
import { Explanation } from './Explanation.tsx';
import styles from './Live.module.css';
import { OtherWays, WaysToFetch } from './OtherWays.tsx';
import type { Pasting } from './PasteFile.tsx';

const ROWS_SHOWN = 20;

function Section({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section className={classes('stack', styles.section)}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Rows<Item>({
  items,
  row,
}: {
  readonly items: readonly Item[];
  readonly row: (item: Item) => ReactNode;
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <ShortList items={items} first={ROWS_SHOWN} className={styles.list}>
      {(item, index) => <li key={index}>{row(item)}</li>}
    </ShortList>
  );
}

function showLine(bench: Workbench, line: number): void {
  closeDialog(bench.app);
  goToLine(bench, line);
}

function RenderingAnswer({ rendering }: { readonly rendering: Rendering }): ReactNode {
  const bench = useWorkbench();
  const words = useMessages(liveDialogMessages).rendering;
  const common = useMessages(commonMessages);
  const { answer, blocked, judged, otherOrigins } = rendering;
  const [verdict, reason] = words.answers[answer](blocked.length, judged);
  return (
    <>
      <p>
        <strong>{verdict}</strong> {reason}
      </p>
      <Rows
        items={blocked}
        row={({ kind, path, line }) => (
          <>
            <VerdictBadge allowed={false} agent={RENDERING_AGENT} />
            <code className={styles.subject}>{readablePath(path)}</code>
            <span className="muted">{words.kinds[kind]}</span>
            {line !== null && (
              <Button small variant="link" onClick={() => showLine(bench, line)}>
                {common.line(line)}
              </Button>
            )}
          </>
        )}
      />
      {otherOrigins.length > 0 && <p className="muted">{words.otherOrigins(otherOrigins)}</p>}
    </>
  );
}

function SitemapsRead({ report }: { readonly report: SitemapReport }): ReactNode {
  const messages = useMessages(liveDialogMessages);
  const live = useMessages(liveMessages);
  return (
    <Section title={messages.sitemaps}>
      <p>{describeSitemaps(report, live)}</p>
      <Rows
        items={report.failures}
        row={(failure) => (
          <>
            <a href={failure.url} target="_blank" rel="noreferrer" className={styles.subject}>
              {failure.url}
            </a>
            <span className="muted">{describeSitemapFailure(failure, live)}</span>
          </>
        )}
      />
      {report.failures.length > 0 && <p className="muted">{messages.addByHand}</p>}
    </Section>
  );
}

/** What was found at a site that has just been opened. */
export function ArrivalReport({ arrival }: { readonly arrival: Arrival }): ReactNode {
  const messages = useMessages(liveDialogMessages);
  const bench = useWorkbench();
  const { response, sitemaps, page, isKnown, returned } = arrival;
  const site = new URL('/', response.url);
  const hasFile = useWorkspace((workspace) => !awaitsFile(workspace));
  const start = returned ? 'work' : response.outcome === 'rules' ? 'file' : isKnown ? 'empty' : 'unknown';
  const pasting: Pasting = {
    onPaste(text) {
      if (!hasFile) return void openPasted(bench.app, site, text ?? '');
      comparePasted(bench, ownSite(bench.workspace.getState()) ?? site, text);
      openDialog(bench.app, { kind: 'compareLive' });
    },
  };
  return (
    <div className="stack">
      <Explanation response={response} />
      <p>{messages.startsWith[start]}</p>
      {returned?.news && <Callout tone="warning">{returned.news}</Callout>}
      {page && (
        <Section title={messages.rendering.question}>
          <code className="muted">{page.url}</code>
          {page.rendering ? (
            <RenderingAnswer rendering={page.rendering} />
          ) : (
            <p>{messages.rendering.unknown}</p>
          )}
        </Section>
      )}
      {page && response.outcome !== 'browser-forbids' && <CrawlOffer origin={site.origin} />}
      {sitemaps && <SitemapsRead report={sitemaps} />}
      {!isKnown && <OtherWays site={site} pasting={pasting} />}
      {isKnown && sitemaps?.failures.some(({ reason }) => reason.startsWith('browser-')) && (
        <WaysToFetch site={site} />
      )}
    </div>
  );
}
