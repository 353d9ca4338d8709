import type { ReactNode } from 'react';
import type { Crawler } from '../../crawlers/crawler.ts';
import {
  type AiPolicy,
  isRefused,
  isSameScope,
  isWholeSite,
  type Scope,
  stateOf,
  withPurpose,
  withScope,
} from '../../generate/aiPolicy/aiPolicy.ts';
import { type AiPurpose, crawlersOf } from '../../generate/aiPolicy/subjects.ts';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { verdictEditMessages } from '../../i18n/verdictEdit/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { classes } from '../kit/classes.ts';
import { Choice } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AiPolicy.module.css';

export interface PolicyControlProps {
  readonly policy: AiPolicy;
  /** What a new block or refusal covers. */
  readonly scope: Scope;
  readonly onChange: (policy: AiPolicy) => void;
}

interface PurposeCardProps extends PolicyControlProps {
  readonly purpose: AiPurpose;
  /** The crawlers that `*` blocks from the whole site. */
  readonly shutOut: readonly string[];
  /** The crawlers whose block an `Allow` makes exceptions to. */
  readonly excepted: readonly string[];
}

/** One purpose's switch, and under it a switch for each of its crawlers. */
export function PurposeCard({
  purpose,
  policy,
  scope,
  shutOut,
  excepted,
  onChange,
}: PurposeCardProps): ReactNode {
  const messages = useMessages(aiPolicyMessages);
  const { some } = useMessages(verdictEditMessages);
  const crawlers = crawlersOf(purpose);
  const state = stateOf(policy, purpose);
  const blocked = crawlers.filter(({ token }) => isRefused(policy, token));
  const ignoring = crawlers.filter(({ honours }) => honours === 'no' || honours === 'partly');

  const blockNote = (token: string): string | false => {
    const own = policy[token] ?? [];
    if (shutOut.includes(token)) return messages.shutOut;
    if (own.length === 0 || isSameScope(own, scope)) return false;
    return isWholeSite(own) ? messages.blockedEverywhere : messages.blockedIn(some(own.map(readablePath)));
  };
  const notesOn = ({ token, operator, honours, fetches }: Crawler): string =>
    [
      operator,
      !fetches && messages.noFetch,
      honours !== 'yes' && messages.honours[honours],
      blockNote(token),
      excepted.includes(token) && isRefused(policy, token) && messages.hasExceptions,
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <div className={styles.card}>
      <div className={styles.head}>
        <Choice
          type="switch"
          className={classes(state === 'mixed' && styles.halfway)}
          label={messages.purpose[purpose].name}
          hint={messages.purpose[purpose].about}
          aria-describedby={`ai-state-${purpose}`}
          checked={state !== 'blocked'}
          disabled={crawlers.every(({ token }) => shutOut.includes(token))}
          onChange={(event) => onChange(withPurpose(policy, purpose, event.target.checked ? [] : scope))}
        />
        <span id={`ai-state-${purpose}`} className={classes(styles.state, styles[state])}>
          {state === 'mixed' ? messages.mixed(blocked.length, crawlers.length) : messages[state]}
        </span>
      </div>
      {blocked.length > 0 && ignoring.length > 0 && (
        <p className={styles.note}>{messages.ignoring(ignoring.map(({ token }) => token))}</p>
      )}
      <details className={styles.overrides}>
        <summary>{messages.crawlers(crawlers.length)}</summary>
        {crawlers.map((known) => (
          <Choice
            key={known.token}
            type="switch"
            label={known.token}
            hint={notesOn(known)}
            checked={!isRefused(policy, known.token)}
            disabled={shutOut.includes(known.token)}
            onChange={(event) =>
              onChange(withScope(policy, [known.token], event.target.checked ? [] : scope))
            }
          />
        ))}
      </details>
    </div>
  );
}
