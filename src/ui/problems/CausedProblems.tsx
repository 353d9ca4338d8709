import type { ReactNode } from 'react';
import { problemsPanelMessages } from '../../i18n/problemsPanel/index.ts';
import { groupRepeats, type Repeats } from '../../lint/grouping.ts';
import type { Version } from '../../worker/siteService.ts';
import { Callout } from '../kit/Callout.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { useDescription } from './parts.tsx';

function Caused({ repeats }: { readonly repeats: Repeats }): ReactNode {
  const m = useMessages(problemsPanelMessages);
  const { title, explanation } = useDescription(repeats[0]);
  return (
    <p>
      <strong>{title}.</strong>{' '}
      {explanation
        .split('`')
        .map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>))}{' '}
      {repeats.length > 1 && m.moreAlike(repeats.length - 1)}
    </p>
  );
}

interface CausedProblemsProps {
  readonly before: Version;
  readonly after: Version;
}

/** Warns of the harm that an edit would do to the site's pages, before it is applied. */
export default function CausedProblems({ before, after }: CausedProblemsProps): ReactNode {
  const m = useMessages(problemsPanelMessages);
  const { value, state } = useAnswer('risks', undefined, { before, after });
  const problems = value?.problems ?? [];
  return (
    <div role="status" aria-busy={state === 'stale'} hidden={problems.length === 0}>
      {problems.length > 0 && (
        <Callout tone="warning">
          <h3>{m.afterEdit}</h3>
          {groupRepeats(problems).map((repeats) => (
            <Caused key={repeats[0].id} repeats={repeats} />
          ))}
        </Callout>
      )}
    </div>
  );
}
