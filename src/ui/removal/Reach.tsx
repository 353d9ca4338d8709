import { type ReactNode, useId, useMemo } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { rulesCovering } from '../../generate/removal/reach.ts';
import type { RemovalTarget } from '../../generate/removal/target.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { ShortList } from '../kit/ShortList.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';

const NO_RULES = { text: '', lineEnding: 'LF' } as const;
const MOST_LISTED = 105;

/** The site's known URLs that the list covers. */
export function Reach({ targets }: { readonly targets: readonly RemovalTarget[] }): ReactNode {
  const m = useMessages(removalMessages);
  const titleId = useId();
  const text = useMemo(() => rulesCovering(targets), [targets]);
  const sides = { before: NO_RULES, after: { ...NO_RULES, text: text ?? '' } };
  const { value, state } = useAnswer(text === null ? null : 'siteEffect', { top: MOST_LISTED }, sides);
  if (!value || value.siteSize === 0) return null;
  const covered = value.entries.find(({ agents }) => agents.includes(ANY_AGENT))?.blocked;
  if (!covered) return <p className="muted">{m.noReach}</p>;
  const count = covered.pages + covered.assets;
  const unlisted = count - covered.top.length;
  return (
    <div role="group" aria-labelledby={titleId} aria-busy={state === 'stale'}>
      <p id={titleId}>
        <strong>{m.reach(count)}</strong>
      </p>
      <ShortList items={covered.top} first={5} end={unlisted > 0 && m.moreReached(unlisted)}>
        {({ path }, index) => (
          <li key={index}>
            <code>{readablePath(path)}</code>
          </li>
        )}
      </ShortList>
    </div>
  );
}
