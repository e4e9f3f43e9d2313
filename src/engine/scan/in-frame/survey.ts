import type { Found } from '../../model/finding';
import { LIMITS, type UnscannedReason } from '../../model/report';
import { discover, FRAME_TAGS } from '../../page/dom/discover';
import { isConnected, tagOf } from '../../page/dom/nodes';
import type { Rendering } from '../../page/visibility/rendering';
import type { FrameElement, FrameSummary, Job } from '../protocol';
import { PageView } from './document-view';
import { readFrameElement } from './frame-elements';

/** Gives an element's finding, or the reason why it had to be left out. */
export type Check = (element: Element, rendering: Rendering) => Found | UnscannedReason | undefined;

/** Puts each element under `top` that matches the selector through a check, and notes the frames and what was left out. */
export function* survey(top: Element | null, selector: string, check: Check): Job<Found, FrameSummary> {
  const url = document.URL;
  if (!top) return { url, frames: [], unscanned: [{ url, reason: 'STILL_LOADING' }] };
  const view = new PageView();
  const frames: FrameElement[] = [];
  const leftOut = new Set<UnscannedReason>();
  if (document.contentType === 'application/pdf') leftOut.add('PDF_VIEWER');
  if (document.readyState === 'loading') leftOut.add('STILL_LOADING');

  const { elements, isPastLimit } = yield* discover(top, selector, view.tree);
  if (isPastLimit) leftOut.add('TOO_MANY_ELEMENTS');

  let count = 0;
  for (const element of elements) {
    if (!isConnected(element)) continue;
    const { rendering } = view;
    if (FRAME_TAGS.includes(tagOf(element))) {
      frames.push(readFrameElement(element, count, rendering));
      continue;
    }
    const found = leftOut.has('TOO_MANY_CONTROLS') ? undefined : check(element, rendering);
    if (typeof found === 'string') leftOut.add(found);
    else if (found && count === LIMITS.controls) leftOut.add('TOO_MANY_CONTROLS');
    else if (found) {
      count++;
      yield found;
    } else yield;
  }
  return { url, frames, unscanned: [...leftOut].map((reason) => ({ url, reason })) };
}
