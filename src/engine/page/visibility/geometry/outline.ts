export type Point = [x: number, y: number];

/** The corners of a convex shape, clockwise on screen. */
export type Outline = Point[];

/** Positive for a point on the inner side of an outline's edge, and in proportion to its distance. */
function sideOf([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
}

function halfHullOf(sorted: Point[]): Point[] {
  const half: Point[] = [];
  for (const point of sorted) {
    while (half.length > 1 && sideOf(point, ...(half.slice(-2) as [Point, Point])) <= 0) half.pop();
    half.push(point);
  }
  return half.slice(1);
}

/** The smallest outline around some points. */
export function hullOf(points: Point[]): Outline {
  const sorted = points.toSorted((first, second) => first[0] - second[0] || first[1] - second[1]);
  return [sorted, sorted.toReversed()].flatMap(halfHullOf);
}

/** The part of `shape` that lies within `limit`. */
export function cut(shape: Outline, limit: Outline = []): Outline {
  return limit.reduce((rest, to, edge) => {
    const depthOf = (point: Point): number => sideOf(point, limit.at(edge - 1) as Point, to);
    return rest.flatMap((point, index): Point[] => {
      const previous = rest.at(index - 1) as Point;
      const share = depthOf(point) / (depthOf(point) - depthOf(previous));
      const crossing = point.map((value, axis) => value + share * ((previous[axis] as number) - value)) as Point;
      return [...(share > 0 && share < 1 ? [crossing] : []), ...(depthOf(point) < 0 ? [] : [point])];
    });
  }, shape);
}
