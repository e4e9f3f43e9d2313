import type { Point } from './outline';
import { boxFrom, EVERYWHERE, pixelsOf, regionAround, type Region } from './region';
import type { Space } from './space';

const CORNERS_OF_A_CIRCLE = 32;
/** A circle has one radius, and an ellipse two. */
const ROUND_SHAPES = ['circle', 'ellipse'];
const LENGTH = /calc\([^()]*\)|-?[\d.]+(?:e[+-]?\d+)?(?:px|%)?/g;

/** The usual shapes for screen-reader-only text. They hide a box of any size, so it need not be measured. */
export const hidesAnyBox = (shape: string): boolean => /^inset\((50|100)%\)$|^rect\(([01]px)(, \2){3}\)$/.test(shape);

/** A computed length: pixels, a percentage, or a `calc()` sum of the two. */
function resolve(length = '', whole: number): number {
  let sum = 0;
  for (const [, sign, amount, unit] of length.matchAll(/(- ?)?([\d.]+(?:e[+-]?\d+)?)(%)?/g)) {
    sum += (sign ? -1 : 1) * Number(amount) * (unit ? whole / 100 : 1);
  }
  return sum;
}

/** What a computed `clip-path` lets through, in the box's own pixels. Shapes that cannot be measured are taken to hide nothing. */
export function clipPathRegion(clipPath: string, { width, height }: Pick<Space, 'width' | 'height'>): Region {
  const [, shape, parameters = ''] = /^(\w+)\((.*)\)/.exec(clipPath) ?? [];
  if (!shape) return boxFrom(0, 0, width, height);
  const [lengths = [], centre = []] = parameters.split(/round|at /).map((part): string[] => part.match(LENGTH) ?? []);
  const pointAt = (x = '50%', y = '50%'): Point => [resolve(x, width), resolve(y, height)];
  if (shape === 'inset') {
    const [top, right = top, bottom = top, left = right] = lengths;
    return boxFrom(...pointAt(left, top), width - resolve(right, width), height - resolve(bottom, height));
  }
  if (shape === 'polygon')
    return regionAround(lengths.flatMap((y, index) => (index % 2 ? [pointAt(lengths[index - 1], y)] : [])));
  if (shape !== ROUND_SHAPES[lengths.length - 1]) return EVERYWHERE;
  const radius = resolve(lengths[0], Math.hypot(width, height) / Math.SQRT2);
  const [radiusX, radiusY] = lengths[1] ? pointAt(...lengths) : [radius, radius];
  const [x, y] = pointAt(...centre);
  return regionAround(
    Array.from({ length: CORNERS_OF_A_CIRCLE }, (_, index): Point => {
      const angle = index * ((2 * Math.PI) / CORNERS_OF_A_CIRCLE);
      return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
    }),
  );
}

/** What a computed `clip: rect(…)` lets through, in the box's own pixels. */
export function clipRegion(clip: string, space: Pick<Space, 'width' | 'height'>): Region {
  const [top = 0, right = space.width, bottom = space.height, left = 0] = clip
    .slice('rect('.length)
    .split(' ')
    .map((edge) => (/auto/.test(edge) ? undefined : pixelsOf(edge)));
  return boxFrom(left, top, right, bottom);
}
