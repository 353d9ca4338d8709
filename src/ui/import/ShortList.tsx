import { type ReactNode, useRef, useState } from 'react';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { Button } from '../kit/Button.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AddUrls.module.css';

const STEP = 100;

interface ShortListProps<Item> {
  readonly items: readonly Item[];
  readonly initially: number;
  readonly className?: string | undefined;
  /** Gives a keyed `li`. */
  readonly children: (item: Item) => ReactNode;
}

/** The first items of a list that may have thousands, and more on request. */
export function ShortList<Item>({ items, initially, className, children }: ShortListProps<Item>): ReactNode {
  const m = useMessages(addUrlsMessages);
  const [shown, setShown] = useState(initially);
  const list = useRef<HTMLUListElement>(null);

  function showMore(): void {
    if (shown + STEP >= items.length) list.current?.focus({ preventScroll: true });
    setShown(shown + STEP);
  }

  return (
    <>
      <ul ref={list} tabIndex={-1} className={className}>
        {items.slice(0, shown).map(children)}
      </ul>
      {items.length > shown && (
        <Button variant="link" className={styles.more} onClick={showMore}>
          {m.showMore(items.length - shown)}
        </Button>
      )}
    </>
  );
}
