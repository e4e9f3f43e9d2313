import { matches } from './dom';
import type { Layout } from './layout';

// A box sets its text off with white space of its own, since Chromium drops that again at the edges of an inline parent.
const BOX_BREAK = '\v';
export const BLOCK_BREAK = '\f';

/** Inline elements that are no node of the accessibility tree, and so pass their children's breaks on. */
const PLAIN_TAGS = /^(span|div|a|b|i|u|small|ruby)$|-/;
export const EARNS_NODE = '[id],[title],[lang],[href],[role]:not([role=none])';

/** The break that a block makes in its parent's flow, even when it gives no text. */
export function blockBreakOf(element: Element, layout: Layout): string {
  return layout.isBlockLevel(element) && !layout.isOutOfFlow(element) ? BLOCK_BREAK : '';
}

export function apart(text: string, separator?: string): string {
  separator ||= BOX_BREAK;
  return separator + text.trim() + separator;
}

/** The text of an element's content, with the breaks that set it off from its neighbours' in a name. */
export function spaced(text: string, element: Element, tag: string, layout: Layout, isNode: boolean): string {
  const display = layout.displayOf(element);
  if (display === 'contents') return BOX_BREAK + text + BOX_BREAK;
  if (layout.isBlockLevel(element)) return apart(text, blockBreakOf(element, layout));
  if (display.startsWith('inline-') || tag === 'svg') return text.trim() && apart(text);
  if (!/[\v\f]/.test(text) || (!isNode && PLAIN_TAGS.test(tag) && !matches(element, EARNS_NODE))) return text;
  return text.replace(/^[\v\f]+|\v+$/g, '') + (text.includes(BLOCK_BREAK) ? BLOCK_BREAK : '');
}
