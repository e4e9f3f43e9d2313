import { upright } from './geometry/space';
import type { Layout } from './rendering';

// A few rare styles hide text that lies in plain view. Ruling them out means reading more styles of every ancestor,
// so the first look at a label ignores them. A label that its name may lack gets a second look, which does not.

/** A gradient in which no colour has any opacity. */
const EMPTY_MASK = /^linear-gradient\((?:rgba\([^()]*, 0\)[^(),]*(?:, )?)+\)$/;

/** Whether turning it and the ancestors that share its 3D space leaves its back towards the viewer. */
function facesAway(element: Element, layout: Layout): boolean {
  let turn = upright();
  for (let step: Element | undefined = element; step; step = layout.tree.parentOf(step)) {
    const { transform, transformStyle } = layout.boxOf(step).style;
    if (step !== element && transformStyle !== 'preserve-3d') break;
    turn = new DOMMatrix(transform).multiply(turn);
  }
  return turn.m33 < 0;
}

/** Whether a filter, a mask or a flip of the element or an ancestor leaves nothing of it to see. */
export function isHiddenByEffect(element: Element | undefined, layout: Layout): boolean {
  if (!element) return false;
  const box = layout.boxOf(element);
  const { style } = box;
  return (box.isHiddenByEffect ??=
    style.filter.includes('opacity(0)') ||
    EMPTY_MASK.test(style.maskImage) ||
    (style.backfaceVisibility === 'hidden' && facesAway(element, layout)) ||
    isHiddenByEffect(layout.paintingParentOf(element), layout));
}

/** A box with `content-visibility: auto` clips its content, whatever its `overflow` says. */
function isInLazyBox(element: Element | undefined, layout: Layout): boolean {
  if (!element) return false;
  const box = layout.boxOf(element);
  return (box.isInLazyBox ??=
    box.style.contentVisibility === 'auto' || isInLazyBox(layout.paintingParentOf(element), layout));
}

/** Whether a second look at the text in this element could come to another result than the first. */
export function needsSecondLook(element: Element, layout: Layout): boolean {
  return !layout.isSecondLook && (isHiddenByEffect(element, layout) || isInLazyBox(element, layout));
}
