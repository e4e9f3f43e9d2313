import { matches, parentNodeOf } from './dom';
import type { Layout } from './layout';

// A box sets its text off with white space of its own, since Chromium drops that again at the edges of an inline parent.
const BOX_BREAK = '\v';
export const BLOCK_BREAK = '\f';

/** Inline elements that are no node of the accessibility tree, and so pass their children's breaks on. */
export const PLAIN_TAGS = /^(span|div|a|b|i|u|small|ruby)$|-/;
export const EARNS_NODE = '[id],[title],[lang],[href],[aria-label],[aria-labelledby],[role]:not([role=none])';

/** Whatever lies at the top of a shadow root or is put in a slot is a node too. */
function isPlain(element: Element, tag: string, layout: Layout): boolean {
  return (
    PLAIN_TAGS.test(tag) && !matches(element, EARNS_NODE) && parentNodeOf(element) === layout.tree.parentOf(element)
  );
}

/** The break that a block makes in its parent's flow, even when it gives no text. */
export function blockBreakOf(element: Element, layout: Layout): string {
  return layout.isBlockLevel(element) && !layout.isOutOfFlow(element) && layout.boxOf(element).style.float === 'none'
    ? BLOCK_BREAK
    : '';
}

export function apart(text: string, separator?: string): string {
  separator ||= BOX_BREAK;
  return separator + text + separator;
}

/** The text of an element's content, with the breaks that set it off from its neighbours' in a name. */
export function spaced(text: string, element: Element, tag: string, layout: Layout, isNode: boolean): string {
  const display = layout.displayOf(element);
  if (display === 'contents') return isNode || text ? apart(text) : '';
  // A stray table part gets an inline table around it.
  if (layout.isBlockLevel(element))
    return apart(text.trim(), display.startsWith('table-') ? '' : blockBreakOf(element, layout));
  if (display.startsWith('inline-') || /^(sv)?g$/.test(tag))
    return isNode || text.trim() || !(tag === 'svg' || isPlain(element, tag, layout)) ? apart(text.trim()) : '';
  if (!/[\v\f]/.test(text) || (!isNode && isPlain(element, tag, layout))) return text;
  return text.replace(/^[\v\f]+|\v+$/g, '') + (text.includes(BLOCK_BREAK) ? BLOCK_BREAK : '');
}
