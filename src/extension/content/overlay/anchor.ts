import { judgeObservation, labelOf } from '../../../engine/page/controls/finding';
import { observeForRule } from '../../../engine/page/controls/observe';
import { isElement, rectOf } from '../../../engine/page/dom/nodes';
import type { Rendering } from '../../../engine/page/visibility/rendering';
import { isBoxVisible } from '../../../engine/page/visibility/text-visibility';
import { state } from '../document';

/** What stands for a control on screen: itself, or its label where the control is transparent or has no box. */
export function anchorOf(id: string, rendering: Rendering): Element | undefined {
  const element = state.ids.elementOf(id);
  if (!element || !rendering.isShown(element)) return undefined;
  if (isBoxVisible(element, rendering)) return element;
  const observed = observeForRule(element, rendering);
  const label = typeof observed === 'object' ? labelOf(observed, judgeObservation(observed, rendering)) : undefined;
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
