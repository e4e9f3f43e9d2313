// @vitest-environment happy-dom
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clipPathRegion, clipRegion, hidesAnyBox } from '../../src/engine/page/visibility/geometry/clip-shapes';
import type { Point } from '../../src/engine/page/visibility/geometry/outline';
import {
  boxFrom,
  cornersOf,
  EVERYWHERE,
  intersect,
  NOWHERE,
  regionAround,
  type Region,
} from '../../src/engine/page/visibility/geometry/region';
import { fitSpace, onScreen, sweep } from '../../src/engine/page/visibility/geometry/space';

fc.configureGlobal({ seed: 253, numRuns: 400 });

const BOX = { width: 200, height: 100 };

const boundsOf = ({ left, top, right, bottom }: Region) =>
  [left, top, right, bottom].map((edge) => Math.round(edge) + 0);

/** How far inside a region a point lies; negative outside. */
function depthIn(region: Region, [x, y]: Point) {
  if (region === NOWHERE) return -Infinity;
  const corners = cornersOf(region);
  return Math.min(
    ...corners.map(([toX, toY], index) => {
      const [fromX, fromY] = corners.at(index - 1)!;
      const length = Math.hypot(toX - fromX, toY - fromY);
      return length < 1e-6 ? Infinity : ((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX)) / length;
    }),
  );
}

describe('regions', () => {
  const point = fc.tuple(fc.noBias(fc.nat(100)), fc.noBias(fc.nat(100)));
  const points = fc.array(point, { minLength: 4, maxLength: 8 });

  test.each([
    ['overlap', boxFrom(5, -5, 20, 8), boxFrom(5, 0, 10, 8)],
    ['share a strip of two pixels', boxFrom(8, 0, 20, 10), boxFrom(8, 0, 10, 10)],
    ['share a strip of one pixel', boxFrom(9, 0, 20, 10), NOWHERE],
    ['lie apart', boxFrom(30, 0, 40, 10), NOWHERE],
  ])('two rectangles that %s', (_, other, expected) => {
    expect(intersect(boxFrom(0, 0, 10, 10), other)).toEqual(expected);
  });

  test('points on one line enclose nothing, and a rectangle needs no outline', () => {
    expect(
      regionAround([
        [0, 0],
        [5, 5],
        [20, 20],
      ]),
    ).toBe(NOWHERE);
    expect(regionAround([[4, 4], ...cornersOf(boxFrom(0, 0, 9, 9))])).toEqual(boxFrom(0, 0, 9, 9));
  });

  test('a region around some points holds them all, and has no other corners', () => {
    fc.assert(
      fc.property(points, (around) => {
        const region = regionAround(around);
        fc.pre(region !== NOWHERE);
        for (const held of around) expect(depthIn(region, held)).toBeGreaterThan(-1e-6);
        expect(around).toEqual(expect.arrayContaining(cornersOf(region)));
      }),
    );
  });

  test('an intersection holds what lies well inside both, and nothing outside either', () => {
    let inside = 0;
    fc.assert(
      fc.property(points, points, fc.array(point, { minLength: 10 }), (first, second, probes) => {
        const regions = [regionAround(first), regionAround(second)] as const;
        for (const probe of probes) {
          const depth = Math.min(...regions.map((region) => depthIn(region, probe)));
          const found = depthIn(intersect(...regions), probe);
          if (depth > 1 && ++inside) expect(found).toBeGreaterThan(0);
          if (depth < -1e-6) expect(found).toBeLessThan(0);
        }
      }),
    );
    expect(inside).toBeGreaterThan(200);
  });
});

