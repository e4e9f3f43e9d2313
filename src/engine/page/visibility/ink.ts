import { boxFrom, type Region } from './geometry/region';
import { fitSpace, onScreen } from './geometry/space';
import { measurerFor } from './text-metrics';

/**
 * A canvas measures ink in whole pixels. That is right for a letter's height, which the browser snaps to them too.
 * Its width is not snapped, so that is measured at this size and scaled down.
 */
const FINE_SIZE = '200px';

/** Where on screen a character has ink. `cell` is the room that it takes up in its line, on screen too. */
export function inkOf(character: string, cell: DOMRect, style: CSSStyleDeclaration, transform: DOMMatrix): Region {
  // Letters that are rotated by other than a right angle are not snapped in height either.
  const drawn = measurerFor(style, transform.a * transform.b ? FINE_SIZE : style.fontSize)(character);
  const fine = measurerFor(style, FINE_SIZE)(character);
  const shrink = drawn.width / fine.width;
  const baseline = drawn.fontBoundingBoxAscent;
  return onScreen(
    boxFrom(
      -fine.actualBoundingBoxLeft * shrink,
      baseline - drawn.actualBoundingBoxAscent,
      fine.actualBoundingBoxRight * shrink,
      baseline + drawn.actualBoundingBoxDescent,
    ),
    fitSpace(cell, drawn.width, baseline + drawn.fontBoundingBoxDescent, transform),
  );
}
