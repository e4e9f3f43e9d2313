import type { FramePlace } from '../messages/frame';
import { isConnected } from '../page/dom';
import { isBoxVisible } from '../page/text-visibility';
import { PageView } from './page-view';
import { idOf } from './registry';

// Chromium cannot say which element holds a frame. So each child posts a token, and its parent sees whose window sent it.

type Holder = Element & {
  contentWindow?: Window | null;
  contentDocument?: Document | null;
  src?: string;
  data?: string;
};

const PATIENCE_MS = 700;

const holders = new Set<Holder>();
const senders = new Map<string, MessageEventSource | null>();
const waiters = new Set<() => void>();

export function rememberFrame(element: Element): void {
  holders.add(element);
}

export const sourceOf = ({ src, data }: Holder): string => src ?? data ?? '';

/** A lazy frame, or one whose server has not answered, still holds its first blank document. */
export function isUnloaded(holder: Holder): boolean {
  const initial = holder.contentDocument;
  return /^https?:/.test(sourceOf(holder)) && initial?.URL === 'about:blank' && !initial.body?.hasChildNodes();
}

function receive(event: MessageEvent): void {
  if (typeof event.data !== 'string' || !senders.has(event.data)) return;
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
    setTimeout(finish, PATIENCE_MS);
    check();
  });
}

function holdersByWindow(): Map<unknown, Holder> {
  const byWindow = new Map<unknown, Holder>();
  for (const holder of holders) {
    if (!isConnected(holder)) holders.delete(holder);
    else
      byWindow.set(
        holder instanceof HTMLEmbedElement ? holder.getSVGDocument()?.defaultView : holder.contentWindow,
        holder,
      );
  }
  return byWindow;
}

export async function placeFrames(tokens: string[]): Promise<(FramePlace | null)[]> {
  await arrivalOf(tokens);
  const { layout } = new PageView();
  const byWindow = holdersByWindow();
  return tokens.map((token) => {
    const sender = senders.get(token);
    const holder = sender && byWindow.get(sender);
    senders.delete(token);
    return holder ? { id: idOf(holder), isShown: isBoxVisible(holder, layout) } : null;
  });
}
