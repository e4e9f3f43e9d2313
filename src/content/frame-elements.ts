import type { FrameAddress, FrameElement, FramePlace } from '../messages/frame';
import { isConnected } from '../page/dom';
import type { Layout } from '../page/layout';
import { isBoxVisible } from '../page/text-visibility';
import { PageView } from './page-view';
import { idOf } from './registry';

// Chromium cannot say which element holds a frame, so a child gives its index in its parent's `frames`.
// One in a shadow root has none. It posts a token instead, and the parent sees whose window sent it.

type Holder = Element & {
  contentWindow?: Window | null;
  contentDocument?: Document | null;
  src?: string;
  data?: string;
};

declare const chrome: { runtime: { getFrameId?(holder: Element): number } };

/** Firefox needs neither, and could use neither: its processes count `frames` differently, and it hides some windows. */
const { getFrameId } = chrome.runtime;

const PATIENCE_MS = 700;

const holders = new Set<Holder>();
const senders = new Map<string, MessageEventSource | null>();
const waiters = new Set<() => void>();

export function rememberFrame(element: Element): void {
  holders.add(element);
}

export function readFrameElement(holder: Holder, position: number, layout: Layout): FrameElement {
  rememberFrame(holder);
  const src = holder.src ?? holder.data ?? '';
  const expectsContent =
    !!holder.contentWindow && (/^(https?|file):/.test(src) || !!holder.contentDocument?.body?.firstElementChild);
  return { id: idOf(holder), src, position, isShown: isBoxVisible(holder, layout), expectsContent };
}

export function indexInParent(frame: Window = window): number {
  let index = frame.parent.length - 1;
  while (index >= 0 && frame.parent[index] !== frame) index--;
  return index;
}

function receive(event: MessageEvent): void {
  if (!senders.has(event.data)) return;
  event.stopImmediatePropagation();
  senders.set(event.data, senders.get(event.data) ?? event.source);
  for (const waiter of waiters) waiter();
}

export function expectFrames(tokens: string[]): void {
  for (const token of tokens) senders.set(token, null);
  window.addEventListener('message', receive, true);
}

export function announce(token: string): void {
  window.parent.postMessage(token, '*');
}

function arrivalOf(tokens: string[]): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      waiters.delete(check);
      resolve();
    };
    const check = (): void => {
      if (tokens.every((token) => senders.get(token))) finish();
    };
    waiters.add(check);
    if (tokens.length > 0) setTimeout(finish, PATIENCE_MS);
    check();
  });
}

export async function placeFrames(addresses: FrameAddress[]): Promise<(FramePlace | null)[]> {
  const tokens = addresses.filter((address) => typeof address === 'string');
  await arrivalOf(tokens);
  const { layout } = new PageView();
  for (const holder of holders) if (!isConnected(holder)) holders.delete(holder);
  const byFrame = new Map<unknown, Holder>();
  for (const holder of holders)
    byFrame.set(getFrameId && holder instanceof HTMLElement ? getFrameId(holder) : holder.contentWindow, holder);
  // An <embed> has no `contentWindow`, so in Chromium only a lone one can be told by elimination.
  const embeds = [...holders].filter((holder) => holder instanceof HTMLEmbedElement);
  const places = addresses.map((address) => {
    const frame =
      typeof address === 'string' ? senders.get(address) : address !== null && (getFrameId ? address : window[address]);
    const holder = frame && (byFrame.get(frame) ?? (embeds.length === 1 && embeds[0]));
    return holder ? { id: idOf(holder), isShown: isBoxVisible(holder, layout) } : null;
  });
  for (const token of tokens) senders.delete(token);
  return places;
}
