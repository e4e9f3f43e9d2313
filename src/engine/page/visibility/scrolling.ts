import { propertyOf } from '../dom/nodes';
import { boxFrom, cornersOf, intersect, NOWHERE, openingFrom, pixelsOf, type Region } from './geometry/region';
import { onScreen, sweep, type Space } from './geometry/space';

/** Stands in for infinity, which a transform would make into NaN. */
const FAR = 1e8;

/** A deferred box may have no size yet. It is given this many pixels on each side, so that it does not count as closed. */
const DEFERRED_MARGIN = 2;

/** 0 is horizontal, and 1 vertical. */
type Axis = 0 | 1;

function boxAlong(spanOf: (axis: Axis, side: 'Width' | 'Height') => [start: number, end: number]): Region {
  const [left, right] = spanOf(0, 'Width');
  const [top, bottom] = spanOf(1, 'Height');
  return boxFrom(left, top, right, bottom);
}

const overflowAlong = (overflow: string, axis: Axis): string => overflow.split(' ').at(-axis) as string;

const isInlineAxis = (style: CSSStyleDeclaration, axis: Axis): boolean =>
  !axis === (style.writingMode === 'horizontal-tb');

/** Whether scrolling starts from the right or the bottom, so that scroll offsets are negative. */
function startsAtEnd(style: CSSStyleDeclaration, axis: Axis, isViewport: boolean): boolean {
  const { writingMode } = style;
  const isInline = isInlineAxis(style, axis);
  const flowIsReversed = isInline
    ? (style.direction === 'rtl') !== (writingMode === 'sideways-lr')
    : writingMode.endsWith('-rl');
  const flexIsReversed =
    !isViewport &&
    style.display.endsWith('flex') &&
    (isInline === style.flexDirection.startsWith('row') ? style.flexDirection : style.flexWrap).endsWith('reverse');
  return flowIsReversed !== flexIsReversed;
}

/** The offsets by which a box's content can be moved from where it is now, in its own pixels. */
function roomOf(
  box: Element,
  style: CSSStyleDeclaration,
  isViewport: boolean,
  scrolls: boolean[],
  grows?: boolean[],
): Region {
  return boxAlong((axis, side) => {
    if (!scrolls[axis]) return [0, 0];
    const length = grows?.[axis] ? FAR : propertyOf(box, `scroll${side}`) - propertyOf(box, `client${side}`);
    // Chromium lets a box scroll back past its origin, to a line of its own with a negative indent.
    // A child that has a width of its own is taken for a block, which has its own lines.
    const hasOwnLine = length && isInlineAxis(style, axis) && !propertyOf(box, 'firstElementChild')?.clientWidth;
    const outdent = hasOwnLine ? Math.min(length, Math.max(0, -pixelsOf(style.textIndent))) : 0;
    const scrolled = propertyOf(box, axis ? 'scrollTop' : 'scrollLeft');
    const back = scrolled + (startsAtEnd(style, axis, isViewport) ? length - outdent : outdent);
    return [-back, length - back];
  });
}

/** Where content must lie for scrolling to bring it into `opening`. */
function reachedThrough(opening: Region, room: Region, matrix?: DOMMatrix): Region {
  if (opening === NOWHERE) return NOWHERE;
  if (matrix && (opening.outline || !matrix.isIdentity)) return sweep(cornersOf(opening), room, matrix);
  return boxFrom(
    opening.left + room.left,
    opening.top + room.top,
    opening.right + room.right,
    opening.bottom + room.bottom,
  );
}

/** Whether a box that waits to be scrolled to will grow along an axis. Only Chromium tells which sizes are fixed. */
function willGrow(element: Element, style: CSSStyleDeclaration, axis: Axis, size: number): boolean {
  const specified = propertyOf(element, 'computedStyleMap')
    ?.call(element)
    .get(axis ? 'height' : 'width');
  return !`${specified}`.endsWith('px') && !(size && isInlineAxis(style, axis));
}

/**
 * Narrows `outer` by a box that clips its overflow, and widens it again by what scrolling that box reaches.
 * A deferred box will grow around its content and make room for itself, which shows the same as scrolling it would.
 */
export function throughOverflow(
  element: Element,
  style: CSSStyleDeclaration,
  overflow: string,
  outer: Region,
  space: Space,
  mayScroll: boolean,
  isDeferred: boolean,
): Region {
  const margin = (overflow === 'clip' && pixelsOf(style.overflowClipMargin)) || 0;
  const scrolls: boolean[] = [];
  const grows: boolean[] = [];
  const edges = boxAlong((axis, side) => {
    const value = overflowAlong(overflow, axis);
    if (value === 'visible') return [-FAR, FAR];
    const start = propertyOf(element, axis ? 'clientTop' : 'clientLeft');
    const size =
      element instanceof HTMLElement ? propertyOf(element, `client${side}`) : axis ? space.height : space.width;
    grows[axis] = isDeferred && willGrow(element, style, axis, size);
    scrolls[axis] = mayScroll && (grows[axis] || /auto|scroll/.test(value));
    const beyond = grows[axis] ? margin + DEFERRED_MARGIN : margin;
    return [start - beyond, start + size + beyond];
  });
  return reachedThrough(
    intersect(outer, onScreen(edges, space)),
    roomOf(element, style, false, scrolls, grows),
    space.matrix,
  );
}

export function viewportRegion(): Region {
  return openingFrom(0, 0, innerWidth, innerHeight);
}

/**
 * What scrolling the page reaches. Hidden overflow locks it only across the text's flow:
 * along it, pages lock scrolling for as long as a dialog is open, and their controls stay in scope.
 */
export function pageRegion(overflow: string, flow: CSSStyleDeclaration): Region {
  const scrolls = ([0, 1] as const).map(
    (axis) => !(/hidden|clip/.test(overflowAlong(overflow, axis)) && isInlineAxis(flow, axis)),
  );
  const room = roomOf(document.scrollingElement ?? document.documentElement, flow, true, scrolls);
  return reachedThrough(viewportRegion(), room);
}
