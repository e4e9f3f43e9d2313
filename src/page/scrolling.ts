import { propertyOf } from './dom';
import { onScreen, sweep, UPRIGHT, type Frame, type Stretch } from './frames';
import { boxFrom, cornersOf, intersect, NOWHERE, openingFrom, pixelsOf, type Region } from './region';

/** Stands for no limit where infinity would not survive a rotation. */
const FAR = 1e8;

/** How far around its place a box that has no size yet is looked for, in pixels. */
const SEED_SIZE = 2;

const overflowAlong = (overflow: string, axis: number): string => overflow.split(' ').at(-axis) as string;

const isInlineAxis = (style: CSSStyleDeclaration, axis: number): boolean =>
  !axis === (style.writingMode === 'horizontal-tb');

/** Whether scrolling starts from the right and from the bottom, so that scroll offsets are negative. */
function originOf(style: CSSStyleDeclaration, isViewport: boolean): [right: boolean, bottom: boolean] {
  const { writingMode } = style;
  let inlineIsReversed = (style.direction === 'rtl') !== (writingMode === 'sideways-lr');
  let blockIsReversed = writingMode.endsWith('-rl');
  if (!isViewport && style.display.endsWith('flex')) {
    const [main, cross] = [style.flexDirection.endsWith('reverse'), style.flexWrap === 'wrap-reverse'];
    const isRow = style.flexDirection.startsWith('row');
    inlineIsReversed = inlineIsReversed !== (isRow ? main : cross);
    blockIsReversed = blockIsReversed !== (isRow ? cross : main);
  }
  return writingMode === 'horizontal-tb' ? [inlineIsReversed, blockIsReversed] : [blockIsReversed, inlineIsReversed];
}

/** How content beyond a box's edge can come into view along one axis. */
type Way = 'scrolls' | 'grows' | undefined;

/** The offsets by which a box's content can be moved from where it is now, in its own pixels. */
function roomOf(box: Element, style: CSSStyleDeclaration, ways: Way[], isViewport: boolean): Region {
  const origin = originOf(style, isViewport);
  const [[left, right], [top, bottom]] = (['Width', 'Height'] as const).map((size, axis) => {
    if (!ways[axis]) return [0, 0];
    const length = ways[axis] === 'grows' ? FAR : propertyOf(box, `scroll${size}`) - propertyOf(box, `client${size}`);
    // Chromium lets a box scroll back past its origin, to a line with a negative indent.
    const outdent =
      length && isInlineAxis(style, axis) && !propertyOf(box, 'firstElementChild')
        ? Math.min(length, Math.max(0, -pixelsOf(style.textIndent) || 0))
        : 0;
    const back = propertyOf(box, axis ? 'scrollTop' : 'scrollLeft') + (origin[axis] ? length - outdent : outdent);
    return [-back, length - back];
  }) as [[number, number], [number, number]];
  return boxFrom(left, top, right, bottom);
}

/** Where content must lie for scrolling to bring it into `opening`. */
function reachedThrough(opening: Region, room: Region, frame: Stretch): Region {
  return opening === NOWHERE ? NOWHERE : sweep(cornersOf(opening), room, frame);
}

/** Whether a box that waits to be scrolled to will grow along an axis. Only Chromium tells which sizes are fixed. */
function willGrow(element: Element, style: CSSStyleDeclaration, axis: number, size: number): boolean {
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
  frame: Frame,
  mayScroll: boolean,
  isDeferred: boolean,
): Region {
  const margin = (overflow === 'clip' && pixelsOf(style.overflowClipMargin)) || 0;
  const ways: Way[] = [];
  const [[left, right], [top, bottom]] = (['Width', 'Height'] as const).map((side, axis) => {
    const value = overflowAlong(overflow, axis);
    if (value === 'visible') return [-FAR, FAR];
    const start = propertyOf(element, axis ? 'clientTop' : 'clientLeft');
    const size =
      element instanceof HTMLElement ? propertyOf(element, `client${side}`) : axis ? frame.height : frame.width;
    const grows = isDeferred && willGrow(element, style, axis, size);
    ways[axis] = grows ? 'grows' : /auto|scroll/.test(value) ? 'scrolls' : undefined;
    const beyond = grows ? margin + SEED_SIZE : margin;
    return [start - beyond, start + size + beyond];
  }) as [[number, number], [number, number]];
  const opening = intersect(outer, onScreen(boxFrom(left, top, right, bottom), frame));
  return mayScroll && ways.some(Boolean)
    ? reachedThrough(opening, roomOf(element, style, ways, false), frame)
    : opening;
}

export function viewportRegion(): Region {
  return openingFrom(0, 0, innerWidth, innerHeight);
}

/**
 * What scrolling the page reaches. Hidden overflow locks it only across the text's flow:
 * along it, pages lock scrolling for as long as a dialog is open, and their controls stay in scope.
 */
export function pageRegion(overflow: string, flow: CSSStyleDeclaration): Region {
  const ways = [0, 1].map((axis): Way =>
    /hidden|clip/.test(overflowAlong(overflow, axis)) && isInlineAxis(flow, axis) ? undefined : 'scrolls',
  );
  const room = roomOf(document.scrollingElement ?? document.documentElement, flow, ways, true);
  return reachedThrough(viewportRegion(), room, { turn: UPRIGHT, scaleX: 1, scaleY: 1 });
}
