import { isSvg, rectOf } from '../dom/nodes';
import type { Box } from './box';
import { contentRegionOf, regionOf, shapesOf } from './clipping';
import { boxFrom, intersect, NOWHERE, overlaps, pixelsOf, type Region } from './geometry/region';
import { inkOf } from './ink';
import type { Layout } from './rendering';
import { isHiddenByEffect } from './second-look';

/** The share of a line's thickness, from each of its edges, within which ink depends on the letters. */
const RIM_SHARE = 0.4;

/** In pixels. */
const SMALLEST_TEXT = 0.5;

const range = document.createRange();

const isTransparent = (color: string): boolean => color.endsWith(' 0)') && /^rgba|\//.test(color);

function paintsSvgText(style: CSSStyleDeclaration): boolean {
  const paints = (paint: string, opacity: string): boolean =>
    paint !== 'none' && !isTransparent(paint) && Number(opacity) > 0;
  return paints(style.fill, style.fillOpacity) || paints(style.stroke, style.strokeOpacity);
}

function paintsText({ element, style }: Box, layout: Layout): boolean {
  if (isSvg(element)) return paintsSvgText(style);
  if (!isTransparent(style.webkitTextFillColor)) return true;
  if (pixelsOf(style.webkitTextStrokeWidth) > 0 && !isTransparent(style.webkitTextStrokeColor)) return true;
  if (style.textShadow.match(/\w+\([^)]*\)/g)?.some((color) => !isTransparent(color))) return true;
  for (let ancestor: Element | undefined = element; ancestor; ancestor = layout.tree.parentOf(ancestor)) {
    const { backgroundClip, backgroundImage, backgroundColor } = layout.boxOf(ancestor).style;
    if (backgroundClip.includes('text') && (backgroundImage !== 'none' || !isTransparent(backgroundColor))) return true;
  }
  return false;
}

/** Whether text directly in this box is drawn at all, wherever it may lie. */
export function drawsText(box: Box, layout: Layout): boolean {
  return (
    layout.isOpaque(box) &&
    shapesOf(box, layout) !== NOWHERE &&
    paintsText(box, layout) &&
    !layout.skipsContent(box) &&
    !(layout.isSecondLook && isHiddenByEffect(box.element, layout))
  );
}

export const isVertical = (element: Element, layout: Layout): boolean =>
  layout.boxOf(element).style.writingMode !== 'horizontal-tb';

const hasSize = ({ width, height }: DOMRect): boolean => Math.min(width, height) >= SMALLEST_TEXT;

function showsMiddle({ left, top, right, bottom, width, height }: DOMRect, region: Region): boolean {
  const rim = Math.min(width, height) * RIM_SHARE;
  return intersect(region, boxFrom(left + rim, top + rim, right - rim, bottom - rim)) !== NOWHERE;
}

function showsInk(text: Text, region: Region, parent: Element, layout: Layout): boolean {
  const { style } = layout.boxOf(parent);
  const lineAngle = isVertical(parent, layout) ? (style.writingMode === 'sideways-lr' ? -90 : 90) : 0;
  const turn = layout.turnOf(parent).rotate(lineAngle);
  return [...text.data.matchAll(/\S/gu)].some(({ 0: character, index }) => {
    const cell = boundsOf(text, index, index + character.length);
    return overlaps(cell, region) && intersect(region, inkOf(character, cell, style, turn)) !== NOWHERE;
  });
}

export function linesOf(text: Text): DOMRect[] {
  range.selectNodeContents(text);
  return [...range.getClientRects()];
}

/** Whether any of a text node can be seen. `box` is that of its parent in the flat tree, which draws text. */
export function isTextInView(text: Text, box: Box, layout: Layout): boolean {
  const region = contentRegionOf(box, layout);
  if (region === NOWHERE) return false;
  range.selectNodeContents(text);
  const { x, y, width, height } = range.getBoundingClientRect();
  const isWhole = x >= region.left && y >= region.top && x + width <= region.right && y + height <= region.bottom;
  if (isWhole && !region.outline && Math.min(width, height) >= SMALLEST_TEXT) return true;
  const parent = box.element;
  // Empty bounds prove nothing: in Chromium, deferred text can be laid out only after its first measurement.
  const lines = linesOf(text).filter((line) => hasSize(line) && overlaps(line, region));
  if (!lines[0]) return false;
  // The middle of the box around a slanted line is not all on that line.
  const isSlanted = region.outline && layout.turnOf(parent).b;
  return (!isSlanted && lines.some((line) => showsMiddle(line, region))) || showsInk(text, region, parent, layout);
}

function boundsOf(text: Text, start: number, end: number): DOMRect {
  range.setStart(text, start);
  range.setEnd(text, end);
  return range.getBoundingClientRect();
}

/** The width on screen of part of a text node. */
export const drawnWidth = (text: Text, start: number, end: number): number => boundsOf(text, start, end).width;

/** Whether any of an element's own box can be seen. */
export function isBoxVisible(element: Element, layout: Layout): boolean {
  const box = layout.boxOf(element);
  if (!layout.isOpaque(box)) return false;
  const rect = rectOf(element);
  return rect.width > 1 && rect.height > 1 && overlaps(rect, regionOf(box, layout));
}

/** For an `<input>` or `<option>`, whose text is drawn by the browser and cannot be measured. */
export function showsBuiltInText(element: Element, layout: Layout): boolean {
  const { fontSize, textIndent } = layout.boxOf(element).style;
  const { width } = rectOf(element);
  const indent = Math.abs(pixelsOf(textIndent)) * (textIndent.endsWith('%') ? width / 100 : 1);
  return (
    pixelsOf(fontSize) > 0 &&
    indent < width &&
    isBoxVisible(element, layout) &&
    paintsText(layout.boxOf(element), layout)
  );
}
