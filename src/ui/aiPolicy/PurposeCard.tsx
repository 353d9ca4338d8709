import { type ReactNode, useState } from 'react';
import { type AiPurpose, crawlersOf, tokensOf } from '../../crawlers/aiPurposes.ts';
import type { Crawler } from '../../crawlers/crawler.ts';
import {
  type Choices,
  foldersOf,
  isRefusedByPolicy,
  isSwitchedOff,
  keepsExceptions,
  refusedIn,
  stateOf,
  withFolders,
  withPurpose,
  withSwitched,
} from '../../generate/aiPolicy/choices.ts';
import { type Folders, isWholeSite } from '../../generate/aiPolicy/folders.ts';
import { signalsOf } from '../../generate/aiPolicy/subjects.ts';
import { aiPolicyMessages } from '../../i18n/aiPolicy/index.ts';
import { blockOrAllowMessages } from '../../i18n/blockOrAllow/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { classes } from '../kit/classes.ts';
import { Choice } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AiPolicy.module.css';
import { FolderChoice } from './FolderChoice.tsx';

const SEARCH_CONSOLE_HELP = 'https://support.google.com/webmasters/answer/16908024';

export interface ChoicesProps {
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
}

interface PurposeCardProps extends ChoicesProps {
  readonly purpose: AiPurpose;
  /** Whether its typed folders cannot be read. */
  readonly isUnfinished: boolean;
  readonly onUnfinished: (isUnfinished: boolean) => void;
}

/** One purpose's switch, where its blocks apply, and a switch for each of its crawlers. */
export function PurposeCard({
  purpose,
  choices,
  onChange,
  isUnfinished,
  onUnfinished,
}: PurposeCardProps): ReactNode {
  const m = useMessages(aiPolicyMessages);
  const { some } = useMessages(blockOrAllowMessages);
  const crawlers = crawlersOf(purpose);
  const state = stateOf(choices, purpose);
  const switchedOff = tokensOf(purpose).filter((token) => isSwitchedOff(choices, token)).length;
  const ignoring = crawlers.filter(
    ({ token, honours }) =>
      (honours === 'no' || honours === 'partly') && refusedIn(choices, token).length > 0,
  );
  const hasBlocks = (each: Choices): boolean =>
    [...tokensOf(purpose), ...signalsOf(purpose)].some((subject) => isRefusedByPolicy(each, subject));
  const isShutOut = (token: string): boolean => choices.stated[token]?.isShutOut ?? false;
  const shown = (folders: Folders): string => some(folders.map(readablePath));

  function change(next: Choices): void {
    onChange(next);
    if (isUnfinished && !hasBlocks(next)) onUnfinished(false);
  }

  // A switch for each crawler would slow every click, even while nobody sees them.
  const [isListed, setListed] = useState(false);

  function notesOn({ token, operator, honours, fetches }: Crawler): string {
    const { byUser = [] } = choices.stated[token] ?? {};
    return [
      operator,
      !fetches && m.noFetch,
      honours !== 'yes' && m.honours[honours],
      isShutOut(token) && m.shutOut,
      byUser.length > 0 && m.ownBlock(isWholeSite(byUser) ? null : shown(byUser)),
      keepsExceptions(choices, token) && m.hasExceptions,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const isPartial = state.kind === 'blocked' && (state.hasExceptions || !isWholeSite(state.folders));
  const { name, about, google } = m.purpose[purpose];
  return (
    <div role="group" aria-label={name} className={styles.card}>
      <div className={styles.head}>
        <Choice
          type="switch"
          className={classes(switchedOff > 0 && switchedOff < crawlers.length && styles.halfway)}
          label={name}
          hint={about}
          aria-describedby={`ai-state-${purpose}`}
          checked={switchedOff < crawlers.length}
          disabled={tokensOf(purpose).every(isShutOut) && !hasBlocks(choices)}
          onChange={(event) => change(withPurpose(choices, purpose, !event.target.checked))}
        />
        <span
          id={`ai-state-${purpose}`}
          className={classes(styles.state, styles[isPartial ? 'mixed' : state.kind])}
        >
          {state.kind === 'mixed'
            ? m.mixed(state)
            : isPartial
              ? m.blockedIn(isWholeSite(state.folders) ? null : state.folders.length, state.hasExceptions)
              : m[state.kind]}
        </span>
      </div>
      {hasBlocks(choices) && (
        <FolderChoice
          folders={foldersOf(choices, purpose)}
          onChange={(folders) => {
            onUnfinished(folders === null);
            if (folders) onChange(withFolders(choices, purpose, folders));
          }}
        />
      )}
      {state.kind !== 'allowed' && google && (
        <p className={styles.note}>
          {google}{' '}
          {purpose === 'ai-search' && (
            <a href={SEARCH_CONSOLE_HELP} target="_blank" rel="noreferrer">
              {m.searchConsoleHelp}
            </a>
          )}
        </p>
      )}
      {ignoring.length > 0 && <p className={styles.note}>{m.ignoring(ignoring.map(({ token }) => token))}</p>}
      <details className={styles.overrides} onToggle={({ currentTarget }) => setListed(currentTarget.open)}>
        <summary>{m.crawlers(crawlers.length)}</summary>
        {isListed &&
          crawlers.map((known) => (
            <Choice
              key={known.token}
              type="switch"
              label={known.token}
              hint={notesOn(known)}
              checked={!isSwitchedOff(choices, known.token) && !isShutOut(known.token)}
              disabled={isShutOut(known.token)}
              onChange={(event) => change(withSwitched(choices, [known.token], !event.target.checked))}
            />
          ))}
      </details>
    </div>
  );
}
