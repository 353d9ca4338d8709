import type { ReactNode } from 'react';
import type { UrlCells } from '../../analysis/table.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { classes } from '../kit/classes.ts';
import { useSlice } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { VerdictBadge } from '../kit/VerdictBadge.tsx';
import { Name } from '../tree/TreeRow.tsx';
import styles from './Table.module.css';

interface CellRowProps {
  readonly row: UrlCells;
  readonly agents: readonly string[];
  readonly top: number;
  /** The crawler whose cell Why explains, if it is in this row. */
  readonly selected: string | null;
  readonly activeColumn: number | null;
  readonly onChoose: (row: number, column: number) => void;
}

export const cellId = (row: number, column: number): string => `cell-${row}-${column}`;

// oxlint-disable jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the grid holds the focus and hears the keys
export function CellRow({
  row: { row, path, cells },
  agents,
  top,
  selected,
  activeColumn,
  onChoose,
}: CellRowProps): ReactNode {
  const common = useMessages(commonMessages);
  const m = useMessages(treeMessages);
  const litLine = useSlice(selectionOf, ({ line }) => line);
  return (
    <div
      role="row"
      aria-rowindex={row + 2}
      className={classes(styles.row, selected !== null && styles.selected)}
      style={{ top }}
    >
      <div
        role="rowheader"
        title={readablePath(path)}
        className={styles.url}
        onClick={() => onChoose(row, 0)}
      >
        <Name text={readablePath(path)} />
      </div>
      {agents.map((agent, column) => {
        const cell = cells.get(agent);
        const change = cell?.isChanged && (cell.answer === 'blocked' ? m.newlyBlocked : m.newlyOpened);
        const details = [cell?.line && common.line(cell.line), change].filter(Boolean).join(', ');
        return (
          <div
            key={agent}
            id={cellId(row, column)}
            role="gridcell"
            aria-selected={agent === selected}
            title={details}
            className={classes(
              styles.cell,
              column === activeColumn && styles.active,
              litLine !== null && cell?.line === litLine && styles.lit,
            )}
            onClick={() => onChoose(row, column)}
          >
            {cell && (
              <VerdictBadge allowed={cell.answer !== 'blocked'} ifAllowed={cell.answer} agent={agent} />
            )}
            {change && (
              <span aria-hidden className={styles.change}>
                ±
              </span>
            )}
            <span className="visually-hidden"> {details}</span>
          </div>
        );
      })}
    </div>
  );
}
