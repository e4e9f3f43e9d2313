import { regionOf } from '../../../engine/page/visibility/clipping';
import { overlaps, type Region } from '../../../engine/page/visibility/geometry/region';
import { Rendering } from '../../../engine/page/visibility/rendering';
import { viewportRegion } from '../../../engine/page/visibility/scrolling';
import { DocumentView } from '../../../engine/scan/in-frame/document-view';
import { isOrphaned, reportToBackground } from '../../messages/frame-events';
import type { NumberedBox } from '../../messages/overlay';
import { state } from '../document';
import { anchorOf, bringIntoView, extentOf } from './anchor';
import { OverlayLayer, type Mark } from './overlay-layer';

interface Target extends Partial<NumberedBox> {
  id: string;
  /** Found when the control first comes on screen, since that costs as much as scanning it. */
  anchor?: Element;
}

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];
/** Controls near the screen are followed at every redraw. The others are looked for after a long scroll, and this often. */
const REDRAWS_PER_SEARCH = 30;

let layer: OverlayLayer | undefined;
let listening: AbortController | undefined;
let boxes: Target[] = [];
let selected: Target | undefined;
let nearby: Target[] = [];
let redrawsUntilSearch = 0;
let searchedAt = { x: 0, y: 0 };

function within(region: Region, targets: Target[]): Target[] {
  return targets.filter(({ id, anchor }) => {
    const element = anchor ?? state.ids.elementOf(id);
    return element && overlaps(extentOf(element), region);
  });
}

function boxesOnScreen(): Target[] {
  const [width, height] = [innerWidth, innerHeight];
  if (
    redrawsUntilSearch-- <= 0 ||
    Math.abs(scrollX - searchedAt.x) > width ||
    Math.abs(scrollY - searchedAt.y) > height
  ) {
    nearby = within({ left: -width, top: -height, right: 2 * width, bottom: 2 * height }, boxes);
    redrawsUntilSearch = REDRAWS_PER_SEARCH;
    searchedAt = { x: scrollX, y: scrollY };
  }
  return within(viewportRegion(), nearby);
}

function redraw(): void {
  const onScreen = boxesOnScreen();
  const view = new DocumentView(state);
  const onlyOnScreen = new Rendering(view.tree, { mayScroll: false });
  const isBoxed = onScreen.some(({ id }) => id === selected?.id);
  const marks = [...onScreen, ...(selected && !isBoxed ? [selected] : [])].flatMap((target): Mark | [] => {
    const anchor = (target.anchor ??= anchorOf(target.id, view));
    if (!anchor || !onlyOnScreen.isShown(anchor)) return [];
    const [rect, opening] = [extentOf(anchor), regionOf(onlyOnScreen.boxOf(anchor), onlyOnScreen)];
    const { outcome, number, id } = target;
    return overlaps(rect, opening) ? { id, rect, opening, outcome, number, isSelected: id === selected?.id } : [];
  });
  layer?.draw(marks);
}

/**
 * A modal dialog makes the overlay inert, so its numbers get no events. Instead, each press is compared with their
 * positions.
 */
function onPress(event: Event): void {
  const { clientX, clientY, isTrusted } = event as MouseEvent;
  const point = { left: clientX, top: clientY, right: clientX, bottom: clientY };
  const tag = isTrusted
    ? layer?.tags.findLast((candidate) => overlaps(candidate.getBoundingClientRect(), point))
    : undefined;
  const id = tag?.dataset.id;
  if (id === undefined) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === 'click') void reportToBackground({ type: 'boxPicked', id });
}

function onKey({ key, isTrusted }: KeyboardEvent): void {
  if (key !== 'Escape' || !isTrusted) return;
  clearOverlay();
  void reportToBackground({ type: 'overlayDismissed' });
}

function listen(): AbortController {
  const controller = new AbortController();
  const options = { capture: true, signal: controller.signal };
  let isFollowing = false;
  const onScroll = ({ target }: Event): void => {
    if (target !== document) redrawsUntilSearch = 0;
    // `requestAnimationFrame` never calls back in a frame that may run no scripts.
    if (!isFollowing) redraw();
  };
  const follow = (): void => {
    isFollowing = true;
    if (isOrphaned()) clearOverlay();
    if (controller.signal.aborted) return;
    redraw();
    requestAnimationFrame(follow);
  };
  for (const type of PRESS_EVENTS) window.addEventListener(type, onPress, options);
  window.addEventListener('keydown', onKey, options);
  window.addEventListener('scroll', onScroll, options);
  window.addEventListener('pagehide', clearOverlay, options);
  requestAnimationFrame(follow);
  return controller;
}

function update(): void {
  if (!selected && boxes.length === 0) {
    listening?.abort();
    layer?.remove();
    listening = layer = undefined;
    nearby = [];
    return;
  }
  (layer ??= new OverlayLayer()).raise();
  listening ??= listen();
  redraw();
}

/** Scrolls to a control and outlines it. False if it is gone. */
export function highlight(id: string | null): boolean {
  const view = new DocumentView(state);
  const anchor = id === null ? undefined : anchorOf(id, view);
  if (anchor) bringIntoView(anchor, view.rendering);
  selected = id !== null && anchor ? { id, anchor } : undefined;
  update();
  return selected !== undefined;
}

export function showBoxes(numbered: NumberedBox[]): void {
  boxes = numbered;
  redrawsUntilSearch = 0;
  update();
}

export function endHighlight(afterMs: number): void {
  const lingering = selected;
  setTimeout(() => selected === lingering && highlight(null), afterMs);
}

export function clearOverlay(): void {
  selected = undefined;
  showBoxes([]);
}
