import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { commonMessages } from '../../i18n/common/index.ts';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './ShortList.module.css';
import { useMessages } from './useMessages.ts';

const STEP = 100;

interface ShortListProps<Item> {
  readonly items: readonly Item[];
  /** How many to show until more are asked for. */
  readonly first: number;
  readonly className?: string | undefined;
  /** Follows the last item. */
  readonly end?: ReactNode;
  /** Returns an `li` with a key. */
  readonly children: (item: Item, index: number) => ReactNode;
}

/** A list that starts short, however many items it has. */
export function ShortList<Item>({ items, first, className, end, children }: ShortListProps<Item>): ReactNode {
  const common = useMessages(commonMessages);
  const [limit, setLimit] = useState(first);
  const list = useRef<HTMLUListElement>(null);
  const hidden = items.length - limit;

  // The button may go, so focus moves to the first item that it brought.
  function showMore(): void {
    flushSync(() => setLimit(limit + STEP));
    const item = list.current?.children[limit];
    if (!(item instanceof HTMLElement)) return;
    item.tabIndex = -1;
    item.focus();
  }

  return (
    <div>
      <ul ref={list} className={classes(styles.list, className)}>
        {items.slice(0, limit).map(children)}
      </ul>
      {hidden > 0 ? (
        <Button variant="link" small className={styles.more} onClick={showMore}>
          {common.showMore(Math.min(hidden, STEP))}
        </Button>
      ) : (
        end
      )}
    </div>
  );
}
