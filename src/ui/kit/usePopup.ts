import { type RefObject, useRef, useState } from 'react';

interface Popup {
  readonly isOpen: boolean;
  readonly triggerRef: RefObject<HTMLButtonElement | null>;
  readonly open: () => void;
  readonly close: () => void;
}

/** The state of a button's popover, kept apart from the popover so that its library loads on first use. */
export function usePopup(): Popup {
  const [isOpen, setOpen] = useState(false);
  const triggerRef = useRef<HTMLButtonElement>(null);
  return { isOpen, triggerRef, open: () => setOpen(true), close: () => setOpen(false) };
}
