import type { Rectangle } from '../../engine/model/rectangle';
import { labelOf } from '../../engine/page/controls/finding';
import { rootOf } from '../../engine/page/dom/nodes';
import { isBoxVisible } from '../../engine/page/visibility/text-visibility';
import { DocumentView } from '../../engine/scan/in-frame/document-view';
import type { Viewports } from '../messages/content';
import { state } from './document';
import { anchorOf, extentOf } from './overlay/anchor';

// Where things are on screen, for cropping a screenshot.

/** What a screenshot of a control must show: the control, and the elements of its label that are near it. */
export function partsOf(id: string, view: DocumentView): Element[] {
  const anchor = anchorOf(id, view);
  if (!anchor) return [];
  const examined = view.examineAgain(id);
  const label = examined && labelOf(examined.observation, examined.finding);
  const { top } = extentOf(anchor);
  const isNear = (part: Element): boolean =>
    isBoxVisible(part, view.rendering) && Math.abs(extentOf(part).top - top) < innerHeight / 2;
  return [anchor, ...new Set(label?.shown.pieces.map(({ parent }) => parent))].filter(
    (part) => part === anchor || isNear(part),
  );
}

/** A label's element may be a block as wide as the page, or one that holds much else. Only its text counts. */
function textExtentsOf(id: string, view: DocumentView): DOMRect[] {
  const examined = view.examineAgain(id);
  const pieces = examined ? labelOf(examined.observation, examined.finding).shown.pieces : [];
  const parts = partsOf(id, view);
  return pieces
    .filter(({ parent }) => parts.includes(parent))
    .map(({ node, parent }) => {
      if (!node) return extentOf(parent);
      const text = new Range();
      text.selectNodeContents(node);
      return text.getBoundingClientRect();
    });
}

export function rectangleOf(id: string, withLabel: boolean): Rectangle | null {
  const view = new DocumentView(state);
  const anchor = anchorOf(id, view);
  if (!anchor) return null;
  const rects = [extentOf(anchor), ...(withLabel ? textExtentsOf(id, view).filter(({ width }) => width > 0) : [])];
  const [x, y] = [Math.min(...rects.map(({ left }) => left)), Math.min(...rects.map(({ top }) => top))];
  return {
    x,
    y,
    width: Math.max(...rects.map(({ right }) => right)) - x,
    height: Math.max(...rects.map(({ bottom }) => bottom)) - y,
  };
}

/** Whether something else lies over the middle of a control, as a cookie bar or a drawer does. */
export function isCovered(id: string): boolean {
  const view = new DocumentView(state);
  const [control, anchor] = [state.ids.elementOf(id), anchorOf(id, view)];
  if (!control || !anchor) return false;
  const { x, y, width, height } = extentOf(anchor);
  const topmost = rootOf(anchor).elementFromPoint(x + width / 2, y + height / 2);
  const isRelated = (own: Element): boolean =>
    !topmost || view.tree.contains(own, topmost) || view.tree.contains(topmost, own);
  return ![control, anchor].some(isRelated);
}

export function viewports(): Viewports {
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  return {
    whole: { x: 0, y: 0, width: innerWidth, height: innerHeight },
    visible: { x: offsetLeft, y: offsetTop, width: innerWidth / scale, height: innerHeight / scale },
  };
}
