import { ArrowDown, ArrowUp, CopyPlus } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import type { en } from '../../i18n/form/en.ts';
import type { MenuItem } from '../kit/menuItems.ts';

interface Movable {
  readonly isFirst: boolean;
  readonly isLast: boolean;
  readonly move: (step: -1 | 1) => void;
  readonly duplicate: () => void;
}

/** The items that the menus of a rule and of a group share. */
export function arrangeItems(m: typeof en, { isFirst, isLast, move, duplicate }: Movable): MenuItem[] {
  return [
    { label: m.moveUp, icon: ArrowUp, disabled: isFirst, run: () => move(-1) },
    { label: m.moveDown, icon: ArrowDown, disabled: isLast, run: () => move(1) },
    { label: m.duplicate, icon: CopyPlus, run: duplicate },
  ];
}

/** Alt with an arrow key moves what has the focus, as it moves a line in the text. */
export function onMoveKeys(move: (step: -1 | 1) => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (!event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    move(event.key === 'ArrowUp' ? -1 : 1);
  };
}
