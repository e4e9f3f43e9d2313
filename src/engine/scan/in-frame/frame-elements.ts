import { isConnected } from '../../page/dom/nodes';
import type { Rendering } from '../../page/visibility/rendering';
import { isBoxVisible } from '../../page/visibility/text-visibility';
import type { FrameElement, FramePlace } from '../protocol';
import { PageView } from './document-view';
import { idOf } from './element-ids';

// Chromium cannot say which element holds a frame, so a child gives its index in its parent's `frames`.

type Holder = Element & {
  contentWindow?: Window | null;
  contentDocument?: Document | null;
  src?: string;
  data?: string;
};

declare const chrome: { runtime: { getFrameId?(holder: Element): number } };

const holders = new Set<Holder>();

export function rememberFrame(element: Element): void {
  holders.add(element);
}

export function readFrameElement(holder: Holder, position: number, rendering: Rendering): FrameElement {
  rememberFrame(holder);
  const src = holder.src ?? holder.data ?? '';
  const expectsContent =
    !!holder.contentWindow && (/^(https?|file):/.test(src) || !!holder.contentDocument?.body?.firstElementChild);
  return { id: idOf(holder), src, position, isShown: isBoxVisible(holder, rendering), expectsContent };
}

export function indexInParent(frame: Window = window): number {
  let index = frame.parent.length - 1;
  while (index >= 0 && frame.parent[index] !== frame) index--;
  return index;
}

/** `frames` are windows, or in Firefox frame ids. */
export function placesOf(frames: unknown[]): (FramePlace | null)[] {
  const { rendering } = new PageView();
  const { getFrameId } = chrome.runtime;
  const byFrame = new Map<unknown, Holder>();
  for (const holder of holders) {
    if (!isConnected(holder)) holders.delete(holder);
    else byFrame.set(getFrameId && holder instanceof HTMLElement ? getFrameId(holder) : holder.contentWindow, holder);
  }
  // An <embed> has no `contentWindow`, so in Chromium only a lone one can be told by elimination.
  const embeds = [...holders].filter((holder) => holder instanceof HTMLEmbedElement);
  return frames.map((frame) => {
    const holder = !!frame && (byFrame.get(frame) ?? (embeds.length === 1 && embeds[0]));
    return holder ? { id: idOf(holder), isShown: isBoxVisible(holder, rendering) } : null;
  });
}

/** Firefox needs no index, and could not use one: its processes count `frames` differently, and it hides some windows. */
export const placeFrames = (addresses: number[]): (FramePlace | null)[] =>
  placesOf(chrome.runtime.getFrameId ? addresses : addresses.map((index) => window[index]));
