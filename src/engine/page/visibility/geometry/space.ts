import type { Point } from './outline';
import { cornersOf, regionAround, type Region } from './region';

/** A box's own coordinates, in which its styles are given, and how they map to the screen. */
export interface Space {
  /** The box's bounds on screen. */
  rect: DOMRect;
  /** Its size in its own pixels. */
  width: number;
  height: number;
  /** The scaling that its transforms do not account for, such as zoom. */
  scaleX: number;
  scaleY: number;
  /** Its transforms and that scaling together. Their translation is never used, since `rect` says where the box is. */
  matrix: DOMMatrix;
}

export const noTransform = (): DOMMatrix => new DOMMatrix();

/** Adds an element's own transforms to those of its ancestors. */
export function withOwnTransform({ rotate, scale, transform }: CSSStyleDeclaration, outer: DOMMatrix): DOMMatrix {
  if (rotate === 'none' && scale === 'none' && transform === 'none') return outer;
  return outer
    .rotate(Number(rotate.slice(0, -'deg'.length)) || 0)
    .scale(...(scale === 'none' ? [] : scale.split(' ').map(Number)))
    .multiply(new DOMMatrix(transform));
}

/** The space of a box of this size which, once transformed, fills `rect` on screen. */
export function fitSpace(rect: DOMRect, width: number, height: number, transform: DOMMatrix, zoom = 1): Space {
  const scaleOf = (drawn: number, perWidth: number, perHeight: number): number => {
    const size = Math.abs(perWidth * width) + Math.abs(perHeight * height);
    // A difference of under a pixel comes from rounding. Taken for a scale, it would grow with the distance scrolled.
    return size && Math.abs(drawn / zoom - size) >= 1 ? drawn / size : zoom;
  };
  const scaleX = scaleOf(rect.width, transform.a, transform.c);
  const scaleY = scaleOf(rect.height, transform.b, transform.d);
  return { rect, width, height, scaleX, scaleY, matrix: noTransform().scale(scaleX, scaleY).multiply(transform) };
}

/** The area that `points` on screen pass over when they are moved by every offset in `offsets`, which are in a box's own pixels. */
export function sweep(points: Point[], offsets: Region, { a, b, c, d }: DOMMatrix): Region {
  return regionAround(
    cornersOf(offsets).flatMap(([x, y]) =>
      points.map(([left, top]): Point => [left + a * x + c * y, top + b * x + d * y]),
    ),
  );
}

/** Where a region in a box's own pixels lies on screen. */
export function onScreen(region: Region, { rect, width, height, matrix }: Space): Region {
  // In a rotated or mirrored box, the corner that its coordinates start from is not the top left of its bounds.
  const reachBeforeOrigin = (perWidth: number, perHeight: number): number =>
    Math.min(0, perWidth * width) + Math.min(0, perHeight * height);
  const origin: Point = [
    rect.x - reachBeforeOrigin(matrix.a, matrix.c),
    rect.y - reachBeforeOrigin(matrix.b, matrix.d),
  ];
  return sweep([origin], region, matrix);
}
