import { Bookmark, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { openCommandFor } from '../../live/address.ts';
import { bookmarkletFor } from '../../live/bookmarklet/onSite/bookmarklet.ts';
import type { RobotsResponse } from '../../live/robots.ts';
import { copyText } from '../../store/file/transfer.ts';
import { hasLostSiteTab } from '../../store/live/reach.ts';
import { openDialog } from '../../store/page/view.ts';
import { addressOf } from '../../store/saving/addressBar.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { CodeBlock } from '../kit/CodeBlock.tsx';
import { useApp } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Explanation } from './Explanation.tsx';
import styles from './Live.module.css';
import { PasteFile, type Pasting } from './PasteFile.tsx';

function Way({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section className={styles.way}>
      <h3>{title}</h3>
      <div className="stack">{children}</div>
    </section>
  );
}

function BookmarkletWay(): ReactNode {
  const app = useApp();
  const words = useMessages(liveDialogMessages).bookmarklet;
  const [wasClicked, setClicked] = useState(false);
  const code = bookmarkletFor(addressOf(app, null), words.onSite);
  return (
    <Way title={words.title}>
      <p>{words.how}</p>
      <div className="cluster">
        {/* React refuses a javascript: href, so it is set on the element itself. */}
        {/* oxlint-disable-next-line jsx-a11y/anchor-is-valid */}
        <a
          href="#"
          ref={(link) => link?.setAttribute('href', code)}
          className={styles.bookmarklet}
          onClick={(event) => {
            event.preventDefault();
            setClicked(true);
          }}
        >
          <Bookmark size={16} aria-hidden />
          {words.name}
        </a>
        <Button
          variant="link"
          icon={Copy}
          onClick={() => void copyText(app, code).then(() => setClicked(true))}
        >
          {words.copy}
        </Button>
      </div>
      {wasClicked && (
        <p role="status" className="muted">
          {words.withoutDragging}
        </p>
      )}
    </Way>
  );
}

function CommandWay({ site }: { readonly site: URL | null }): ReactNode {
  const words = useMessages(liveDialogMessages).command;
  return (
    <Way title={words.title}>
      <p>{words.how}</p>
      <CodeBlock code={openCommandFor(site)} label={words.title} />
    </Way>
  );
}

/** The ways to let Portero fetch from a site that gives a browser no leave. */
export function WaysToFetch({ site }: { readonly site: URL | null }): ReactNode {
  return (
    <div className={styles.ways}>
      <BookmarkletWay />
      <CommandWay site={site} />
    </div>
  );
}

function Reason({ site, response }: { readonly site: URL; readonly response: RobotsResponse }): ReactNode {
  const m = useMessages(liveDialogMessages);
  const app = useApp();
  if (response.outcome !== 'browser-forbids') return <Explanation response={response} />;
  return hasLostSiteTab(app, site.origin) ? (
    <Callout tone="warning">{m.lostTab(site.host)}</Callout>
  ) : (
    <p>{m.forbidden(site.host)}</p>
  );
}

function AddByHand(): ReactNode {
  const app = useApp();
  const words = useMessages(liveDialogMessages).byHand;
  return (
    <p className="cluster">
      <Button onClick={() => openDialog(app, { kind: 'addUrls' })}>{words.action}</Button>
      <span className="muted">{words.hint}</span>
    </p>
  );
}

interface OtherWaysProps {
  readonly site: URL;
  /** Why the way at hand did not do, unless that has been said. */
  readonly response?: RobotsResponse | undefined;
  /** For a dialog that wants the robots.txt. Without it, the site's pages are wanted. */
  readonly pasting?: Pasting;
}

/** What every dialog shows when the site could not be read: why, pasting, and then the ways to fetch next time. */
export function OtherWays({ site, response, pasting }: OtherWaysProps): ReactNode {
  const m = useMessages(liveDialogMessages);
  return (
    <div className="stack">
      {response && <Reason site={site} response={response} />}
      {pasting ? <PasteFile site={site} {...pasting} /> : <AddByHand />}
      <details className={styles.more} open={!pasting}>
        <summary>{m.otherWays}</summary>
        <WaysToFetch site={site} />
      </details>
    </div>
  );
}
