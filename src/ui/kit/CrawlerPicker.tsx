import type { ReactNode } from 'react';
import { PopupBoundary } from './Boundary.tsx';
import { Button, type ButtonProps } from './Button.tsx';
import { lazy } from './lazy.tsx';
import { usePopup } from './usePopup.ts';

const CrawlerPopover = lazy(() => import('./CrawlerPopover.tsx'));

interface CrawlerPickerProps extends ButtonProps {
  /** Only `forWriting` can pick several at once. */
  readonly onPick: (agent: string, ...more: string[]) => void;
  /** Offers only what can be written after `User-agent:`. */
  readonly forWriting?: boolean;
}

/** A button that opens a searchable list of crawlers, and takes any other token too. */
export function CrawlerPicker({ onPick, forWriting = false, ...rest }: CrawlerPickerProps): ReactNode {
  const { isOpen, triggerRef, open, close } = usePopup();
  return (
    <>
      <Button ref={triggerRef} aria-haspopup="dialog" aria-expanded={isOpen} onClick={open} {...rest} />
      {isOpen && (
        <PopupBoundary close={close} reopen={open}>
          <CrawlerPopover triggerRef={triggerRef} forWriting={forWriting} onClose={close} onPick={onPick} />
        </PopupBoundary>
      )}
    </>
  );
}
