import { BadgeCheck, ShieldBan } from 'lucide-react';
import type { ReactNode } from 'react';
import { trafficMessages } from '../../i18n/traffic/index.ts';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import { parseIsoDay } from '../../site/logs/days.ts';
import { identityOf, type Traffic } from '../../site/traffic/crawlerTraffic.ts';
import { refusalCandidates } from '../../site/traffic/refusalCandidates.ts';
import { openTrafficDialog } from '../../store/traffic/panel.ts';
import { updateWorkspace } from '../../store/workbench.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Gaps } from '../kit/Gaps.tsx';
import { Pending } from '../kit/Pending.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { ShortRows } from './ShortRows.tsx';
import styles from './Traffic.module.css';
import { VisitorRow } from './VisitorRow.tsx';

function LiveSince(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages);
  const liveSince = useWorkspace((workspace) => workspace.liveSince);
  // Uncontrolled, since a year that is being typed passes through 0002, 0020 and 0202.
  return (
    <label className={styles.since}>
      {m.liveSince}
      <input
        type="date"
        defaultValue={liveSince}
        onChange={({ target }) =>
          updateWorkspace(bench, { liveSince: parseIsoDay(target.value) === null ? '' : target.value })
        }
      />
    </label>
  );
}

function Actions({ crawlers }: Traffic): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages);
  return (
    <div className="cluster">
      {crawlers.some((crawler) => identityOf(crawler) !== 'hidden') && (
        <Button small icon={BadgeCheck} onClick={() => openTrafficDialog(bench, { about: 'identities' })}>
          {m.checkIdentities}
        </Button>
      )}
      <Button
        small
        icon={ShieldBan}
        onClick={() => openTrafficDialog(bench, { about: 'refusing', agents: refusalCandidates(crawlers) })}
      >
        {m.refuseSome}
      </Button>
    </div>
  );
}

/** The crawlers that the logs show. */
export function Visitors(): ReactNode {
  const m = useMessages(trafficPanelMessages);
  const words = useMessages(trafficMessages);
  const answer = useAnswer('traffic', undefined);
  const traffic = answer.value;
  if (!traffic?.crawlers.length) {
    return (
      <div className={styles.notes}>
        <Gaps gaps={answer.gaps} />
        {traffic ? <p className="muted">{m.noCrawlers}</p> : <Pending answer={answer} />}
      </div>
    );
  }
  const { headings } = m;
  return (
    <>
      <table aria-label={m.caption} aria-busy={answer.state === 'stale'} className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{headings.crawler}</th>
            <th scope="col" className={styles.wide}>
              {headings.purpose}
            </th>
            <th scope="col" className={styles.figure}>
              {headings.requests}
            </th>
            <th scope="col" className={styles.plotColumn}>
              {headings.byDay}
            </th>
            <th scope="col" className={classes(styles.figure, styles.wide)}>
              {headings.bytes}
            </th>
            <th scope="col" className={classes(styles.figure, styles.wide)}>
              {headings.lastSeen}
            </th>
            <th scope="col" className={styles.figure}>
              {headings.forbidden}
            </th>
            <th scope="col" className={styles.figure}>
              {headings.stopped}
            </th>
            <th scope="col" className={styles.menu}>
              <span className="visually-hidden">{headings.actions}</span>
            </th>
          </tr>
        </thead>
        <ShortRows items={traffic.crawlers}>
          {(crawler) => <VisitorRow key={crawler.agent} crawler={crawler} traffic={traffic} />}
        </ShortRows>
      </table>
      <div className={styles.notes}>
        <p className="muted">{words.summary(traffic.requests, traffic.crawlers.length, traffic.period)}.</p>
        <Gaps gaps={answer.gaps} />
        <div>
          {traffic.period && <LiveSince />}
          <p className={styles.small}>{m.liveHint}</p>
        </div>
        <Actions {...traffic} />
      </div>
    </>
  );
}
