/** A rectangle in the viewport's coordinates. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const EVERYWHERE: Region = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
export const NOWHERE: Region = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

/** The number in a computed length. */
export const pixelsOf = Number.parseFloat;

/** An opening of one pixel shows nothing that anyone could read. */
const SMALLEST_OPENING = 1.01;

export function intersect(first: Region, second: Region): Region {
  if (second === EVERYWHERE) return first;
  const left = Math.max(first.left, second.left);
  const top = Math.max(first.top, second.top);
  const right = Math.min(first.right, second.right);
  const bottom = Math.min(first.bottom, second.bottom);
  return right - left > SMALLEST_OPENING && bottom - top > SMALLEST_OPENING ? { left, top, right, bottom } : NOWHERE;
}

export function overlaps(first: Region, second: Region): boolean {
  return (
    first.left < second.right && first.right > second.left && first.top < second.bottom && first.bottom > second.top
  );
}

export function inset(region: Region, by: Region): Region {
  return {
    left: region.left + by.left,
    top: region.top + by.top,
    right: region.right - by.right,
    bottom: region.bottom - by.bottom,
  };
}
