import { isElement, isSvg, matches, rectOf, tagOf } from '../dom/nodes';
import { pixelsOf } from '../visibility/geometry/region';
import type { Rendering } from '../visibility/rendering';
import { isBoxVisible } from '../visibility/text-visibility';

/** An image, a drawing, a video, or a box with a background image. */
export interface Picture {
  element: Element;
  rect: DOMRect;
  /** As opposed to a background, of which the box tells less. */
  isEmbedded: boolean;
}

const PICTURE_TAGS = /^(img|svg|video|canvas|object)$/;
/** A fixed allowance for each control keeps the cost of a page linear. */
const MOST_ELEMENTS = 60;

/** The address of an element's background image or mask, as CSS writes it. */
export function paintedImageOf(element: Element, rendering: Rendering): string | undefined {
  const { style } = rendering.boxOf(element);
  return [style.backgroundImage, style.maskImage].find((image) => image.includes('url('));
}

/** Where an image or drawing is drawn: inside its padding, and smaller than that if it keeps its own proportions. */
function drawnRectOf(element: Element, rendering: Rendering): DOMRect {
  const { x, y, width, height } = rectOf(element);
  const { paddingLeft, paddingRight, paddingTop, paddingBottom, objectFit } = rendering.boxOf(element).style;
  const [left, top] = [pixelsOf(paddingLeft), pixelsOf(paddingTop)];
  const rect = new DOMRect(
    x + left,
    y + top,
    width - left - pixelsOf(paddingRight),
    height - top - pixelsOf(paddingBottom),
  );
  const own =
    element instanceof SVGSVGElement && !element.hasAttribute('preserveAspectRatio')
      ? element.viewBox.baseVal
      : element instanceof HTMLImageElement &&
        /contain|scale-down/.test(objectFit) && { width: element.naturalWidth, height: element.naturalHeight };
  if (!own || !own.width || !own.height) return rect;
  const scale = Math.min(rect.width / own.width, rect.height / own.height);
  const [drawnWidth, drawnHeight] = [own.width * scale, own.height * scale];
  return new DOMRect(
    rect.x + (rect.width - drawnWidth) / 2,
    rect.y + (rect.height - drawnHeight) / 2,
    drawnWidth,
    drawnHeight,
  );
}

/** The pictures that show in an element, the element itself included. */
export function picturesIn(holder: Element, rendering: Rendering): Picture[] {
  const pictures: Picture[] = [];
  const unvisited = [holder];
  for (let index = 0; index < Math.min(unvisited.length, MOST_ELEMENTS); index++) {
    const element = unvisited[index] as Element;
    const tag = tagOf(element);
    const isEmbedded = PICTURE_TAGS.test(tag) || (tag === 'input' && matches(element, '[type=image]'));
    const isPicture = isEmbedded || (!isSvg(element) && paintedImageOf(element, rendering));
    if (isPicture && isBoxVisible(element, rendering))
      pictures.push({ element, rect: isEmbedded ? drawnRectOf(element, rendering) : rectOf(element), isEmbedded });
    if (!isEmbedded) unvisited.push(...rendering.tree.childrenOf(element).filter(isElement).slice(0, MOST_ELEMENTS));
  }
  return pictures;
}

/** Whether a box is a circle, as avatars are. */
export function isRound(element: Element, rendering: Rendering): boolean {
  const { width, height } = rectOf(element);
  const radius = rendering.boxOf(element).style.borderTopLeftRadius;
  const share = Number.parseFloat(radius) / (radius.endsWith('%') ? 100 : width);
  return share >= 0.4 && Math.abs(width - height) <= width / 10;
}
