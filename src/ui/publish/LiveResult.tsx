import { CircleCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { compareLiveMessages } from '../../i18n/compareLive/index.ts';
import { setBaseline } from '../../store/file/baseline.ts';
import { versionOfLive } from '../../store/file/liveFile.ts';
import { isPublished, type LiveComparison, type LiveFile } from '../../workspace/liveComparison.ts';
import { Differences } from '../changes/Differences.tsx';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { classes } from '../kit/classes.ts';
import { Pending } from '../kit/Pending.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { type Answer, useAnswer, useVersionOf } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Publish.module.css';

export function useLiveComparison(live: LiveFile | null): Answer<LiveComparison> {
  const versions = useWorkspace((workspace) => workspace.versions);
  const baseline = useWorkspace((workspace) => workspace.baseline);
  return useAnswer(live && 'againstLive', { live: live!, versions, baseline });
}

interface LiveResultProps {
  readonly host: string;
  readonly live: LiveFile;
  readonly answer: Answer<LiveComparison>;
}

/** How the site's file stands to the user's, why, and in what they differ. */
export function LiveResult({ host, live, answer }: LiveResultProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(compareLiveMessages);
  const mine = useVersionOf(useWorkspace((workspace) => workspace.file));
  const served = useMemo(() => versionOfLive(bench, live), [bench, live]);
  const isBaseline = useWorkspace(({ baseline }) => baseline.text === served.text);
  if (!answer.value || answer.state !== 'fresh') return <Pending answer={answer} />;

  const { result, causes } = answer.value;
  const [headline, detail] = m.results[result](host);
  const isGood = isPublished(answer.value);
  const Icon = isGood ? CircleCheck : TriangleAlert;
  return (
    <>
      <div role="status" className={classes(styles.result, isGood && styles.good)}>
        <Icon size={28} aria-hidden />
        <div>
          <h3>{headline}</h3>
          <p>{detail}</p>
        </div>
      </div>
      {causes.map((cause) => {
        const [title, advice] = m.causes[cause.id]('host' in cause ? cause.host : host);
        return (
          <Callout key={cause.id}>
            <strong>{title}</strong> {advice}
          </Callout>
        );
      })}
      {result !== 'identical' && live.answer === 'rules' && (
        <Differences before={served} after={mine} titles={m} />
      )}
      {!isBaseline && !isGood && (
        <p className={styles.baseline}>
          <Button small onClick={() => setBaseline(bench, served)}>
            {m.makeBaseline}
          </Button>
          <span className="muted">{m.baselineHint}</span>
        </p>
      )}
    </>
  );
}
