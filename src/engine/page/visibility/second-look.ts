import { noTransform } from './geometry/space';
import type { Rendering } from './rendering';

// A few rare styles hide text that lies in plain view. Ruling them out means reading more styles of every ancestor,
// so the first look at a label ignores them. A label that its name may lack gets a second look, which does not.

/** A gradient in which no colour has any opacity. */
const EMPTY_MASK = /^linear-gradient\((?:rgba\([^()]*, 0\)[^(),]*(?:, )?)+\)$/;

/** Whether its transforms, and those of the ancestors that share its 3D scene, leave its back towards the viewer. */
function facesAway(element: Element, rendering: Rendering): boolean {
  let matrix = noTransform();
  for (let step: Element | undefined = element; step; step = rendering.tree.parentOf(step)) {
    const { transform, transformStyle } = rendering.boxOf(step).style;
    if (step !== element && transformStyle !== 'preserve-3d') break;
    matrix = new DOMMatrix(transform).multiply(matrix);
  }
  return matrix.m33 < 0;
}

/** Whether a filter, a mask or a flip of the element or an ancestor leaves nothing of it to see. */
export function isHiddenByEffect(element: Element | undefined, rendering: Rendering): boolean {
  if (!element) return false;
  const box = rendering.boxOf(element);
  const { style } = box;
  return (box.isHiddenByEffect ??=
    style.filter.includes('opacity(0)') ||
    EMPTY_MASK.test(style.maskImage) ||
    (style.backfaceVisibility === 'hidden' && facesAway(element, rendering)) ||
    isHiddenByEffect(rendering.paintingParentOf(element), rendering));
}
