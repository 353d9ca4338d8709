import type { ReactNode, RefObject } from 'react';
import { Popover as AriaPopover } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { classes } from './classes.ts';
import styles from './Popover.module.css';

export interface Anchor {
  readonly triggerRef: RefObject<HTMLButtonElement | null>;
  readonly onClose: () => void;
}

interface PopoverProps extends Anchor {
  readonly label: string;
  readonly children: ReactNode;
}

/** Call before acting on a choice, so that a dialog opened by it knows where to return the focus. */
export function returnToTrigger({ triggerRef, onClose }: Anchor): void {
  flushSync(onClose);
  triggerRef.current?.focus();
}

/** A card under its button that is open while it is mounted. */
export function Popover({ label, triggerRef, onClose, children }: PopoverProps): ReactNode {
  return (
    <AriaPopover
      isOpen
      triggerRef={triggerRef}
      onOpenChange={onClose}
      placement="bottom start"
      offset={4}
      aria-label={label}
      className={classes(styles.popover)}
    >
      {children}
    </AriaPopover>
  );
}
