import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useMediaQuery } from '../kit/useMediaQuery.ts';
import { scaleOf, scrollTopToShow } from './scrollScale.ts';

/** Rows are fetched in blocks, with one to spare on each side. */
const BLOCK = 16;

interface Viewport {
  /** The height to give the scrolled element. */
  readonly height: number;
  /** What to add to a row's place in the list to get its place in that element. */
  readonly shift: number;
  readonly firstRow: number;
  readonly rowsPerPage: number;
  /** The rows to have at hand. */
  readonly from: number;
  readonly to: number;
}

export const useRowHeight = (): number => (useMediaQuery('(pointer: coarse)') ? 40 : 28);

/** Follows a scroller: says which rows it shows, and brings the row of each new `request` into view. */
export function useViewport(
  scroller: RefObject<HTMLElement | null>,
  size: number,
  rowHeight: number,
  request: { readonly row: number } | null,
  headingHeight = 0,
): Viewport {
  const [scrollTop, setScrollTop] = useState(0);
  const [viewHeight, setViewHeight] = useState(0);
  // The view's height is rounded, so a pixel to spare keeps the last row whole.
  const listHeight = size * rowHeight + 1;
  const scale = scaleOf(listHeight, viewHeight);
  const offset = Math.round(scrollTop * scale.ratio);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => {
      setScrollTop(element.scrollTop);
      setViewHeight(Math.max(0, element.clientHeight - headingHeight));
    };
    // Scaled rows are placed by script, and would lag a frame behind the scroll.
    const measureNow = (): void => flushSync(measure);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measureNow, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measureNow);
    };
  }, [scroller, headingHeight]);

  const firstRow = Math.floor(offset / rowHeight);
  const rowsPerPage = Math.floor(viewHeight / rowHeight);
  const from = (Math.floor(firstRow / BLOCK) - 1) * BLOCK;
  const to = (Math.ceil((firstRow + rowsPerPage) / BLOCK) + 1) * BLOCK;

  const served = useRef({ request: null as typeof request, viewHeight });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || viewHeight === 0) return;
    const last = served.current;
    served.current = { request, viewHeight };
    const isNewRequest = request !== null && request !== last.request;
    if (!isNewRequest && viewHeight >= last.viewHeight) return;
    const { scrollTop: top, scrollHeight } = element;
    const toShow = (first: number, final: number, height: number): number =>
      scrollTopToShow(first * rowHeight, (final + 1) * rowHeight, top, height, scaleOf(listHeight, height));
    // A panel that opens below must not cover the row that was just chosen or, failing that, the list's end.
    if (request && (isNewRequest || toShow(request.row, request.row, last.viewHeight) === top)) {
      // One row more is left above, where the name of the current folder floats.
      element.scrollTo({ top: toShow(request.row - 1, request.row, viewHeight) });
    } else if (top > 0 && top + last.viewHeight >= scrollHeight - 1) {
      element.scrollTo({ top: scrollHeight });
    }
  }, [scroller, request, viewHeight, listHeight, rowHeight]);

  return { height: scale.height, shift: scrollTop - offset, firstRow, rowsPerPage, from, to };
}
