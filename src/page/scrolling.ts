import { frameOf } from './clip-shapes';
import { propertyOf, rectOf } from './dom';
import { EVERYWHERE, inset, intersect, NOWHERE, type Region } from './region';

const SCROLLS = /auto|scroll/;

/** Whether scrolling starts from the right and from the bottom, so that scroll offsets are negative. */
function originOf(style: CSSStyleDeclaration, isViewport: boolean): { right: boolean; bottom: boolean } {
  const { writingMode } = style;
  let inlineIsReversed = (style.direction === 'rtl') !== (writingMode === 'sideways-lr');
  let blockIsReversed = writingMode.endsWith('-rl');
  if (!isViewport && style.display.endsWith('flex')) {
    const [main, cross] = [style.flexDirection.endsWith('reverse'), style.flexWrap === 'wrap-reverse'];
    const isRow = style.flexDirection.startsWith('row');
    inlineIsReversed = inlineIsReversed !== (isRow ? main : cross);
    blockIsReversed = blockIsReversed !== (isRow ? cross : main);
  }
  return writingMode === 'horizontal-tb'
    ? { right: inlineIsReversed, bottom: blockIsReversed }
    : { right: blockIsReversed, bottom: inlineIsReversed };
}

/** How far a scroller can still move towards each side, in its own pixels. */
function scrollRoom(scroller: Element, style: CSSStyleDeclaration, isViewport: boolean): Region {
  const width = propertyOf(scroller, 'scrollWidth') - propertyOf(scroller, 'clientWidth');
  const height = propertyOf(scroller, 'scrollHeight') - propertyOf(scroller, 'clientHeight');
  const origin = originOf(style, isViewport);
  const left = propertyOf(scroller, 'scrollLeft') + (origin.right ? width : 0);
  const top = propertyOf(scroller, 'scrollTop') + (origin.bottom ? height : 0);
  return { left, top, right: width - left, bottom: height - top };
}

/** Where content must lie for scrolling to bring it into `opening`. */
function reachedThrough(opening: Region, room: Region, scaleX: number, scaleY: number): Region {
  if (opening === NOWHERE) return NOWHERE;
  return inset(opening, {
    left: -room.left * scaleX,
    top: -room.top * scaleY,
    right: -room.right * scaleX,
    bottom: -room.bottom * scaleY,
  });
}

/** Narrows `outer` by a box that clips its overflow, and widens it again by what scrolling that box reaches. */
export function throughOverflow(
  element: Element,
  style: CSSStyleDeclaration,
  overflow: string,
  outer: Region,
  mayScroll: boolean,
): Region {
  // Most clipping boxes are cards, for which six slow reads can be spared.
  if (overflow === 'hidden' && style.borderWidth === '0px') return intersect(outer, rectOf(element));
  const [overflowX = '', overflowY = overflowX] = overflow.split(' ');
  const { rect, scaleX, scaleY } = frameOf(element);
  const isHtml = element instanceof HTMLElement;
  const left = rect.left + propertyOf(element, 'clientLeft') * scaleX;
  const top = rect.top + propertyOf(element, 'clientTop') * scaleY;
  const right = isHtml ? left + propertyOf(element, 'clientWidth') * scaleX : rect.right;
  const bottom = isHtml ? top + propertyOf(element, 'clientHeight') * scaleY : rect.bottom;
  const opening = intersect(outer, {
    ...EVERYWHERE,
    ...(overflowX !== 'visible' && { left, right }),
    ...(overflowY !== 'visible' && { top, bottom }),
  });
  if (!mayScroll || !SCROLLS.test(overflow)) return opening;
  const room = scrollRoom(element, style, false);
  return reachedThrough(opening, room, SCROLLS.test(overflowX) ? scaleX : 0, SCROLLS.test(overflowY) ? scaleY : 0);
}

/** A box that waits to be scrolled to will grow along its block axis, and make room for itself in what scrolls. */
export function onceRendered(element: Element, style: CSSStyleDeclaration, outer: Region): Region {
  const { left, top, right, bottom } = rectOf(element);
  if (left > outer.right || right < outer.left || top > outer.bottom || bottom < outer.top) return NOWHERE;
  const isBlock = style.writingMode === 'horizontal-tb' && style.display === 'block' && right > left;
  return isBlock ? { left, top, right, bottom: Infinity } : EVERYWHERE;
}

export function viewportRegion(): Region {
  return intersect(EVERYWHERE, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
}

/**
 * What scrolling the page reaches. Hidden overflow locks it only across the text's flow:
 * along it, pages lock scrolling for as long as a dialog is open, and their controls stay in scope.
 */
export function pageRegion(overflow: string, flow: CSSStyleDeclaration): Region {
  const [overflowX = '', overflowY = overflowX] = overflow.split(' ');
  const isHorizontal = flow.writingMode === 'horizontal-tb';
  const isLockedAcross = /hidden|clip/.test(isHorizontal ? overflowX : overflowY);
  const room = scrollRoom(document.scrollingElement ?? document.documentElement, flow, true);
  return reachedThrough(
    viewportRegion(),
    room,
    isLockedAcross && isHorizontal ? 0 : 1,
    isLockedAcross && !isHorizontal ? 0 : 1,
  );
}
