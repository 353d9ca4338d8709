import { Bookmark, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { openCommandFor, robotsUrlOf } from '../../live/address.ts';
import { bookmarkletFor } from '../../live/bookmarklet/onSite/bookmarklet.ts';
import { isRobotsText } from '../../live/robots.ts';
import { copyText } from '../../store/file/transfer.ts';
import { openPasted } from '../../store/opening/liveSite.ts';
import { addressOf } from '../../store/saving/addressBar.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { CodeBlock } from '../kit/CodeBlock.tsx';
import { classes } from '../kit/classes.ts';
import { useApp, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Live.module.css';

function Way({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section className={styles.way}>
      <h3>{title}</h3>
      <div className="stack">{children}</div>
    </section>
  );
}

export function BookmarkletWay(): ReactNode {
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

export function PasteWay({ site }: { readonly site: URL }): ReactNode {
  const bench = useWorkbench();
  const words = useMessages(liveDialogMessages).paste;
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  const submit = (): void => {
    if (text.trim() !== '' && isRobotsText(text)) void openPasted(bench, site, text);
    else setRefused(true);
  };
  return (
    <Way title={words.title}>
      <p className={styles.section}>
        <a href={robotsUrlOf(site)} target="_blank" rel="noreferrer">
          {words.link(site.host)}
        </a>
        {words.how}
      </p>
      <textarea
        aria-label={words.label}
        className="mono"
        rows={3}
        spellCheck={false}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setRefused(false);
        }}
      />
      {isRefused && <Callout tone="error">{words.refused}</Callout>}
      <div>
        <Button onClick={submit}>{words.open}</Button>
      </div>
    </Way>
  );
}

export function CommandWay({
  site,
  crawls = false,
}: {
  readonly site: URL | null;
  readonly crawls?: boolean;
}): ReactNode {
  const words = useMessages(liveDialogMessages).command;
  return (
    <Way title={words.title}>
      <p>{crawls ? words.howToCrawl : words.how}</p>
      <CodeBlock code={openCommandFor(site) + (crawls ? ' --crawl' : '')} label={words.title} />
    </Way>
  );
}

export function Ways({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={classes('stack', styles.ways)}>{children}</div>;
}

/** The ways that need no leave from the site. Pasting is offered once there is a site to open in a tab. */
export function OtherWays({ site }: { readonly site: URL | null }): ReactNode {
  return (
    <Ways>
      <BookmarkletWay />
      <CommandWay site={site} />
      {site && <PasteWay site={site} />}
    </Ways>
  );
}
