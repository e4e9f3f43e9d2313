import { propertyOf, rectOf } from '../../dom/nodes';
import type { Point } from './outline';
import { cornersOf, regionAround, type Region } from './region';

/** A box's bounds on screen, its size in its own pixels, and how those map to the screen. */
export interface Frame {
  rect: DOMRect;
  width: number;
  height: number;
  /** The scaling that its turn does not account for, such as zoom. */
  scaleX: number;
  scaleY: number;
  /** Its turn and that scaling together. */
  matrix: DOMMatrix;
}

export const upright = (): DOMMatrix => new DOMMatrix();

/** Adds an element's own transforms to those around it. Only how they turn, mirror and stretch it is of use. */
export function turnedBy({ rotate, scale, transform }: CSSStyleDeclaration, outer: DOMMatrix): DOMMatrix {
  if (rotate === 'none' && scale === 'none' && transform === 'none') return outer;
  return outer
    .rotate(Number(rotate.slice(0, -'deg'.length)) || 0)
    .scale(...(scale === 'none' ? [] : scale.split(' ').map(Number)))
    .multiply(new DOMMatrix(transform));
}

/** The frame in which a box of this size and turn fills `rect`. */
export function fitFrame(rect: DOMRect, width: number, height: number, turn: DOMMatrix, zoom = 1): Frame {
  const scaleOf = (drawn: number, perWidth: number, perHeight: number): number => {
    const size = Math.abs(perWidth * width) + Math.abs(perHeight * height);
    // Offset sizes are rounded, and a long way to scroll would multiply that error.
    return size && Math.abs(drawn / zoom - size) >= 1 ? drawn / size : zoom;
  };
  const scaleX = scaleOf(rect.width, turn.a, turn.c);
  const scaleY = scaleOf(rect.height, turn.b, turn.d);
  return { rect, width, height, scaleX, scaleY, matrix: upright().scale(scaleX, scaleY).multiply(turn) };
}

/** The frame of an element's border box, or of one `part` of it. */
export function frameOf(element: Element, turn = upright(), part?: DOMRect): Frame {
  const whole = rectOf(element);
  const rect = part ?? whole;
  const zoom = propertyOf(element, 'currentCSSZoom');
  const sizeOf = (key: 'offsetWidth' | 'offsetHeight', side: 'width' | 'height'): number =>
    (propertyOf(element as HTMLElement, key) ?? whole[side] / zoom) * (rect[side] / whole[side] || 0);
  return fitFrame(rect, sizeOf('offsetWidth', 'width'), sizeOf('offsetHeight', 'height'), turn, zoom);
}

/** What `points` on screen cover when each is moved by every offset in `offsets`, which `matrix` maps to the screen. */
export function sweep(points: Point[], offsets: Region, { a, b, c, d }: DOMMatrix): Region {
  return regionAround(
    cornersOf(offsets).flatMap(([x, y]) =>
      points.map(([left, top]): Point => [left + a * x + c * y, top + b * x + d * y]),
    ),
  );
}

/** Where a region in the frame's pixels lies on screen. */
export function onScreen(region: Region, { rect, width, height, matrix }: Frame): Region {
  const lead = (perWidth: number, perHeight: number): number =>
    Math.min(0, perWidth * width) + Math.min(0, perHeight * height);
  return sweep([[rect.x - lead(matrix.a, matrix.c), rect.y - lead(matrix.b, matrix.d)]], region, matrix);
}
