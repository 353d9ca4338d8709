import { Check } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import {
  isSolved,
  type LessonInput,
  lessonPaths,
  lessonVerdicts,
  STATUSES,
} from '../../generate/lessons/lesson.ts';
import { LESSONS, type LessonId } from '../../generate/lessons/lessons.ts';
import { guideMessages } from '../../i18n/guide/index.ts';
import { sourceOfPaths } from '../../site/sources/source.ts';
import { notify } from '../../store/page/notices.ts';
import { closeDialog } from '../../store/page/view.ts';
import { openWorkspace } from '../../store/saving/workspaces.ts';
import { packSource } from '../../workspace/packSource.ts';
import { newWorkspace } from '../../workspace/workspace.ts';
import { Button } from '../kit/Button.tsx';
import { Prose } from '../kit/Prose.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useApp } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { ExampleField } from './ExampleField.tsx';
import styles from './Guide.module.css';
import { VerdictTable } from './VerdictTable.tsx';

interface LiveExampleProps {
  readonly id: LessonId;
  readonly attempt: LessonInput;
  readonly onChange: (attempt: LessonInput) => void;
}

export function LiveExample({ id, attempt, onChange }: LiveExampleProps): ReactNode {
  const app = useApp();
  const m = useMessages(guideMessages);
  const lesson = LESSONS[id];
  const rows = useMemo(() => lessonVerdicts(lesson, attempt), [lesson, attempt]);
  const solved = isSolved(lesson, rows);
  const outcomes = rows.flatMap(({ verdicts }) => verdicts.map(({ outcome }) => outcome));

  async function openInEditor(): Promise<void> {
    const name = m.workspaceName(m.lessons[id].title);
    const sources = [packSource(sourceOfPaths(name, 'example', lessonPaths(lesson)))];
    closeDialog(app);
    const opened = await openWorkspace(
      app,
      newWorkspace({ name, sources, text: attempt.text, agent: lesson.agents[0] }),
    );
    notify(opened, { text: m.opened });
  }

  return (
    <>
      {lesson.status && (
        <RadioGroup
          legend={m.status}
          layout="row"
          options={STATUSES}
          describe={(status) => ({ label: m.statuses[status] })}
          selected={attempt.status}
          onSelect={(status) => onChange({ ...attempt, status })}
        />
      )}
      <div className={styles.example}>
        <ExampleField
          text={attempt.text}
          leastRows={Math.max(4, lesson.solution.text.split('\n').length)}
          onChange={(text) => onChange({ ...attempt, text })}
        />
        <VerdictTable agents={lesson.agents} rows={rows} />
      </div>
      <div className={styles.exercise}>
        <p>
          <strong>{m.tryIt}:</strong> <Prose text={m.lessons[id].exercise} />
        </p>
        <div className="cluster">
          <Button small onClick={() => onChange(lesson.solution)}>
            {m.showMe}
          </Button>
          <Button small onClick={() => onChange(lesson)}>
            {m.reset}
          </Button>
          <Button small onClick={() => void openInEditor()}>
            {m.openInEditor}
          </Button>
          <span role="status" className={styles.solved}>
            <span className="visually-hidden">
              {m.summary(outcomes.filter((outcome) => outcome === 'blocked').length, outcomes.length)}
            </span>
            {solved && <Check size={14} aria-hidden />} {solved && m.solved}
          </span>
        </div>
      </div>
    </>
  );
}
