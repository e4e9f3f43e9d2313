import type { Rectangle } from '../../engine/model/rectangle';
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

export function viewports(): Viewports {
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  return {
    whole: { x: 0, y: 0, width: innerWidth, height: innerHeight },
    visible: { x: offsetLeft, y: offsetTop, width: innerWidth / scale, height: innerHeight / scale },
  };
}
