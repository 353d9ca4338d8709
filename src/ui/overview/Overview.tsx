import { Ban, Check, ChevronDown, ChevronRight, CircleHelp, Contrast } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import type { BlockedShare, FileOverview, OverviewRow } from '../../analysis/overview.ts';
import { crawlerFor } from '../../crawlers/catalogue.ts';
import { TRAINING_PREFERENCE } from '../../crawlers/data/ai.ts';
import {
  describeAccess,
  describeAsides,
  describeWho,
  overviewMessages,
  ROOM,
} from '../../i18n/overview/index.ts';
import { problemsOf } from '../../store/file/problems.ts';
import { keyValuesIn } from '../../store/page/local.ts';
import { focusPane, showPane } from '../../store/page/view.ts';
import { selectAudience } from '../../store/site/selection.ts';
import { afterPress, isPlainPress } from '../form/press.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Pending } from '../kit/Pending.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { FixButton } from '../problems/parts.tsx';
import { useIsWide } from '../shell/useIsWide.ts';
import { ShareBar } from '../tree/ShareBar.tsx';
import styles from './Overview.module.css';

const ICONS = { everything: Check, some: Contrast, nothing: Ban, unknown: CircleHelp };
/** Each bar may cost a pass over the site. */
const MOST_BARS = 8;
const local = keyValuesIn('localStorage');

interface RowProps {
  readonly row: OverviewRow;
  /** The crawler to show the site as. */
  readonly agent: string;
  readonly isChosen: boolean;
  readonly share: BlockedShare | undefined;
}

/** Where the file means to shut out AI training, and misses some crawlers. */
function AddTrainers({ left }: { readonly left: number }): ReactNode {
  const m = useMessages(overviewMessages);
  const problem = useSlice(problemsOf, ({ problems }) =>
    problems.find((each) => each.id === 'ai-policy-incomplete' && each.data.purpose === 'ai-training'),
  );
  if (problem?.id !== 'ai-policy-incomplete' || !problem.fix) return null;
  return (
    <FixButton
      variant="link"
      problems={[problem]}
      onFixed={(button) => button.closest('li')?.querySelector('button')?.focus()}
    >
      {m.addThem(problem.data.missing.length, left)}
    </FixButton>
  );
}

function Row({ row, agent, isChosen, share }: RowProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(overviewMessages);
  const isWide = useIsWide();
  const [wasSelected, setSelected] = useState(false);
  const isExpanded = wasSelected && isChosen;
  const sentenceId = useId();
  const { training } = row.who;
  const Icon = ICONS[row.access];
  function select(): void {
    setSelected(!isExpanded);
    selectAudience(bench, agent, row.agents);
    if (isWide) showPane(bench.app, 'site');
  }
  const figure = share && m.blockedShare(share.blocked, share.urls);
  return (
    <li className={classes(styles.row, isChosen && styles.chosen)} title={figure}>
      <Icon size={15} className={styles[row.access]} aria-hidden />
      <button
        type="button"
        className={styles.who}
        aria-pressed={isChosen}
        aria-describedby={sentenceId}
        onClick={select}
      >
        {describeWho(row.who, m)}
      </button>
      {share && (
        <ShareBar
          className={styles.bar}
          // A log lists /robots.txt, which is always open, and would leave a green sliver beside “Shut out”.
          answers={{
            blocked: share.blocked,
            indexable: row.access === 'nothing' ? 0 : share.urls - share.blocked,
          }}
        />
      )}
      <p id={sentenceId}>
        <Prose text={describeAccess(row, isExpanded ? ROOM.full : ROOM.brief, m)} />
        {row.access === 'nothing' && training.count > 0 && (
          <AddTrainers left={training.of - training.count} />
        )}
        <span className="visually-hidden"> {figure}</span>
        {isExpanded && !isWide && (
          <Button small variant="link" onClick={() => focusPane(bench.app, 'site')}>
            {m.seeSite}
          </Button>
        )}
      </p>
    </li>
  );
}

function Rows({ rows, asides }: FileOverview): ReactNode {
  const m = useMessages(overviewMessages);
  const [showsAll, setShowsAll] = useState(false);
  const chosen = useWorkspace(({ agent }) => agent);
  const isChosen = ({ agents }: OverviewRow): boolean => agents.includes(crawlerFor(chosen).token);
  const agentOf = (row: OverviewRow): string => (isChosen(row) ? chosen : row.lead);
  const main = rows.filter((row) => row.isMain || isChosen(row));
  const rest = rows.filter((row) => !main.includes(row));
  const shown = showsAll ? [...main, ...rest] : main;
  const shares = useAnswer('blockedShares', shown.slice(0, MOST_BARS).map(agentOf));
  return (
    <>
      <ul aria-busy={shares.state === 'stale'}>
        {shown.map((row) => (
          <Row
            key={row.lead}
            row={row}
            agent={agentOf(row)}
            isChosen={isChosen(row)}
            share={shares.value?.get(agentOf(row))}
          />
        ))}
      </ul>
      <div className={styles.asides}>
        <p>
          <Prose text={describeAsides(asides, m)} />
        </p>
        {rest.length > 0 && (
          <Button small variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll
              ? m.showFewer
              : m.showMore(
                  rest.flatMap(({ agents }) => agents).filter((agent) => agent !== TRAINING_PREFERENCE)
                    .length,
                )}
          </Button>
        )}
      </div>
    </>
  );
}

/** Keeps the form below from moving under the user: nothing shrinks while they type there, or changes during a click. */
function useSteadyHeight(content: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => {
    if (!element.current) return;
    const isTyping = document.activeElement?.matches('#pane-form input[data-part]');
    element.current.style.minHeight = isTyping ? `${height.current}px` : '';
    height.current = element.current.offsetHeight;
  }, [content]);
  useEffect(() => {
    function hold(event: MouseEvent): void {
      const { current } = element;
      if (!current || !isPlainPress(event) || current.contains(event.target as Node)) return;
      current.style.height = `${current.offsetHeight}px`;
      afterPress(() => (current.style.height = ''));
    }
    addEventListener('mousedown', hold, true);
    return () => removeEventListener('mousedown', hold, true);
  }, []);
  return element;
}

/** What the file does, above the form. */
export default function Overview(): ReactNode {
  const m = useMessages(overviewMessages);
  const [isOpen, setOpen] = useState(() => local.read('overview') !== 'folded');
  const answer = useAnswer(isOpen ? 'overview' : null, undefined);
  const body = useSteadyHeight(answer.value);
  const titleId = useId();

  function toggle(): void {
    local.write('overview', isOpen ? 'folded' : null);
    setOpen(!isOpen);
  }
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <section
      id="overview"
      className={styles.overview}
      aria-labelledby={titleId}
      aria-busy={answer.state === 'stale'}
    >
      <h3 id={titleId}>
        <button type="button" aria-expanded={isOpen} onClick={toggle}>
          <Chevron size={14} aria-hidden />
          {m.title}
        </button>
      </h3>
      {isOpen && (
        <div ref={body} className={styles.body}>
          {answer.value ? (
            <Rows {...answer.value} />
          ) : (
            <div className={styles.pending}>
              <Pending answer={answer} />
            </div>
          )}
        </div>
      )}
    </section>
  );
}
