import { embeddingsOf } from '../../engine/scan/in-frame/frame-elements';
import type { Embedding } from '../../engine/scan/protocol';
import { state } from './document';

declare const chrome: { runtime: { getFrameId(frameElement: Element): number } };

/** Firefox says which frame an element holds. Indexes would not do there: its processes count `frames` differently. */
export function embeddingsByFrameId(frameIds: number[]): (Embedding | null)[] {
  return embeddingsOf(
    state,
    frameIds,
    (element) => element instanceof HTMLElement && chrome.runtime.getFrameId(element),
  );
}
