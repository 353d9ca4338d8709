import { type ReactNode, Suspense } from 'react';
import { ShortList } from '../kit/ShortList.tsx';

interface EntriesProps<Item> {
  readonly items: readonly Item[];
  readonly children: (item: Item) => ReactNode;
}

/** A line about each entry of the user's list, which may have thousands. */
export function Entries<Item>({ items, children }: EntriesProps<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <Suspense>
      <ShortList items={[...items.entries()]} first={5}>
        {([index, item]) => <li key={index}>{children(item)}</li>}
      </ShortList>
    </Suspense>
  );
}
