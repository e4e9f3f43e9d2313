import type { Finding } from '../../model/finding';
import { LIMITS, type UnscannedReason } from '../../model/report';
import { ANY_CONTROL } from '../../page/advisories/advise';
import { ARIA_NAMED } from '../../page/dom/aria-naming';
import { discover, FRAME_TAGS } from '../../page/dom/discover';
import { isConnected, tagOf } from '../../page/dom/nodes';
import type { FrameElement, FrameSummary, Job } from '../protocol';
import type { DocumentState } from './document-state';
import { DocumentView } from './document-view';
import { readFrameElement } from './frame-elements';

export interface SurveyOptions {
  withAdvisories?: boolean;
  /** Of the elements that are found, those to examine. Frames are noted all the same. */
  includes?: (element: Element) => boolean;
}

/** Examines each control under `top`, and notes the frames and what was left out. */
export function* survey(
  state: DocumentState,
  top: Element | null,
  { withAdvisories = false, includes = () => true }: SurveyOptions,
): Job<Finding, FrameSummary> {
  const url = document.URL;
  if (!top) return { url, frameElements: [], unscanned: [{ url, reason: 'STILL_LOADING' }] };
  const view = new DocumentView(state);
  const frameElements: FrameElement[] = [];
  const leftOut = new Set<UnscannedReason>();
  if (document.contentType === 'application/pdf') leftOut.add('PDF_VIEWER');
  if (document.readyState === 'loading') leftOut.add('STILL_LOADING');

  const { elements, isPastLimit } = yield* discover(top, withAdvisories ? ANY_CONTROL : ARIA_NAMED, view.tree);
  if (isPastLimit) leftOut.add('TOO_MANY_ELEMENTS');

  let controls = 0;
  let findings = 0;
  for (const element of elements) {
    if (!isConnected(element)) continue;
    const isWanted = !leftOut.has('TOO_MANY_CONTROLS') && includes(element);
    const examined = isWanted ? view.examine(element, withAdvisories) : [];
    if (typeof examined === 'string') leftOut.add(examined);
    else if (examined.length > 0 && ++controls > LIMITS.controls) leftOut.add('TOO_MANY_CONTROLS');
    else {
      findings += examined.length;
      for (const { finding } of examined) yield finding;
    }
    if (FRAME_TAGS.includes(tagOf(element))) frameElements.push(readFrameElement(element, findings, view));
    if (typeof examined === 'string' || examined.length === 0) yield;
  }
  return { url, frameElements, unscanned: [...leftOut].map((reason) => ({ url, reason })), viewing: state.viewing() };
}
