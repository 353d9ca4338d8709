import { type ReactNode, useState } from 'react';
import { trafficMessages } from '../../i18n/traffic/index.ts';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { openTrafficDialog } from '../../store/traffic/panel.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Pending } from '../kit/Pending.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { useCrawlerName } from '../tree/useCrawlerName.ts';
import { ShortRows } from './ShortRows.tsx';
import styles from './Traffic.module.css';

export function Parameters(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages).parameters;
  const { number, share } = useMessages(trafficMessages);
  const agent = useWorkspace((workspace) => workspace.agent);
  const crawler = useCrawlerName()(agent);
  const answer = useAnswer('parameters', agent);
  const [names, setNames] = useState<readonly string[]>([]);
  const all = answer.value;
  if (!all?.[0])
    return (
      <div className={styles.notes}>
        {all ? <p className="muted">{m.none}</p> : <Pending answer={answer} />}
      </div>
    );

  const ticked = all.filter(({ name }) => names.includes(name));
  const toggle = (name: string): void =>
    setNames(names.includes(name) ? names.filter((other) => other !== name) : [...names, name]);
  return (
    <>
      <table aria-label={m.caption} aria-busy={answer.state === 'stale'} className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{m.name}</th>
            <th scope="col" className={styles.figure}>
              {m.urls}
            </th>
            {all[0].requests !== null && (
              <th scope="col" className={styles.figure}>
                {m.requests}
              </th>
            )}
            {all[0].clicks !== null && (
              <th scope="col" className={styles.figure}>
                {m.clicks}
              </th>
            )}
            <th scope="col" className={styles.figure}>
              {m.blocked(crawler)}
            </th>
          </tr>
        </thead>
        <ShortRows items={all}>
          {({ name, example, urls, requests, clicks, blocked }) => (
            <tr key={name}>
              <th scope="row">
                <label title={readablePath(example ?? '')} className={classes('mono', styles.tick)}>
                  <input type="checkbox" checked={names.includes(name)} onChange={() => toggle(name)} />
                  {name}
                </label>
              </th>
              <td className={styles.figure}>{number(urls)}</td>
              {requests !== null && <td className={styles.figure}>{number(requests)}</td>}
              {clicks !== null && (
                <td className={classes(styles.figure, clicks === 0 && 'muted')}>{number(clicks)}</td>
              )}
              <td className={classes(styles.figure, blocked === 0 && 'muted')}>{share(blocked, urls)}</td>
            </tr>
          )}
        </ShortRows>
      </table>
      <div className={classes(styles.notes, ticked.length > 0 && styles.pinned)}>
        {ticked.length === 0 ? (
          <p className="muted">{m.hint}</p>
        ) : (
          <div>
            <Button
              small
              variant="primary"
              onClick={() => openTrafficDialog(bench, { about: 'parameters', ticked, all })}
            >
              {m.block(ticked.length)}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
