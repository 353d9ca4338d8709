import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';
import type { DiffRow } from '../../analysis/compareLines.ts';
import { changesMessages } from '../../i18n/changes/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import type { Version } from '../../worker/siteService.ts';
import { classes } from '../kit/classes.ts';
import { Pending } from '../kit/Pending.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Changes.module.css';

const ROW_HEIGHT = 20;
const SIGNS = { same: '', added: '+', removed: '−' };

function RowContent({ row: { kind, number, text } }: { readonly row: DiffRow }): ReactNode {
  const common = useMessages(commonMessages);
  const m = useMessages(changesMessages);
  if (kind === 'gap') return <span className={styles.hidden}>{m.hiddenLines(number)}</span>;
  return (
    <>
      <span className={styles.number}>{number}</span>
      <span aria-hidden>{SIGNS[kind]}</span>
      {kind !== 'same' && <span className="visually-hidden">{common[kind]}: </span>}
      <span>{text}</span>
    </>
  );
}

function Rows({ rows }: { readonly rows: readonly DiffRow[] }): ReactNode {
  const m = useMessages(changesMessages);
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- nothing that it returns is memoised
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 20,
  });
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div ref={scroller} role="group" aria-label={m.diffLabel} tabIndex={0} className={styles.diff}>
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const row = rows[index] as DiffRow;
          return (
            <div
              key={index}
              ref={virtualizer.measureElement}
              data-index={index}
              className={classes(styles.row, styles[row.kind])}
              style={{ top: start }}
            >
              <RowContent row={row} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** The changed lines. The worker finds them, and only those on screen are drawn. */
export default function TextDiff({
  before,
  after,
}: {
  readonly before: Version;
  readonly after: Version;
}): ReactNode {
  const m = useMessages(changesMessages);
  const answer = useAnswer('textDiff', undefined, { before, after });
  const { value } = answer;
  if (!value || value.rows.length === 0) {
    return <div className={styles.body}>{value ? <p>{m.onlyLineEnds}</p> : <Pending answer={answer} />}</div>;
  }
  return (
    <>
      <p className={styles.summary}>{m.diffSummary(value.added, value.removed)}</p>
      <Rows rows={value.rows} />
    </>
  );
}
