/** A gap narrower than this share of the line's height is kerning or rounding. A space is about 0.22. */
export const WIDEST_TOUCH = 0.12;

export const gapX = (one: DOMRect, other: DOMRect): number => Math.max(one.left - other.right, other.left - one.right);
export const gapY = (one: DOMRect, other: DOMRect): number => Math.max(one.top - other.bottom, other.top - one.bottom);
