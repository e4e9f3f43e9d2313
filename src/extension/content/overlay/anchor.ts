import { examine } from '../../../engine/page/controls/finding';
import { isElement, rectOf } from '../../../engine/page/dom/nodes';
import type { Rendering } from '../../../engine/page/visibility/rendering';
import { isBoxVisible } from '../../../engine/page/visibility/text-visibility';
import { PageView } from '../../../engine/scan/in-frame/document-view';
import { elementOf } from '../../../engine/scan/in-frame/element-ids';
import type { Viewports } from '../../../engine/scan/protocol';
import type { Rectangle } from '../../messages/overlay';

/** What stands for a control on screen: itself, or its label where the control is transparent or has no box. */
export function anchorOf(id: string, rendering: Rendering): Element | undefined {
  const element = elementOf(id);
  if (!element || !rendering.isShown(element)) return undefined;
  if (isBoxVisible(element, rendering)) return element;
  const label = examine(element, rendering)?.label;
  const candidates = [...(label?.elements ?? []), ...(label?.shown.pieces.map(({ parent }) => parent) ?? [])];
  return candidates.find((candidate) => isBoxVisible(candidate, rendering)) ?? (label && element);
}

/** An element with `display: contents` is as large as what it holds. */
export function extentOf(element: Element): DOMRect {
  const rect = rectOf(element);
  if (rect.width > 0 || rect.height > 0) return rect;
  const contents = new Range();
  contents.selectNodeContents(element);
  return contents.getBoundingClientRect();
}

export function bringIntoView(anchor: Element, rendering: Rendering): void {
  const hasBox = (element: Node): element is Element =>
    isElement(element) && rendering.displayOf(element) !== 'contents';
  const target = [anchor, ...rendering.tree.childrenOf(anchor), rendering.tree.parentOf(anchor) ?? anchor].find(hasBox);
  target?.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
}

export function rectangleOf(id: string): Rectangle | null {
  const anchor = anchorOf(id, new PageView().rendering);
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

/**
 * Leaves the element where DevTools can evaluate it: in this world in Chromium, and in the top frame's page world in
 * Firefox, which a cross-origin frame cannot reach. False if it is gone.
 */
export function stageForInspector(id: string, key: string): boolean {
  const element = elementOf(id);
  let outermost: Window & { wrappedJSObject?: object } = window;
  while (outermost.frameElement) outermost = outermost.parent;
  const pageWorld = outermost.wrappedJSObject;
  if (element && (!pageWorld || outermost === window.top)) Reflect.set(pageWorld ?? globalThis, key, element);
  return element !== undefined;
}
