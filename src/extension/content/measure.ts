import type { Rectangle } from '../../engine/model/rectangle';
import { rootOf } from '../../engine/page/dom/nodes';
import { DocumentView } from '../../engine/scan/in-frame/document-view';
import type { Viewports } from '../messages/content';
import { state } from './document';
import { anchorOf, extentOf } from './overlay/anchor';

// Where things are on screen, for cropping a screenshot.

export function rectangleOf(id: string): Rectangle | null {
  const anchor = anchorOf(id, new DocumentView(state));
  if (!anchor) return null;
  const { x, y, width, height } = extentOf(anchor);
  return { x, y, width, height };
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
