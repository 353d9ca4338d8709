import type { ReactNode } from 'react';
import type { SiteVerdicts } from '../../analysis/verdicts.ts';
import { findCrawler } from '../../crawlers/catalogue.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { unjudgedUrls } from '../../site/sources/scope.ts';
import { type DialogRequest, openDialog } from '../../store/page/view.ts';
import type { SiteView } from '../../store/site/tree.ts';
import { Callout } from '../kit/Callout.tsx';
import { useApp } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './SitePane.module.css';

interface NoteProps {
  readonly tone: 'info' | 'warning';
  readonly text: string;
  readonly action: string;
  readonly opens: DialogRequest;
}

function Note({ tone, text, action, opens }: NoteProps): ReactNode {
  const app = useApp();
  return (
    <Callout tone={tone}>
      {text}{' '}
      <button type="button" className={styles.noteAction} onClick={() => openDialog(app, opens)}>
        {action}
      </button>
    </Callout>
  );
}

/** What must be known to read the verdicts rightly. */
export function Notes({
  overview: { agent, census, isExample },
  shownAs = 'tree',
}: {
  readonly overview: SiteVerdicts;
  readonly shownAs?: SiteView;
}): ReactNode {
  const m = useMessages(treeMessages);
  const honours = findCrawler(agent)?.honours;
  const unjudged = census.origins.filter(({ judged }) => !judged);
  return (
    <div className={styles.notes}>
      {shownAs !== 'table' && (honours === 'no' || honours === 'partly') && (
        <Note
          tone="warning"
          text={m.ignores[honours](agent)}
          action={m.aboutCrawler(agent)}
          opens={{ kind: 'crawler', agent }}
        />
      )}
      {unjudged[0] && (
        <Note
          tone="info"
          text={m.otherOrigins(unjudgedUrls(unjudged), unjudged[0].origin, unjudged.length - 1)}
          action={m.review}
          opens={{ kind: 'addUrls' }}
        />
      )}
      {isExample && shownAs !== 'map' && (
        <Note tone="info" text={m.exampleNote} action={m.addYourOwn} opens={{ kind: 'addUrls' }} />
      )}
    </div>
  );
}
