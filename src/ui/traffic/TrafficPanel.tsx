import { Plus } from 'lucide-react';
import { type ReactNode } from 'react';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import { openDialog } from '../../store/page/view.ts';
import { hasLog } from '../../store/traffic/panel.ts';
import { Button } from '../kit/Button.tsx';
import { useApp, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { Parameters } from './Parameters.tsx';
import { Suggestions } from './Suggestions.tsx';
import styles from './TrafficPanel.module.css';
import { Unrequested } from './Unrequested.tsx';
import { Visitors } from './Visitors.tsx';

type TrafficPart = keyof typeof trafficPanelMessages.en.parts;

function Part({ id, children }: { readonly id: TrafficPart; readonly children: ReactNode }): ReactNode {
  const m = useMessages(trafficPanelMessages);
  return (
    <section aria-label={m.parts[id]} className={styles.part}>
      <h2>{m.parts[id]}</h2>
      {children}
    </section>
  );
}

function FromLogs(): ReactNode {
  const { value: unrequested } = useAnswer(
    'unrequested',
    useWorkspace(({ agent }) => agent),
  );
  return (
    <>
      <Part id="suggestions">
        <div className={styles.capped}>
          <Suggestions answer={useAnswer('suggestions', undefined)} />
        </div>
      </Part>
      <Part id="visitors">
        <Visitors />
      </Part>
      {unrequested && (
        <Part id="unrequested">
          <Unrequested found={unrequested} />
        </Part>
      )}
    </>
  );
}

function NoLog(): ReactNode {
  const app = useApp();
  const m = useMessages(trafficPanelMessages);
  return (
    <div className={styles.noLog}>
      <p className="muted">{m.noLog}</p>
      <Button small icon={Plus} onClick={() => openDialog(app, { kind: 'addUrls' })}>
        {m.addLog}
      </Button>
    </div>
  );
}

/** One page: what is worth blocking, who crawls, and the parameters of the site's URLs. */
export default function TrafficPanel(): ReactNode {
  const hasUrls = useWorkspace(({ sources }) => sources.length > 0);
  return (
    <>
      {useWorkspace(hasLog) ? <FromLogs /> : <NoLog />}
      {hasUrls && (
        <Part id="parameters">
          <Parameters />
        </Part>
      )}
    </>
  );
}
