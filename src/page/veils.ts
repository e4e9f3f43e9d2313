import { upright } from './frames';
import type { Layout } from './layout';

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

/**
 * The rare ways to hide what lies in plain view. They cost more reads of every ancestor, so they are tried only on a mismatch.
 * `content-visibility: auto` and a turned box that clips are only suspicions: a layout that minds veils measures what they clip.
 */
export function isVeiled(element: Element | undefined, layout: Layout): boolean {
  if (!element) return false;
  const box = layout.boxOf(element);
  const { style } = box;
  return (box.isVeiled ??=
    style.filter.includes('opacity(0)') ||
    EMPTY_MASK.test(style.maskImage) ||
    (style.backfaceVisibility === 'hidden' && facesAway(element, layout)) ||
    (!layout.mindsVeils && style.contentVisibility === 'auto') ||
    !!(box.isRough && layout.turnOf(element).b) ||
    isVeiled(layout.paintingParentOf(element), layout));
}
