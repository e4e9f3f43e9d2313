import type { Finding } from '../../model/finding';
import { LIMITS, type UnscannedReason } from '../../model/report';
import type { Observation } from '../../page/controls/observation';
import { discover, FRAME_TAGS } from '../../page/dom/discover';
import { isConnected, tagOf } from '../../page/dom/nodes';
import type { Rendering } from '../../page/visibility/rendering';
import type { FrameElement, FrameSummary, Job } from '../protocol';
import type { DocumentState } from './document-state';
import { DocumentView } from './document-view';
import { readFrameElement } from './frame-elements';

/** Reads an element, or gives the reason why it had to be left out, or nothing if there is nothing to report. */
export type Observe = (element: Element, rendering: Rendering) => Observation | UnscannedReason | undefined;

/** Observes and judges each element under `top` that matches the selector, and notes the frames and what was left out. */
export function* survey(
  state: DocumentState,
  top: Element | null,
  selector: string,
  observe: Observe,
): Job<Finding, FrameSummary> {
  const url = document.URL;
  if (!top) return { url, frameElements: [], unscanned: [{ url, reason: 'STILL_LOADING' }] };
  const view = new DocumentView(state);
  const frameElements: FrameElement[] = [];
  const leftOut = new Set<UnscannedReason>();
  if (document.contentType === 'application/pdf') leftOut.add('PDF_VIEWER');
  if (document.readyState === 'loading') leftOut.add('STILL_LOADING');

  const { elements, isPastLimit } = yield* discover(top, selector, view.tree);
  if (isPastLimit) leftOut.add('TOO_MANY_ELEMENTS');

  let count = 0;
  for (const element of elements) {
    if (!isConnected(element)) continue;
    if (FRAME_TAGS.includes(tagOf(element))) {
      frameElements.push(readFrameElement(element, count, view));
      continue;
    }
    const observed = leftOut.has('TOO_MANY_CONTROLS') ? undefined : observe(element, view.rendering);
    if (typeof observed === 'string') leftOut.add(observed);
    else if (observed && count === LIMITS.controls) leftOut.add('TOO_MANY_CONTROLS');
    else if (observed) {
      count++;
      yield view.findingOf(observed);
    } else yield;
  }
  return { url, frameElements, unscanned: [...leftOut].map((reason) => ({ url, reason })) };
}
