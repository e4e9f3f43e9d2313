import { propertyOf, rectOf } from './dom';
import type { Point } from './outlines';
import { cornersOf, regionAround, type Region } from './region';

/** How distances in a box's own pixels map to the screen. */
export interface Stretch {
  turn: DOMMatrix;
  /** The scaling that `turn` does not account for, such as zoom. */
  scaleX: number;
  scaleY: number;
}

/** A box's bounds on screen, and its size in its own pixels. */
export interface Frame extends Stretch {
  rect: DOMRect;
  width: number;
  height: number;
}

export const UPRIGHT = new DOMMatrix();

/** Adds an element's own transforms to those around it. Only how they turn, mirror and stretch it is of use. */
export function turnedBy({ rotate, scale, transform }: CSSStyleDeclaration, outer: DOMMatrix): DOMMatrix {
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
  return { rect, width, height, turn, scaleX, scaleY: scaleOf(rect.height, turn.b, turn.d) };
}

/** The frame of an element's border box, or of one `part` of it. */
export function frameOf(element: Element, turn = UPRIGHT, part?: DOMRect): Frame {
  const whole = rectOf(element);
  const rect = part ?? whole;
  const zoom = propertyOf(element, 'currentCSSZoom');
  const sizeOf = (key: 'offsetWidth' | 'offsetHeight', side: 'width' | 'height'): number =>
    (propertyOf(element as HTMLElement, key) ?? whole[side] / zoom) * (rect[side] / whole[side] || 0);
  return fitFrame(rect, sizeOf('offsetWidth', 'width'), sizeOf('offsetHeight', 'height'), turn, zoom);
}

/** What `points` on screen cover when each is moved by every offset in `offsets`, which are in the frame's pixels. */
export function sweep(points: Point[], offsets: Region, { turn: { a, b, c, d }, scaleX, scaleY }: Stretch): Region {
  return regionAround(
    cornersOf(offsets).flatMap(([x, y]) =>
      points.map(([left, top]): Point => [left + (a * x + c * y) * scaleX, top + (b * x + d * y) * scaleY]),
    ),
  );
}

/** Where a region in the frame's pixels lies on screen. */
export function onScreen(region: Region, frame: Frame): Region {
  const { rect, width, height, turn, scaleX, scaleY } = frame;
  const lead = (perWidth: number, perHeight: number): number =>
    Math.min(0, perWidth * width) + Math.min(0, perHeight * height);
  return sweep([[rect.x - lead(turn.a, turn.c) * scaleX, rect.y - lead(turn.b, turn.d) * scaleY]], region, frame);
}
