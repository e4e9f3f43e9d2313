import type { Finding, PageFinding } from '../model/finding';
import { wordsIn } from '../rule/words';

/** Frames leave the words out: they would triple what has to cross, and here they cost the page no time. */
export function withWords(found: PageFinding): Finding {
  return Object.assign(found, wordsIn(found));
}
