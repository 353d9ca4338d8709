import { type ReactNode, useId } from 'react';
import { Field } from './Field.tsx';
import styles from './ListAndDetail.module.css';
import { useMediaQuery } from './useMediaQuery.ts';

interface ListAndDetailProps<Id extends string> {
  readonly label: string;
  readonly ids: readonly Id[];
  readonly nameOf: (id: Id) => string;
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
  readonly children: ReactNode;
}

/** Fills a large dialog: a list beside the chosen item or, on a narrow screen, a menu above it. */
export function ListAndDetail<Id extends string>(props: ListAndDetailProps<Id>): ReactNode {
  const { label, ids, nameOf, selected, onSelect, children } = props;
  const isWide = useMediaQuery('(width >= 800px)');
  const name = useId();
  return (
    <div className={isWide ? styles.wide : 'stack'}>
      {isWide ? (
        <div role="radiogroup" aria-label={label} className={styles.list}>
          {ids.map((id) => (
            <label key={id}>
              <input type="radio" name={name} checked={id === selected} onChange={() => onSelect(id)} />
              {nameOf(id)}
            </label>
          ))}
        </div>
      ) : (
        <Field label={label}>
          <select value={selected} onChange={(event) => onSelect(event.target.value as Id)}>
            {ids.map((id) => (
              <option key={id} value={id}>
                {nameOf(id)}
              </option>
            ))}
          </select>
        </Field>
      )}
      <div className={styles.detail}>{children}</div>
    </div>
  );
}
