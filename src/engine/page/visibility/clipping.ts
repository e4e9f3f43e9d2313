import { checkVisibility, propertyOf, rectOf } from '../dom/nodes';
import type { Box } from './box';
import { clipPathRegion, clipRegion, hidesAnyBox } from './geometry/clip-shapes';
import { EVERYWHERE, intersect, NOWHERE, overlaps, type Region } from './geometry/region';
import { frameOf, onScreen, upright } from './geometry/space';
import { OPAQUE_NOW, type Layout } from './rendering';
import { pageRegion, throughOverflow, viewportRegion } from './scrolling';

const CONTAINS_FIXED = 'transform translate rotate scale perspective filter backdrop-filter'.split(' ');

/** A box's own text has no element to ask, but while it is deferred it is missing from `innerText`. */
function defersContent(element: Element): boolean {
  const child = propertyOf(element, 'firstElementChild');
  return !(child && checkVisibility(child, OPAQUE_NOW)) && !propertyOf(element as HTMLElement, 'innerText');
}

function containsFixed(box: Box): boolean {
  const { style } = box;
  return (box.holdsFixed ??=
    box.canClip &&
    (box.contentVisibility !== 'visible' ||
      /layout|paint|strict|content/.test(style.contain) ||
      CONTAINS_FIXED.some(
        (property) => style.getPropertyValue(property) !== 'none' || style.willChange.includes(property),
      )));
}

/** The box whose `overflow` applies to the viewport instead of itself. */
function viewportOwnerOf(layout: Layout): Box {
  const root = layout.boxOf(document.documentElement);
  return document.body && root.style.overflow === 'visible' ? layout.boxOf(document.body) : root;
}

function pageRegionOf(layout: Layout): Region {
  if (!layout.mayScroll) return viewportRegion();
  return (layout.page ??= pageRegion(
    viewportOwnerOf(layout).style.overflow,
    layout.boxOf(document.body ?? document.documentElement).style,
  ));
}

function placeShape({ element }: Box, regionFor: typeof clipRegion, value: string, layout: Layout): Region {
  if (hidesAnyBox(value)) return NOWHERE;
  // An inline box that is split over lines takes its shape from the first.
  const [part] = propertyOf(element, 'getClientRects').call(element);
  const shape = regionFor(value, frameOf(element, upright(), part));
  // Only an empty shape misses itself. It needs no turn, which is read from every ancestor.
  if (!overlaps(shape, shape)) return NOWHERE;
  return shape === EVERYWHERE ? shape : onScreen(shape, frameOf(element, layout.turnOf(element), part));
}

/** What `clip-path` and `clip` let through. */
export function shapesOf(box: Box, layout: Layout): Region {
  if (box.shapes) return box.shapes;
  const { clipPath } = box.style;
  const hasPath = clipPath !== 'none' && box.display !== 'contents';
  const region = hasPath ? placeShape(box, clipPathRegion, clipPath, layout) : EVERYWHERE;
  const clip = region !== NOWHERE && box.isOutOfFlow ? box.style.getPropertyValue('clip') : 'auto';
  return (box.shapes = clip === 'auto' ? region : intersect(region, placeShape(box, clipRegion, clip, layout)));
}

/** A positioned box escapes the overflow of ancestors below its containing block, but not their clipping shapes. */
function positionedRegionOf(box: Box, position: string, layout: Layout): Region {
  const parentElement = layout.paintingParentOf(box.element);
  const parent = parentElement && layout.boxOf(parentElement);
  let outer: Region;
  if (!parent) outer = position === 'fixed' ? viewportRegion() : pageRegionOf(layout);
  else if ((position === 'absolute' && parent.position !== 'static') || containsFixed(parent))
    outer = contentRegionOf(parent, layout);
  else outer = positionedRegionOf(parent, position, layout);
  return intersect(outer, shapesOf(box, layout));
}

/** Where a box itself can be seen. */
export function regionOf(box: Box, layout: Layout): Region {
  const shapes = shapesOf(box, layout);
  // Screen-reader text ends here, before its ancestors are read.
  if (shapes === NOWHERE) return NOWHERE;
  if (box.isOutOfFlow) return positionedRegionOf(box, box.position, layout);
  const parent = layout.tree.parentOf(box.element);
  return intersect(parent ? contentRegionOf(layout.boxOf(parent), layout) : pageRegionOf(layout), shapes);
}

function withinOverflow(box: Box, outer: Region, layout: Layout): Region {
  if (outer === NOWHERE) return NOWHERE;
  const { element, style } = box;
  const { mayScroll, isSecondLook } = layout;
  // `content-visibility: auto` clips too, but is worth a read of every plain ancestor only on a mismatch.
  const skips = box.isOutOfFlow ? box.contentVisibility : box.skips;
  const isDeferred = mayScroll && (skips === 'deferred' || (skips === 'auto' && defersContent(element)));
  let { overflow } = style;
  if (overflow.includes('visible')) {
    const isLazy = (isSecondLook ? style.contentVisibility : skips) === 'auto';
    const { contain } = style;
    if (isDeferred || isLazy || (contain !== 'none' && /paint|strict|content/.test(contain))) overflow = 'clip';
    else if (overflow === 'visible') return outer;
  }
  const isPage = element === document.documentElement || (element === document.body && box === viewportOwnerOf(layout));
  if (isPage || !box.canClip) return outer;
  const turn = layout.turnOf(element);
  const isPlainCard = overflow === 'hidden' && !isDeferred && !turn.b && !turn.c && style.borderWidth === '0px';
  if (isPlainCard) return intersect(outer, rectOf(element));
  const frame = frameOf(element, turn);
  return throughOverflow(element, style, overflow, outer, frame, mayScroll, isDeferred);
}

/** Where a box's in-flow content can be seen. */
export function contentRegionOf(box: Box, layout: Layout): Region {
  return (box.inside ??= withinOverflow(box, regionOf(box, layout), layout));
}
