import { propertyOf, rectOf } from './dom';
import type { Layout } from './layout';
import { inset, NOWHERE, overlaps, pixelsOf, type Region } from './region';
import { isVeiled } from './veils';

/** The share of a line's height, above and below its letters, that holds no ink. */
const BLANK_SHARE = 0.18;

/** In font sizes, for the tallest common fonts. */
const LINE_HEIGHT = 1.5;

/** In pixels. */
const SMALLEST_TEXT = 0.5;

const range = document.createRange();

const isTransparent = (color: string): boolean => color.endsWith(' 0)') && /^rgba|\//.test(color);

function paintsSvgText(style: CSSStyleDeclaration): boolean {
  const paints = (paint: string, opacity: string): boolean =>
    paint !== 'none' && !isTransparent(paint) && Number(opacity) > 0;
  return paints(style.fill, style.fillOpacity) || paints(style.stroke, style.strokeOpacity);
}

function paintsText(element: Element, layout: Layout): boolean {
  const { style } = layout.boxOf(element);
  if (element instanceof SVGElement) return paintsSvgText(style);
  if (!isTransparent(style.webkitTextFillColor)) return true;
  if (pixelsOf(style.webkitTextStrokeWidth) > 0 && !isTransparent(style.webkitTextStrokeColor)) return true;
  if (style.textShadow.match(/\w+\([^)]*\)/g)?.some((color) => !isTransparent(color))) return true;
  for (let ancestor: Element | undefined = element; ancestor; ancestor = layout.tree.parentOf(ancestor)) {
    const { backgroundClip, backgroundImage, backgroundColor } = layout.boxOf(ancestor).style;
    if (backgroundClip.includes('text') && (backgroundImage !== 'none' || !isTransparent(backgroundColor))) return true;
  }
  return false;
}

/** Whether text directly in this element is drawn at all, wherever it may lie. */
export function drawsText(element: Element, layout: Layout): boolean {
  return (
    layout.isOpaque(element) &&
    paintsText(element, layout) &&
    !layout.skipsContent(element) &&
    !(layout.mindsVeils && isVeiled(element, layout))
  );
}

export const isVertical = (element: Element, layout: Layout): boolean =>
  layout.boxOf(element).style.writingMode !== 'horizontal-tb';

function showsInk(line: DOMRect, region: Region, parent: Element, layout: Layout): boolean {
  const { width, height } = line;
  const fontSize = pixelsOf(layout.boxOf(parent).style.fontSize) * propertyOf(parent, 'currentCSSZoom');
  // The box around a line that a transform has turned is much higher than its letters.
  const blank = Math.min(height, width, fontSize * LINE_HEIGHT) * BLANK_SHARE;
  const [blankX, blankY] = isVertical(parent, layout) ? [blank, 0] : [0, blank];
  return (
    width >= SMALLEST_TEXT &&
    height >= SMALLEST_TEXT &&
    overlaps(inset(line, { left: blankX, top: blankY, right: blankX, bottom: blankY }), region)
  );
}

export function linesOf(text: Text): DOMRect[] {
  range.selectNodeContents(text);
  return [...range.getClientRects()];
}

/** Whether any of a text node can be seen. `parent` is its parent in the flat tree, which draws text. */
export function isTextInView(text: Text, parent: Element, layout: Layout): boolean {
  const region = layout.contentRegionOf(parent);
  if (region === NOWHERE) return false;
  range.selectNodeContents(text);
  const { x, y, width, height } = range.getBoundingClientRect();
  if (width < SMALLEST_TEXT || height < SMALLEST_TEXT) return false;
  const isWhole = x >= region.left && y >= region.top && x + width <= region.right && y + height <= region.bottom;
  return isWhole || linesOf(text).some((line) => showsInk(line, region, parent, layout));
}

/** The width on screen of part of a text node. */
export function drawnWidth(text: Text, start: number, end: number): number {
  range.setStart(text, start);
  range.setEnd(text, end);
  return range.getBoundingClientRect().width;
}

/** Whether any of an element's own box can be seen. */
export function isBoxVisible(element: Element, layout: Layout): boolean {
  if (!layout.isOpaque(element)) return false;
  const rect = rectOf(element);
  return rect.width > 1 && rect.height > 1 && overlaps(rect, layout.regionOf(element));
}

/** For an `<input>` or `<option>`, whose text is drawn by the browser and cannot be measured. */
export function showsBuiltInText(element: Element, layout: Layout): boolean {
  const { fontSize, textIndent } = layout.boxOf(element).style;
  const { width } = rectOf(element);
  const indent = Math.abs(pixelsOf(textIndent)) * (textIndent.endsWith('%') ? width / 100 : 1);
  return pixelsOf(fontSize) > 0 && indent < width && isBoxVisible(element, layout) && paintsText(element, layout);
}
