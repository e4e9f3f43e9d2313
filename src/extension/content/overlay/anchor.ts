import { isAdvisoryId } from '../../../engine/model/ids';
import { labelOf } from '../../../engine/page/controls/finding';
import { isElement, rectOf } from '../../../engine/page/dom/nodes';
import { dropDownOf } from '../../../engine/page/dom/roles';
import type { Rendering } from '../../../engine/page/visibility/rendering';
import { isBoxVisible } from '../../../engine/page/visibility/text-visibility';
import type { DocumentView } from '../../../engine/scan/in-frame/document-view';

/**
 * What stands for a control on screen: itself, or its label where the control is transparent or has no box. A picture
 * stands for its link, whose own box may be only a line high.
 */
export function anchorOf(id: string, view: DocumentView): Element | undefined {
  const { rendering } = view;
  const control = view.state.ids.elementOf(id);
  const element = control && (dropDownOf(control) ?? control);
  if (!element || !rendering.isShown(element)) return undefined;
  const isVisible = isBoxVisible(element, rendering);
  if (isVisible && !(isAdvisoryId(id) && rendering.displayOf(element) === 'inline')) return element;
  const examined = view.examineAgain(id);
  const label = examined && labelOf(examined.observation, examined.finding);
  if (isVisible && label?.source !== 'image') return element;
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
