import { boxFrom, type Region } from './geometry/region';
import { fitFrame, onScreen } from './geometry/space';
import { measurerFor } from './text-metrics';

/** A canvas rounds ink to whole pixels. That suits a letter's height, which is fitted to them, but its width needs a larger size. */
const FINE_SIZE = '200px';

/** Where a character has ink. `cell` is the box that it takes up in its line, which `turn` has turned. */
export function inkOf(character: string, cell: DOMRect, style: CSSStyleDeclaration, turn: DOMMatrix): Region {
  // Slanted letters are not fitted to pixels at all.
  const drawn = measurerFor(style, turn.a * turn.b ? FINE_SIZE : style.fontSize)(character);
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
    fitFrame(cell, drawn.width, baseline + drawn.fontBoundingBoxDescent, turn),
  );
}