describe('clipping shapes in a box of 200 × 100', () => {
  test.each([
    ['inset(10px)', [10, 10, 190, 90]],
    ['inset(10% 25%)', [50, 10, 150, 90]],
    ['inset(1px 2px 3px 4px round 8px)', [4, 1, 198, 97]],
    ['inset(0px calc(100% - 30px) 0px -5px)', [-5, 0, 30, 100]],
    ['polygon(0px 0px, 50% 0px, 0px 100%)', [0, 0, 100, 100]],
    ['circle(20px)', [80, 30, 120, 70]],
    ['circle(10% at 0px 100%)', [-16, 84, 16, 116]],
    ['ellipse(25% 10px at 100% 50%)', [150, 40, 250, 60]],
    ['border-box', [0, 0, 200, 100]],
  ])('clip-path: %s', (shape, bounds) => {
    expect(boundsOf(clipPathRegion(shape, BOX))).toEqual(bounds);
  });

  test.each(['path("M 0 0 L 1 1")', 'url("#shape")', 'circle(at 0px 0px)'])(
    '%s cannot be measured, and hides nothing',
    (shape) => {
      expect(clipPathRegion(shape, BOX)).toBe(EVERYWHERE);
    },
  );

  test.each(['circle(0px)', 'polygon(0px 0px, 0px 0px, 0px 0px)'])('%s leaves nothing', (shape) => {
    expect(clipPathRegion(shape, BOX)).toBe(NOWHERE);
  });

  test('a circle hides the corners of its bounds', () => {
    const circle = clipPathRegion('circle(50px)', BOX);
    expect(intersect(circle, boxFrom(50, 0, 60, 10))).toBe(NOWHERE);
    expect(boundsOf(intersect(circle, boxFrom(95, 0, 105, 10)))).toEqual([95, 0, 105, 10]);
  });

  test.each([
    ['rect(1px, 30px, 20px, 4px)', [4, 1, 30, 20]],
    ['rect(auto, auto, 20px, auto)', [0, 0, 200, 20]],
  ])('clip: %s', (shape, bounds) => {
    expect(boundsOf(clipRegion(shape, BOX))).toEqual(bounds);
  });

  test.each([
    ['inset(50%)', true],
    ['rect(1px, 1px, 1px, 1px)', true],
    ['inset(40%)', false],
    ['rect(0px, 1px, 10px, 0px)', false],
  ])('%s hides any box: %s', (shape, hides) => {
    expect(hidesAnyBox(shape)).toBe(hides);
  });
});

describe('the top left 20 × 10 of a box of 200 × 100, on screen', () => {
  const matrix = (a: number, b: number, c: number, d: number) => new DOMMatrix([a, b, c, d, 0, 0]);

  test.each([
    ['moved', new DOMRect(300, 400, 200, 100), matrix(1, 0, 0, 1), [300, 400, 320, 410]],
    ['scaled by a transform', new DOMRect(0, 0, 400, 50), matrix(2, 0, 0, 0.5), [0, 0, 40, 5]],
    ['scaled by something else', new DOMRect(0, 0, 400, 200), matrix(1, 0, 0, 1), [0, 0, 40, 20]],
    ['mirrored', new DOMRect(0, 0, 200, 100), matrix(-1, 0, 0, 1), [180, 0, 200, 10]],
    ['rotated clockwise', new DOMRect(0, 0, 100, 200), matrix(0, 1, -1, 0), [90, 0, 100, 20]],
  ])('%s', (_, rect, transform, bounds) => {
    expect(boundsOf(onScreen(boxFrom(0, 0, 20, 10), fitSpace(rect, BOX.width, BOX.height, transform)))).toEqual(bounds);
  });

  test('a size that was rounded is no scale', () => {
    expect(fitSpace(new DOMRect(0, 0, 200.4, 99.6), 200, 100, matrix(1, 0, 0, 1))).toMatchObject({
      scaleX: 1,
      scaleY: 1,
    });
  });

  test('scrolling down a box that is rotated clockwise reaches to the left', () => {
    const reached = sweep(cornersOf(boxFrom(0, 0, 100, 200)), boxFrom(0, 0, 0, 500), matrix(0, 1, -1, 0));
    expect(reached).toEqual(boxFrom(-500, 0, 100, 200));
  });
});
