import type { Finding, Found, PageFinding } from '../../engine/model/finding';
import { bestFinding } from '../../engine/rule/best-subject';
import { wordsIn } from '../../engine/rule/words';
import type { WatchUpdate } from '../messages/watch';

/** Frames leave the words out: they would triple what has to cross, and here they cost the page no time. */
export function withWords(found: PageFinding): Finding {
  return Object.assign(found, wordsIn(found));
}

/** Judged here, which keeps the rule out of the scanner and off the page's thread. */
export function completeFound(found: Found): Finding {
  return withWords(Array.isArray(found) ? bestFinding(found).finding : found);
}

/** Completes what a frame saw with what only the background knows: the words, and the way to the frame. */
export function completeSeen(seen: WatchUpdate<PageFinding>['seen'], framePath: string[]): WatchUpdate['seen'] {
  return seen.map(({ finding, details }) => ({
    finding: withWords(finding),
    details: details && { ...details, framePath },
  }));
}
