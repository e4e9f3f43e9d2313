import browser from 'webextension-polyfill';
import { frameIdOf, TOP_FRAME } from '../../engine/model/ids';
import type { Rectangle } from '../../engine/model/rectangle';
import { stepsTo } from '../../engine/scan/frame-steps';
import { Problem } from '../messages/problem';
import type { TabFrames } from './frames/tab-frames';
import { dataUrlOf } from './data-url';

/** Around the control, in CSS pixels. */
const MARGIN = 24;
/** For a scroll to reach the frames around the control, and for the page to be painted. */
const SETTLE_MS = 150;
const PAINT_MS = 80;
/** Chromium allows two captures a second. */
const CAPTURE_EVERY_MS = 520;
const QUOTA_WAIT_MS = 1100;

let lastCaptureAt = 0;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Moves a rectangle from one coordinate space to another, given the same area in both. */
function project(rectangle: Rectangle, from: Rectangle, to: Rectangle): Rectangle {
  const [scaleX, scaleY] = [to.width / from.width, to.height / from.height];
  return {
    x: to.x + (rectangle.x - from.x) * scaleX,
    y: to.y + (rectangle.y - from.y) * scaleY,
    width: rectangle.width * scaleX,
    height: rectangle.height * scaleY,
  };
}

/** The control in the top frame's viewport, and the part of that viewport that a capture shows. */
async function locate(
  frames: TabFrames,
  id: string,
  withLabel = false,
): Promise<{ area: Rectangle; visible: Rectangle }> {
  const frameId = frameIdOf(id);
  let area = await frames.ask(frameId, 'rectangleOf', id, withLabel);
  let inner = await frames.ask(frameId, 'viewports');
  for (const { parentId, content } of (await stepsTo(frames, frameId)).toReversed()) {
    area = area && inner && content && project(area, inner.whole, content);
    inner = await frames.ask(parentId, 'viewports');
  }
  if (!area || !inner) throw new Problem('CONTROL_GONE');
  return { area, visible: inner.visible };
}

async function crop(image: string, area: Rectangle, visible: Rectangle): Promise<string> {
  const whole = await createImageBitmap(await (await fetch(image)).blob());
  // Measuring against the capture's own size makes zoom and pixel ratio drop out.
  const { x, y, width, height } = project(area, visible, { x: 0, y: 0, width: whole.width, height: whole.height });
  const [left, top] = [Math.max(0, Math.round(x)), Math.max(0, Math.round(y))];
  const [right, bottom] = [
    Math.min(whole.width, Math.round(x + width)),
    Math.min(whole.height, Math.round(y + height)),
  ];
  if (right <= left || bottom <= top) throw new Problem('CONTROL_GONE');
  const canvas = new OffscreenCanvas(right - left, bottom - top);
  canvas.getContext('2d')?.drawImage(whole, -left, -top);
  return dataUrlOf(await canvas.convertToBlob());
}

/** A PNG of a control, as a data URL. With a margin around it, its label is in it too. */
function capture(frames: TabFrames, id: string, margin: number): Promise<string> {
  const take = async (): Promise<string> => {
    const { area, visible } = await locate(frames, id, margin > 0);
    const { active, windowId } = await browser.tabs.get(frames.tabId);
    // The capture is of whichever tab is in front.
    if (!active) throw new Problem('TAB_NOT_VISIBLE');
    const { x, y, width, height } = area;
    const around = { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
    lastCaptureAt = Date.now();
    return crop(await browser.tabs.captureVisibleTab(windowId, { format: 'png' }), around, visible);
  };
  return take().catch((error: Error) =>
    /quota/i.test(error.message) ? pause(QUOTA_WAIT_MS).then(take) : Promise.reject(error),
  );
}

/** A control with its label and surroundings. It is scrolled into view, and the overlay and whatever covers it are taken away. */
export async function captureControl(frames: TabFrames, id: string): Promise<string> {
  if (!(await browser.tabs.get(frames.tabId)).active) throw new Problem('TAB_NOT_VISIBLE');
  if (!(await frames.ask(frameIdOf(id), 'highlight', id))) throw new Problem('CONTROL_GONE');
  await Promise.all([...new Set([TOP_FRAME, frameIdOf(id)])].map((frameId) => frames.ask(frameId, 'clearOverlay')));
  await pause(Math.max(SETTLE_MS, lastCaptureAt + CAPTURE_EVERY_MS - Date.now() - PAINT_MS));
  const steps = await stepsTo(frames, frameIdOf(id));
  const covered = [{ parentId: frameIdOf(id), id }, ...steps];
  await Promise.all(covered.map(({ parentId, id: own }) => own && frames.ask(parentId, 'uncover', own)));
  await pause(PAINT_MS);
  return capture(frames, id, MARGIN).finally(() =>
    Promise.all(covered.map(({ parentId }) => frames.ask(parentId, 'coverAgain'))),
  );
}

/** A control alone, if it is in view. Its outline lies further out, so the page can stay as it is. */
export async function captureInView(frames: TabFrames, id: string): Promise<string | null> {
  await pause(SETTLE_MS);
  const { area, visible } = await locate(frames, id);
  const middle = area.x + area.width / 2;
  const isInView =
    middle > visible.x &&
    middle < visible.x + visible.width &&
    area.y > visible.y - 1 &&
    area.y + area.height < visible.y + visible.height + 1;
  if (!isInView) return null;
  if (await frames.ask(frameIdOf(id), 'isCovered', id)) throw new Problem('PICTURE_COVERED');
  return capture(frames, id, 0);
}
