import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { classes } from '../kit/classes.ts';
import styles from './Panes.module.css';

interface SplitterProps {
  readonly label: string;
  /** The edge of the container that the resized pane lies against. */
  readonly edge: 'left' | 'right' | 'bottom';
  /** The pane's share of the container, in per cent. */
  readonly value: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

const MIN = 18;
const STEP = 2;
const KEYS: Record<SplitterProps['edge'], Record<string, number>> = {
  left: { ArrowRight: STEP, ArrowLeft: -STEP },
  right: { ArrowLeft: STEP, ArrowRight: -STEP },
  bottom: { ArrowUp: STEP, ArrowDown: -STEP },
};

export function Splitter({ label, edge, value, max, onChange }: SplitterProps): ReactNode {
  const resize = (share: number): void => onChange(Math.min(max, Math.max(MIN, share)));

  function onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    const share =
      edge === 'bottom' ? (box.bottom - clientY) / box.height : Math.abs(clientX - box[edge]) / box.width;
    resize(share * 100);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEYS[edge][event.key];
    if (step === undefined) return;
    event.preventDefault();
    resize(value + step);
  }

  const handlers = {
    tabIndex: 0,
    onKeyDown,
    onPointerMove,
    onPointerDown: ({ currentTarget, pointerId }: PointerEvent) => currentTarget.setPointerCapture(pointerId),
  };
  return (
    <div
      role="separator"
      aria-label={label}
      aria-orientation={edge === 'bottom' ? 'horizontal' : 'vertical'}
      aria-valuenow={Math.round(value)}
      aria-valuemin={MIN}
      aria-valuemax={Math.round(max)}
      className={classes(styles.splitter, edge === 'bottom' && styles.across)}
      {...handlers}
    />
  );
}
