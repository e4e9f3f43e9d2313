import { fitFrame, onScreen } from './frames';
import { boxFrom, type Region } from './region';

/** Large, because a canvas rounds the bounds of ink to whole pixels. */
const MEASURING_SIZE = '200px';

let canvas: OffscreenCanvasRenderingContext2D | undefined;

/** Where a character has ink. `cell` is the box that it takes up in its line, which `turn` has turned. */
export function inkOf(character: string, cell: DOMRect, style: CSSStyleDeclaration, turn: DOMMatrix): Region {
  canvas ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  canvas.font = `${style.fontStyle} ${style.fontWeight} ${MEASURING_SIZE} ${style.fontFamily}`;
  const metrics = canvas.measureText(character);
  const baseline = metrics.fontBoundingBoxAscent;
  return onScreen(
    boxFrom(
      -metrics.actualBoundingBoxLeft,
      baseline - metrics.actualBoundingBoxAscent,
      metrics.actualBoundingBoxRight,
      baseline + metrics.actualBoundingBoxDescent,
    ),
    fitFrame(cell, metrics.width, baseline + metrics.fontBoundingBoxDescent, turn),
  );
}
