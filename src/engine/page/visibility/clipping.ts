import { checkVisibility, propertyOf, rectOf } from '../dom/nodes';
import type { Box } from './box';
import { spaceOf } from './box-space';
import { clipPathRegion, clipRegion, hidesAnyBox } from './geometry/clip-shapes';
import { EVERYWHERE, intersect, isEmpty, NOWHERE, type Region } from './geometry/region';
import { noTransform, onScreen } from './geometry/space';
import { OPAQUE_NOW, type Rendering } from './rendering';
import { pageRegion, throughOverflow, viewportRegion } from './scrolling';

const CONTAINS_FIXED = 'transform translate rotate scale perspective filter backdrop-filter'.split(' ');

/**
 * Whether the browser is putting off the content of a `content-visibility: auto` box. A child element can be asked that.
 * Text cannot, but it is missing from `innerText` for as long as it is put off.
 */
function defersContent(element: Element): boolean {
  const child = propertyOf(element, 'firstElementChild');
  return !(child && checkVisibility(child, OPAQUE_NOW)) && !propertyOf(element as HTMLElement, 'innerText');
}

/** Whether fixed and absolute boxes inside it are positioned against it, and so are clipped by it. */
function containsFixed(box: Box): boolean {
  const { style } = box;
  return (box.containsFixed ??=
    box.canClip &&
    (box.contentVisibility !== 'visible' ||
      /layout|paint|strict|content/.test(style.contain) ||
      CONTAINS_FIXED.some(
        (property) => style.getPropertyValue(property) !== 'none' || style.willChange.includes(property),
      )));
}

/** The box whose `overflow` applies to the viewport instead of itself. */
function viewportOwnerOf(rendering: Rendering): Box {
  const root = rendering.boxOf(document.documentElement);
  return document.body && root.style.overflow === 'visible' ? rendering.boxOf(document.body) : root;
}

function pageRegionOf(rendering: Rendering): Region {
  if (!rendering.mayScroll) return viewportRegion();
  return (rendering.pageRegion ??= pageRegion(
    viewportOwnerOf(rendering).style.overflow,
    rendering.boxOf(document.body ?? document.documentElement).style,
  ));
}

/** Where the shape of a `clip` or `clip-path` lies on screen. */
function shapeOnScreen({ element }: Box, regionFor: typeof clipRegion, value: string, rendering: Rendering): Region {
  if (hidesAnyBox(value)) return NOWHERE;
  // An inline box that is split over lines takes its shape from the first.
  const [part] = propertyOf(element, 'getClientRects').call(element);
  const shape = regionFor(value, spaceOf(element, noTransform(), part));
  // An empty shape hides everything wherever it lies, so the ancestors' transforms need not be read.
  if (isEmpty(shape)) return NOWHERE;
  return shape === EVERYWHERE ? shape : onScreen(shape, spaceOf(element, rendering.transformOf(element), part));
}

/** What `clip-path` and `clip` let through. */
export function shapeRegionOf(box: Box, rendering: Rendering): Region {
  if (box.shapeRegion) return box.shapeRegion;
  const { clipPath } = box.style;
  const hasPath = clipPath !== 'none' && box.display !== 'contents';
  const region = hasPath ? shapeOnScreen(box, clipPathRegion, clipPath, rendering) : EVERYWHERE;
  const clip = region !== NOWHERE && box.isOutOfFlow ? box.style.getPropertyValue('clip') : 'auto';
  return (box.shapeRegion =
    clip === 'auto' ? region : intersect(region, shapeOnScreen(box, clipRegion, clip, rendering)));
}

/** A positioned box escapes the overflow of ancestors below its containing block, but not their clipping shapes. */
function positionedRegionOf(box: Box, position: string, rendering: Rendering): Region {
  const parentElement = rendering.paintingParentOf(box.element);
  const parent = parentElement && rendering.boxOf(parentElement);
  let outer: Region;
  if (!parent) outer = position === 'fixed' ? viewportRegion() : pageRegionOf(rendering);
  else if ((position === 'absolute' && parent.position !== 'static') || containsFixed(parent))
    outer = contentRegionOf(parent, rendering);
  else outer = positionedRegionOf(parent, position, rendering);
  return intersect(outer, shapeRegionOf(box, rendering));
}

/** Where a box itself can be seen. */
export function regionOf(box: Box, rendering: Rendering): Region {
  const shapes = shapeRegionOf(box, rendering);
  // This settles screen-reader-only text without reading its ancestors.
  if (shapes === NOWHERE) return NOWHERE;
  if (box.isOutOfFlow) return positionedRegionOf(box, box.position, rendering);
  const parent = rendering.tree.parentOf(box.element);
  return intersect(parent ? contentRegionOf(rendering.boxOf(parent), rendering) : pageRegionOf(rendering), shapes);
}

/** Narrows the region in which a box can be seen to the one in which its content can. */
function withinOverflow(box: Box, outer: Region, rendering: Rendering): Region {
  if (outer === NOWHERE) return NOWHERE;
  const { element, style } = box;
  const { mayScroll } = rendering;
  // `content-visibility: auto` clips too, whatever `overflow` says.
  const isLazy = box.contentVisibility === 'auto';
  const isDeferred = mayScroll && isLazy && (box.isDeferred ?? defersContent(element));
  let { overflow } = style;
  if (overflow.includes('visible')) {
    const { contain } = style;
    if (isLazy || (contain !== 'none' && /paint|strict|content/.test(contain))) overflow = 'clip';
    else if (overflow === 'visible') return outer;
  }
  const isPage =
    element === document.documentElement || (element === document.body && box === viewportOwnerOf(rendering));
  if (isPage || !box.canClip) return outer;
  const transform = rendering.transformOf(element);
  // Most boxes that clip are unrotated and have no border, so they clip to their own bounds.
  const clipsToBounds =
    overflow === 'hidden' && !isDeferred && !transform.b && !transform.c && style.borderWidth === '0px';
  if (clipsToBounds) return intersect(outer, rectOf(element));
  const space = spaceOf(element, transform);
  return throughOverflow(element, style, overflow, outer, space, mayScroll, isDeferred);
}

/** Where a box's in-flow content can be seen. */
export function contentRegionOf(box: Box, rendering: Rendering): Region {
  return (box.contentRegion ??= withinOverflow(box, regionOf(box, rendering), rendering));
}
