import { propertyOf, rectOf } from './dom';
import { EVERYWHERE, inset, pixelsOf, type Region } from './region';

/** An element's border box on screen, and how much transforms and zoom have scaled it. */
export interface Frame {
  rect: DOMRect;
  scaleX: number;
  scaleY: number;
}

export function frameOf(element: Element): Frame {
  const rect = rectOf(element);
  const zoom = propertyOf(element, 'currentCSSZoom');
  const scaleOf = (drawn: number, key: 'offsetWidth' | 'offsetHeight'): number => {
    const size = propertyOf(element as HTMLElement, key);
    // Offset sizes are rounded, and a long way to scroll would multiply that error.
    return size && Math.abs(drawn / zoom - size) >= 1 ? drawn / size : zoom;
  };
  return { rect, scaleX: scaleOf(rect.width, 'offsetWidth'), scaleY: scaleOf(rect.height, 'offsetHeight') };
}

/** By the number of their radii. */
const ROUND_SHAPES = ['circle', 'ellipse'];
const LENGTH = /calc\([^()]*\)|-?[\d.]+(?:e[+-]?\d+)?(?:px|%)?/g;

/** A computed length: pixels, a percentage, or a `calc()` sum of the two. */
function resolve(length: string | undefined, whole: number, scale: number): number {
  let sum = 0;
  for (const [, sign, amount, unit] of (length ?? '').matchAll(/(- ?)?([\d.]+(?:e[+-]?\d+)?)(%)?/g)) {
    sum += (sign ? -1 : 1) * Number(amount) * (unit ? whole / 100 : scale);
  }
  return sum;
}

/** The bounds of what a computed `clip-path` lets through. Shapes that cannot be measured are taken to hide nothing. */
export function clipPathRegion(clipPath: string, element: Element): Region {
  const { rect: whole, scaleX, scaleY } = frameOf(element);
  // An inline box that is split over lines takes its shape from the first.
  const rect = propertyOf(element, 'getClientRects').call(element)[0] ?? whole;
  const [, shape, parameters = ''] = /^(\w+)\((.*)\)/.exec(clipPath) ?? [];
  const [lengths = [], centre = []] = parameters.split(/round|at /).map((part): string[] => part.match(LENGTH) ?? []);
  const x = (length?: string): number => resolve(length, rect.width, scaleX);
  const y = (length?: string): number => resolve(length, rect.height, scaleY);
  if (shape === 'inset') {
    const [top, right = top, bottom = top, left = right] = lengths;
    return inset(rect, { left: x(left), top: y(top), right: x(right), bottom: y(bottom) });
  }
  let xs = lengths.filter((_, index) => index % 2 === 0).map(x);
  let ys = lengths.filter((_, index) => index % 2 === 1).map(y);
  if (shape && shape === ROUND_SHAPES[lengths.length - 1]) {
    const [radiusX, radiusY] =
      ys.length > 0 ? [...xs, ...ys] : [resolve(lengths[0], Math.hypot(rect.width, rect.height) / Math.SQRT2, scaleX)];
    const around = (middle: number, radius = radiusX as number): number[] => [middle - radius, middle + radius];
    [xs, ys] = [around(x(centre[0] ?? '50%')), around(y(centre[1] ?? '50%'), radiusY)];
  } else if (shape !== 'polygon') return shape ? EVERYWHERE : rect;
  const { left, top } = rect;
  return {
    left: left + Math.min(...xs),
    top: top + Math.min(...ys),
    right: left + Math.max(...xs),
    bottom: top + Math.max(...ys),
  };
}

/** What a computed `clip: rect(…)` lets through. */
export function clipRegion(clip: string, element: Element): Region {
  const { rect, scaleX, scaleY } = frameOf(element);
  const [top, right, bottom, left] = clip.slice('rect('.length).split(/,? /).map(pixelsOf);
  const edge = (offset = NaN, origin: number, scale: number, auto: number): number =>
    Number.isNaN(offset) ? auto : origin + offset * scale;
  return {
    left: edge(left, rect.left, scaleX, rect.left),
    top: edge(top, rect.top, scaleY, rect.top),
    right: edge(right, rect.left, scaleX, rect.right),
    bottom: edge(bottom, rect.top, scaleY, rect.bottom),
  };
}
