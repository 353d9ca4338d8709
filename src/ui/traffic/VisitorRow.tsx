import { Ban, Ellipsis, List, ShieldBan } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { crawlersMessages } from '../../i18n/crawlers/index.ts';
import { trafficMessages } from '../../i18n/traffic/index.ts';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import type { CrawlerTraffic, Traffic } from '../../site/traffic/crawlerTraffic.ts';
import { showRequested } from '../../store/site/tree.ts';
import { openTrafficDialog } from '../../store/traffic/panel.ts';
import { classes } from '../kit/classes.ts';
import { Menu } from '../kit/Menu.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Traffic.module.css';

const PLOT_HEIGHT = 20;

/** A bar for each day, on the crawler's own scale. */
function Plot({
  values,
  daysAStep,
}: {
  readonly values: readonly number[];
  readonly daysAStep: number;
}): ReactNode {
  const m = useMessages(trafficPanelMessages);
  const most = Math.max(...values);
  const heightOf = (value: number): number => (value === 0 ? 0 : Math.max(1, (PLOT_HEIGHT * value) / most));
  const bars = values.map(
    (value, at) => `M${at} ${PLOT_HEIGHT}v-${heightOf(value).toFixed(1)}h.75V${PLOT_HEIGHT}z`,
  );
  return (
    <svg
      role="img"
      viewBox={`0 0 ${Math.max(7, values.length)} ${PLOT_HEIGHT}`}
      preserveAspectRatio="none"
      className={styles.plot}
    >
      <title>{m.plot(most, daysAStep)}</title>
      <path d={bars.join('')} />
    </svg>
  );
}

export function VisitorRow({
  crawler,
  traffic,
}: {
  readonly crawler: CrawlerTraffic;
  readonly traffic: Traffic;
}): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages);
  const words = useMessages(trafficMessages);
  const { agent, requests, verified, forged, forbidden, stopped, turnedAway } = crawler;
  const { purpose: purposeId, honours } = crawlerFor(agent);
  const purposes = useMessages(crawlersMessages).purpose;
  const purpose = purposeId === 'unknown' ? '' : purposes[purposeId];
  const name = words.name(agent);
  const isNamed = agent !== ANY_AGENT;
  const lastSeen = crawler.lastDay === null ? '' : words.day(crawler.lastDay);
  const bytes = words.bytes(crawler.bytes);
  const actions = [
    { label: m.showUrls(name), icon: List, run: () => showRequested(bench, agent, 'all') },
    { label: m.block(name), icon: Ban, run: () => openTrafficDialog(bench, { about: 'crawler', agent }) },
    {
      label: m.refuse(name),
      icon: ShieldBan,
      run: () => openTrafficDialog(bench, { about: 'refusing', agents: [agent] }),
    },
  ];
  const checked = [
    verified > 0 && (verified === requests ? m.verified : m.partlyVerified(verified)),
    forged > 0 && m.forged(forged),
  ].filter(Boolean);
  const warnings = [honours === 'no' && m.ignoresFile, turnedAway && words.turnedAway(turnedAway)].filter(
    (warning) => typeof warning === 'string',
  );

  return (
    <tr className={styles.visitor}>
      <th scope="row">
        <span className={styles.who}>
          {isNamed ? (
            <button
              type="button"
              title={m.showUrls(name)}
              className={classes(styles.link, styles.name)}
              onClick={actions[0]!.run}
            >
              {name}
            </button>
          ) : (
            name
          )}
        </span>{' '}
        <span className={styles.details}>
          <span className={styles.narrow}>
            {[purpose, bytes, lastSeen && m.lastSeen(lastSeen)].filter(Boolean).join(' · ')}{' '}
          </span>
          {checked.length > 0 && <span>{checked.join(' · ')} </span>}
          {warnings.map((warning) => (
            <span key={warning} className={styles.warning}>
              {warning}{' '}
            </span>
          ))}
        </span>
      </th>
      <td className={styles.wide}>{purpose || '–'}</td>
      <td className={styles.figure}>
        {words.number(requests)}{' '}
        <span className={styles.share}>({words.share(requests, traffic.requests)})</span>
      </td>
      <td className={styles.plotColumn}>
        {traffic.period && <Plot values={crawler.byStep} daysAStep={traffic.period.daysAStep} />}
      </td>
      <td className={classes(styles.figure, styles.wide)}>{bytes}</td>
      <td className={classes(styles.figure, styles.wide)}>{lastSeen}</td>
      <td className={classes(styles.figure, forbidden > 0 ? styles.forbidden : 'muted')}>
        {words.number(forbidden)}
      </td>
      <td className={classes(styles.figure, stopped === 0 && 'muted')}>
        {stopped > 0 && isNamed ? (
          <button
            type="button"
            aria-label={m.showStopped(stopped, name)}
            className={styles.link}
            onClick={() => showRequested(bench, agent, 'blocked')}
          >
            {words.number(stopped)}
          </button>
        ) : (
          words.number(stopped)
        )}
      </td>
      <td className={styles.menu}>
        {isNamed && <Menu small icon={Ellipsis} label={m.actionsFor(name)} sections={[{ items: actions }]} />}
      </td>
    </tr>
  );
}
