import { isSvg, rectOf } from '../dom/nodes';
import type { Box } from './box';
import { contentRegionOf, regionOf, shapeRegionOf } from './clipping';
import { boxFrom, intersect, NOWHERE, overlaps, pixelsOf, type Region } from './geometry/region';
import { inkOf } from './ink';
import type { Rendering } from './rendering';
import { isHiddenByEffect } from './second-look';

/** Letters always ink the middle of their line. Within this share of its height from an edge, only some do. */
const RIM_SHARE = 0.4;

/** Text that is thinner than this many pixels shows nothing. */
const SMALLEST_TEXT = 0.5;

const range = document.createRange();

export const isTransparent = (color: string): boolean => color.endsWith(' 0)') && /^rgba|\//.test(color);

function paintsSvgText(style: CSSStyleDeclaration): boolean {
  const paints = (paint: string, opacity: string): boolean =>
    paint !== 'none' && !isTransparent(paint) && Number(opacity) > 0;
  return paints(style.fill, style.fillOpacity) || paints(style.stroke, style.strokeOpacity);
}

function paintsText({ element, style }: Box, rendering: Rendering): boolean {
  if (isSvg(element)) return paintsSvgText(style);
  if (!isTransparent(style.webkitTextFillColor)) return true;
  if (pixelsOf(style.webkitTextStrokeWidth) > 0 && !isTransparent(style.webkitTextStrokeColor)) return true;
  if (style.textShadow.match(/\w+\([^)]*\)/g)?.some((color) => !isTransparent(color))) return true;
  for (let ancestor: Element | undefined = element; ancestor; ancestor = rendering.tree.parentOf(ancestor)) {
    const { backgroundClip, backgroundImage, backgroundColor } = rendering.boxOf(ancestor).style;
    if (backgroundClip.includes('text') && (backgroundImage !== 'none' || !isTransparent(backgroundColor))) return true;
  }
  return false;
}

/** Whether text directly in this box is drawn at all, wherever it may lie. */
export function drawsText(box: Box, rendering: Rendering): boolean {
  return (
    rendering.isOpaque(box) &&
    shapeRegionOf(box, rendering) !== NOWHERE &&
    paintsText(box, rendering) &&
    !rendering.skipsContent(box) &&
    !(rendering.isSecondLook && isHiddenByEffect(box.element, rendering))
  );
}

export const isVertical = (element: Element, rendering: Rendering): boolean =>
  rendering.boxOf(element).style.writingMode !== 'horizontal-tb';

const hasSize = ({ width, height }: DOMRect): boolean => Math.min(width, height) >= SMALLEST_TEXT;

function showsMiddle({ left, top, right, bottom, width, height }: DOMRect, region: Region): boolean {
  const rim = Math.min(width, height) * RIM_SHARE;
  return intersect(region, boxFrom(left + rim, top + rim, right - rim, bottom - rim)) !== NOWHERE;
}

function showsInk(text: Text, region: Region, parent: Element, rendering: Rendering): boolean {
  const { style } = rendering.boxOf(parent);
  const lineAngle = isVertical(parent, rendering) ? (style.writingMode === 'sideways-lr' ? -90 : 90) : 0;
  const transform = rendering.transformOf(parent).rotate(lineAngle);
  return [...text.data.matchAll(/\S/gu)].some(({ 0: character, index }) => {
    const cell = boundsOf(text, index, index + character.length);
    return overlaps(cell, region) && intersect(region, inkOf(character, cell, style, transform)) !== NOWHERE;
  });
}

export function linesOf(text: Text): DOMRect[] {
  range.selectNodeContents(text);
  return [...range.getClientRects()];
}

/** Whether any of a text node can be seen. `box` is that of its parent in the flat tree, which draws text. */
export function isTextInView(text: Text, box: Box, rendering: Rendering): boolean {
  const region = contentRegionOf(box, rendering);
  if (region === NOWHERE) return false;
  range.selectNodeContents(text);
  const { x, y, width, height } = range.getBoundingClientRect();
  const isWhole = x >= region.left && y >= region.top && x + width <= region.right && y + height <= region.bottom;
  if (isWhole && !region.outline && Math.min(width, height) >= SMALLEST_TEXT) return true;
  const parent = box.element;
  // Measured again even if the bounds were empty, since Chromium may lay deferred text out only once it has been measured.
  const lines = linesOf(text).filter((line) => hasSize(line) && overlaps(line, region));
  if (!lines[0]) return false;
  // The bounds of a rotated line take in more than the line, so their middle proves nothing.
  const isSlanted = region.outline && rendering.transformOf(parent).b;
  return (!isSlanted && lines.some((line) => showsMiddle(line, region))) || showsInk(text, region, parent, rendering);
}

function boundsOf(text: Text, start: number, end: number): DOMRect {
  range.setStart(text, start);
  range.setEnd(text, end);
  return range.getBoundingClientRect();
}

/** The width on screen of part of a text node. */
export const drawnWidth = (text: Text, start: number, end: number): number => boundsOf(text, start, end).width;

/** Whether any of an element's own box can be seen. */
export function isBoxVisible(element: Element, rendering: Rendering): boolean {
  const box = rendering.boxOf(element);
  if (!rendering.isOpaque(box)) return false;
  const rect = rectOf(element);
  return rect.width > 1 && rect.height > 1 && overlaps(rect, regionOf(box, rendering));
}

/** For an `<input>` or `<option>`, whose text is drawn by the browser and cannot be measured. */
export function showsBuiltInText(element: Element, rendering: Rendering): boolean {
  const { fontSize, textIndent } = rendering.boxOf(element).style;
  const { width } = rectOf(element);
  const indent = Math.abs(pixelsOf(textIndent)) * (textIndent.endsWith('%') ? width / 100 : 1);
  return (
    pixelsOf(fontSize) > 0 &&
    indent < width &&
    isBoxVisible(element, rendering) &&
    paintsText(rendering.boxOf(element), rendering)
  );
}
