import type { ReactNode } from 'react';
import type { SiteVerdicts } from '../../analysis/verdicts.ts';
import { ruleSetFor } from '../../crawlers/policy.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { INDEXABILITIES, type Indexability, nameFor } from '../../site/pages/indexability.ts';
import type { Row } from '../../site/tree/rows.ts';
import { settledFileOf } from '../../store/file/settledFile.ts';
import { treeOf } from '../../store/site/tree.ts';
import { classes } from '../kit/classes.ts';
import { useSlice } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { VerdictBadge } from '../kit/VerdictBadge.tsx';
import { ShareBar } from './ShareBar.tsx';
import styles from './TreeRow.module.css';

interface RowVerdictProps {
  readonly row: Row;
  readonly overview: SiteVerdicts;
  /** Whether its deciding line is the selected one. */
  readonly isLit: boolean;
}

/** The first figure shows at every width. The second, and the words, need room. */
function Weights({ weights }: Pick<Row, 'weights'>): ReactNode {
  const m = useMessages(treeMessages);
  const measures = useSlice(treeOf, (tree) => tree.window?.measures) ?? [];
  const [first = '', second] = measures.map((measure, at) => m.weight[measure](weights[at] ?? 0));
  const wordFrom = first.lastIndexOf(' ');
  return (
    <span
      title={[first, second].filter(Boolean).join(' · ')}
      className={classes(styles.weight, !weights[0] && styles.none)}
    >
      {first.slice(0, wordFrom)}
      <span className={styles.roomy}>
        {first.slice(wordFrom)}
        {Boolean(weights[1]) && ` · ${second}`}
      </span>{' '}
    </span>
  );
}

/** One verdict where all that a row holds agrees; otherwise the share of each. */
export function RowVerdict({ row, overview, isLit }: RowVerdictProps): ReactNode {
  const m = useMessages(treeMessages);
  const common = useMessages(commonMessages);
  const { tally, line, kind, weights } = row;
  const [total, blocked] =
    tally.pages > 0 ? [tally.pages, tally.blocked] : [tally.assets, tally.blockedAssets];
  const weightNote = weights.length > 0 && <Weights weights={weights} />;
  const answers = overview.hasFacts
    ? tally.answers[tally.pages > 0 ? 'pages' : 'assets']
    : { blocked, indexable: total - blocked };
  const found = INDEXABILITIES.filter((answer) => answers[answer]);
  // The examples in a folder do not speak for it: `/wiki/Special` may be blocked where `/wiki/` is not.
  const isBlockedItself = useSlice(
    settledFileOf,
    ({ file }) => overview.isExample && kind !== 'url' && !ruleSetFor(file, overview.agent).allows(row.path),
  );
  const isPartly = found.length > 1 || (kind !== 'url' && blocked > 0 !== isBlockedItself);
  // Nor are they counted, which would pass for a fact about the site.
  if (overview.isExample && isPartly) return <span className={styles.figure}>{m.partlyBlocked}</span>;
  if (found.length > 1) {
    const countOf = (answer: Indexability): string =>
      m.answerCount[nameFor(answer, overview.agent)](answers[answer]!);
    const shares = overview.hasFacts ? found.map(countOf).join(', ') : m.blockedOf(blocked, total);
    return (
      <>
        <span className={classes(styles.figure, overview.hasFacts && styles.shares)} title={shares}>
          {/* The filter's choices, just above the root, have its counts. */}
          {overview.hasFacts && row.level === 1 ? common.urls(total) : shares}{' '}
        </span>
        {weightNote}
        <span className={classes(styles.verdict, styles.mixed)}>
          <ShareBar answers={answers} className={styles.bar} />
        </span>
      </>
    );
  }
  return (
    <>
      {kind !== 'url' && !overview.isExample && (
        <span className={classes(styles.figure, line !== null && styles.optional)}>
          {tally.pages > 0 ? common.urls(total) : m.assets(total)}{' '}
        </span>
      )}
      {line !== null && (
        <span className={classes(styles.figure, styles.line, isLit && styles.lit)}>{common.line(line)} </span>
      )}
      {weightNote}
      <span className={styles.verdict}>
        <VerdictBadge allowed={blocked === 0} ifAllowed={found[0]} agent={overview.agent} />
      </span>
    </>
  );
}
