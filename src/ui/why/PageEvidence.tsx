import type { ReactNode } from 'react';
import { describeObstacles, pagesMessages } from '../../i18n/pages/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import type { SourceLabel } from '../../site/sources/source.ts';
import { openDialog } from '../../store/page/view.ts';
import { useApp, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import type { KnownOfPage } from '../tree/usePageFacts.ts';
import styles from './Why.module.css';

interface PageEvidenceProps {
  readonly known: KnownOfPage;
  readonly allowed: boolean;
  readonly agent: string;
}

/** An export without timestamps may be years older than the day on which it was added. */
function Provenance({ source: { id, name, format, date } }: { readonly source: SourceLabel }): ReactNode {
  const m = useMessages(pagesMessages);
  const hasOwnDate = useWorkspace(({ sources }) =>
    sources.some(({ summary }) => summary.id === id && summary.observedAt !== undefined),
  );
  if (format === 'log') return m.logSource(name);
  const isVisit = format === 'crawl' || format === 'page';
  return isVisit || hasOwnDate || date === null ? m.source(name, isVisit, date) : m.undatedSource(name, date);
}

/** What the page itself says, who saw it and when; or, for a file, which pages need it. */
export function PageEvidence({
  known: { evidence, ifAllowed },
  allowed,
  agent,
}: PageEvidenceProps): ReactNode {
  const m = useMessages(pagesMessages);
  if (!evidence) return null;
  const needs = evidence.neededFor.map(({ use, pages, examples }) => (
    <p key={use}>{m.neededFor(use, pages, examples.map(readablePath))}</p>
  ));
  if (!evidence.checked) return needs;

  const { facts, source, looksEmpty, status } = evidence.checked;
  const obstacles = describeObstacles(facts, agent, m);
  const mayBeHidden = ifAllowed === 'indexable' || ifAllowed === 'canonicalised';
  return (
    <>
      <p>
        {obstacles.length > 0 ? (
          <strong>{obstacles.join(' ')}</strong>
        ) : facts.status ? (
          m.clear
        ) : (
          m.unanswered(status)
        )}{' '}
        {obstacles.length > 0 && !allowed && <span className={styles.caveat}>{m.neverSeen} </span>}
        {mayBeHidden && looksEmpty && <span className={styles.caveat}>{m.looksEmpty} </span>}
        <span className="muted">
          <Provenance source={source} /> {mayBeHidden && facts.headersUnseen > 0 && m.headersUnseen}
        </span>
      </p>
      {needs}
    </>
  );
}

/** For a URL of which only robots.txt has been asked. */
export function HowToLearnMore({ siteHasFacts }: { readonly siteHasFacts: boolean }): ReactNode {
  const app = useApp();
  const m = useMessages(pagesMessages);
  return (
    <p className={styles.footnote}>
      {siteHasFacts ? m.unchecked : m.onlyRobots} {m.learnMore}{' '}
      <button type="button" onClick={() => openDialog(app, { kind: 'crawl' })}>
        {m.crawl}
      </button>{' '}
      {m.or}{' '}
      <button type="button" onClick={() => openDialog(app, { kind: 'addUrls' })}>
        {m.addExport}
      </button>
      .
    </p>
  );
}
