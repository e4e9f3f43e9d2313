import { cut, hullOf, type Outline, type Point } from './outline';

/** A convex area, in the viewport's coordinates unless said otherwise. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Its shape within those bounds, if it does not fill them. */
  outline?: Outline;
}

export const boxFrom = (left: number, top: number, right: number, bottom: number): Region => ({
  left,
  top,
  right,
  bottom,
});

export const EVERYWHERE = boxFrom(-Infinity, -Infinity, Infinity, Infinity);
export const NOWHERE = boxFrom(Infinity, Infinity, -Infinity, -Infinity);

/** The number in a computed length. */
export const pixelsOf = Number.parseFloat;

/** An opening of one pixel shows nothing that anyone could read. */
const SMALLEST_OPENING = 1.01;

/** A rectangle through which something could be seen, or `NOWHERE` if it is too thin for that. */
export function openingFrom(left: number, top: number, right: number, bottom: number): Region {
  return right - left > SMALLEST_OPENING && bottom - top > SMALLEST_OPENING
    ? boxFrom(left, top, right, bottom)
    : NOWHERE;
}

export function cornersOf({ left, top, right, bottom, outline }: Region): Outline {
  return (
    outline ?? [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ]
  );
}

export function regionAround(points: Point[]): Region {
  const outline = hullOf(points);
  if (outline.length < 3) return NOWHERE;
  const xs = outline.map(([x]) => x);
  const ys = outline.map(([, y]) => y);
  const bounds = openingFrom(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
  const fillsBounds = `${outline}` === `${hullOf(cornersOf(bounds))}`;
  return bounds === NOWHERE || fillsBounds ? bounds : { ...bounds, outline };
}

export function intersect(first: Region, second: Region): Region {
  if (second === EVERYWHERE) return first;
  const bounds = openingFrom(
    Math.max(first.left, second.left),
    Math.max(first.top, second.top),
    Math.min(first.right, second.right),
    Math.min(first.bottom, second.bottom),
  );
  return bounds !== NOWHERE && (first.outline || second.outline)
    ? regionAround(cut(cut(cornersOf(bounds), first.outline), second.outline))
    : bounds;
}

export const isEmpty = ({ left, top, right, bottom }: Region): boolean => !(left < right && top < bottom);

/** Whether their bounds overlap. */
export function overlaps(first: Region, second: Region): boolean {
  return (
    first.left < second.right && first.right > second.left && first.top < second.bottom && first.bottom > second.top
  );
}
