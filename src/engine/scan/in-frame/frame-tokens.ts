import type { FramePlace } from '../protocol';
import { placesOf } from './frame-elements';

// A frame in a shadow root has no index in its parent's `frames`. It posts a token instead, and the parent sees whose window sent it.

const PATIENCE_MS = 700;

const senders = new Map<string, MessageEventSource | null>();
const waiters = new Set<() => void>();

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
    setTimeout(finish, PATIENCE_MS);
    check();
  });
}

export async function placeSenders(tokens: string[]): Promise<(FramePlace | null)[]> {
  await arrivalOf(tokens);
  const places = placesOf(tokens.map((token) => senders.get(token)));
  for (const token of tokens) senders.delete(token);
  return places;
}
