import { propertyOf, rectOf } from './dom';
import { EVERYWHERE, inset, NOWHERE, type Region } from './region';

/** An element's border box on screen, and how much transforms and zoom have scaled it. */
export interface Frame {
  rect: DOMRect;
  scaleX: number;
  scaleY: number;
}

export function frameOf(element: Element): Frame {
  const rect = rectOf(element);
  const width = propertyOf(element as HTMLElement, 'offsetWidth');
  const height = propertyOf(element as HTMLElement, 'offsetHeight');
  return { rect, scaleX: width ? rect.width / width : 1, scaleY: height ? rect.height / height : 1 };
}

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
export function clipPathRegion(clipPath: string, { rect, scaleX, scaleY }: Frame): Region {
  const [, shape, parameters = ''] = /^(\w+)\((.*)\)/.exec(clipPath) ?? [];
  const lengths = parameters.replace(/\b(round|at)\b.*/, '').match(LENGTH) ?? [];
  const x = (length?: string): number => resolve(length, rect.width, scaleX);
  const y = (length?: string): number => resolve(length, rect.height, scaleY);
  if (shape === 'inset') {
    const [top, right = top, bottom = top, left = right] = lengths;
    return inset(rect, { left: x(left), top: y(top), right: x(right), bottom: y(bottom) });
  }
  if (shape === 'polygon') {
    const xs = lengths.filter((_, index) => index % 2 === 0).map((length) => rect.left + x(length));
    const ys = lengths.filter((_, index) => index % 2 === 1).map((length) => rect.top + y(length));
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }
  if (shape === 'circle' || shape === 'ellipse') return lengths.some((radius) => x(radius) <= 0) ? NOWHERE : EVERYWHERE;
  return EVERYWHERE;
}

/** What a computed `clip: rect(…)` lets through. */
export function clipRegion(clip: string, { rect, scaleX, scaleY }: Frame): Region {
  const [top, right, bottom, left] = clip.slice('rect('.length).split(/,? /).map(Number.parseFloat);
  const edge = (offset: number | undefined, origin: number, scale: number, auto: number): number =>
    offset === undefined || Number.isNaN(offset) ? auto : origin + offset * scale;
  return {
    left: edge(left, rect.left, scaleX, rect.left),
    top: edge(top, rect.top, scaleY, rect.top),
    right: edge(right, rect.left, scaleX, rect.right),
    bottom: edge(bottom, rect.top, scaleY, rect.bottom),
  };
}
