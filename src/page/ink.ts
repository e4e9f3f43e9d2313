import { fitFrame, onScreen } from './frames';
import { boxFrom, type Region } from './region';

/** A canvas rounds ink to whole pixels. That suits a letter's height, which is fitted to them, but its width needs a larger size. */
const FINE_SIZE = '200px';

let canvas: OffscreenCanvasRenderingContext2D | undefined;

/** Where a character has ink. `cell` is the box that it takes up in its line, which `turn` has turned. */
export function inkOf(character: string, cell: DOMRect, style: CSSStyleDeclaration, turn: DOMMatrix): Region {
  const measureAt = (size: string): TextMetrics => {
    canvas ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    canvas.font = `${style.fontStyle} ${style.fontWeight} ${size} ${style.fontFamily}`;
    return canvas.measureText(character);
  };
  // Slanted letters are not fitted to pixels at all.
  const drawn = measureAt(turn.a * turn.b ? FINE_SIZE : style.fontSize);
  const fine = measureAt(FINE_SIZE);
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
