/** Browsers cap an element's height, Firefox at under 18 million pixels. A longer list scrolls to scale. */
const TALLEST = 15_000_000;

export interface Scale {
  /** The height to give the scrolled element. */
  readonly height: number;
  /** The pixels of the list that pass for each one scrolled. */
  readonly ratio: number;
}

export function scaleOf(listHeight: number, viewHeight: number): Scale {
  if (listHeight <= TALLEST) return { height: listHeight, ratio: 1 };
  return { height: TALLEST, ratio: (listHeight - viewHeight) / (TALLEST - viewHeight) };
}

/** The nearest scroll position that shows the list from `top` to `bottom`. */
export function scrollTopToShow(
  top: number,
  bottom: number,
  scrollTop: number,
  viewHeight: number,
  { ratio }: Scale,
): number {
  const offset = scrollTop * ratio;
  if (top < offset) return Math.max(0, Math.floor(top / ratio));
  return bottom > offset + viewHeight ? Math.ceil((bottom - viewHeight) / ratio) : scrollTop;
}
