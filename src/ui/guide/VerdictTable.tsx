import type { ReactNode } from 'react';
import type { LessonRow } from '../../generate/lessons/lesson.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { guideMessages } from '../../i18n/guide/index.ts';
import { useMessages } from '../kit/useMessages.ts';
import { VerdictBadge } from '../kit/VerdictBadge.tsx';
import styles from './Guide.module.css';

interface VerdictTableProps {
  readonly agents: readonly string[];
  readonly rows: readonly LessonRow[];
}

export function VerdictTable({ agents, rows }: VerdictTableProps): ReactNode {
  const m = useMessages(guideMessages);
  const common = useMessages(commonMessages);
  return (
    <table aria-label={m.verdicts} className={styles.verdicts} data-agents={agents.length}>
      <thead>
        <tr>
          <th scope="col">{m.url}</th>
          {agents.map((agent) => (
            <th key={agent} scope="col">
              {agent}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ url, verdicts }) => (
          <tr key={url}>
            <th scope="row">
              <code>{url}</code>
            </th>
            {verdicts.map(({ agent, outcome, line }) => (
              <td key={agent}>
                {outcome === 'elsewhere' ? (
                  m.elsewhere
                ) : (
                  <VerdictBadge agent={agent} allowed={outcome === 'allowed'} />
                )}{' '}
                {line !== null && <span className={styles.line}>{common.line(line)}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
