import type { Viewing } from '../../engine/model/report';
import type { WatchUpdate } from './watch';

/** What a content script tells the background unasked. */
export type FrameEvent =
  | { type: 'frameWatched'; update: WatchUpdate }
  | { type: 'addressChanged'; viewing: Viewing }
  | { type: 'boxPicked'; id: string }
  | { type: 'overlayDismissed' };

// Both browsers offer this one call under `chrome` with a promise. So the content script needs no polyfill.
declare const chrome: { runtime: { id?: string; sendMessage(message: unknown): Promise<unknown> } };

/** Resolves to whether the event was wanted. */
export async function reportToBackground(event: FrameEvent): Promise<boolean> {
  try {
    return (await chrome.runtime.sendMessage(event)) === true;
  } catch {
    // The extension was updated or removed.
    return false;
  }
}

/** Chromium leaves a content script running when its extension is updated or removed. */
export const isOrphaned = (): boolean => !chrome.runtime?.id;
