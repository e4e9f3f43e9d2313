import { firstChildOf, isElement, isSvg, isText, parentNodeOf, propertyOf, tagOf } from '../dom/nodes';
import type { Box } from '../visibility/box';
import type { Rendering } from '../visibility/rendering';
import type { NameNode } from './name-node';

// Where the spaces in a name fall. The specification leaves that open, and Chromium reads each text as it is laid out.
// https://w3c.github.io/accname/#note-concatenate-inline-contents-with-space
// [cache] https://github.com/chromium/chromium/blob/d99ab976e1b4d7fcacae1fa6e8478c0a7be9ecbc/third_party/blink/renderer/modules/accessibility/ax_object_cache_impl.cc

/**
 * Marks a break between words that the page shows and Chromium loses, as in `Send <em><div>now</div></em>`: there the
 * space is dropped for ending a line, and none is put back. The name is then given both with and without such breaks.
 */
export const LOST_BREAK = '\v';

/** Has nothing but lost breaks. */
export const isEmptyText = (text: string): boolean => !/[^\v]/.test(text);

/** Inline content between two block boundaries. As in CSS, spaces collapse along it and are dropped at its ends. */
export class Line {
  #isAfterSpace = true;
  #last: NameNode | undefined;

  /** Gives `node` its text as it is laid out. */
  addText(node: NameNode, data: string): void {
    const text = data.replace(/[ \t-\r]+/g, ' ');
    node.text = this.#isAfterSpace && text.startsWith(' ') ? LOST_BREAK + text.slice(1) : text;
    if (isEmptyText(node.text)) return;
    this.#isAfterSpace = text.endsWith(' ');
    // Chromium reads a text of spaces alone as one space, even where the line drops it.
    this.#last = text === ' ' ? undefined : node;
  }

  addBox(): void {
    this.#isAfterSpace = false;
  }

  end(): void {
    if (this.#isAfterSpace && this.#last) this.#last.text = this.#last.text?.replace(/ $/, LOST_BREAK);
    this.#isAfterSpace = true;
    this.#last = undefined;
  }
}

/** How a box takes part in its parent's line. One that is `aside` floats or is positioned, and one that is `none` has no box. */
export type Flow = 'inline' | 'atomic' | 'block' | 'aside' | 'none';

const ATOMIC_TAGS = /^(img|input|select|textarea|button|fieldset|progress|meter|svg|canvas|video|iframe|object)$/;

export function flowOf(style: CSSStyleDeclaration, display = style.display): Flow {
  if (display === 'contents' || display === 'none') return 'none';
  if (display === 'inline' || display.startsWith('ruby')) return 'inline';
  if (display.includes('inline')) return 'atomic';
  return /absolute|fixed/.test(style.position) || style.float !== 'none' ? 'aside' : 'block';
}

export function flowOfElement(element: Element, tag: string, rendering: Rendering): Flow {
  const display = rendering.displayOf(element);
  const flow = flowOf(rendering.boxOf(element).style, display);
  if (flow === 'inline') {
    if (ATOMIC_TAGS.test(tag)) return 'atomic';
    return isSvg(element) && !/^(tspan|textPath|a)$/.test(tag) ? 'block' : flow;
  }
  // A stray table part gets a table around it, which is inline if its parent is.
  const parent =
    flow === 'block' && display.startsWith('table-') && !ATOMIC_TAGS.test(tag) && rendering.tree.parentOf(element);
  return parent && rendering.displayOf(parent) === 'inline' ? 'atomic' : flow;
}

/** Whether what lies on one side of a node is inline, and has no space of its own there. The opposite of `CanIgnoreSpaceNextTo` [cache]. */
function meetsWord(node: Node, side: 'previousSibling' | 'nextSibling', rendering: Rendering): boolean {
  const isNext = side === 'nextSibling';
  let other: Node | null = propertyOf(node, side);
  if (!other) {
    const parent = parentNodeOf(node);
    if (!parent || !isElement(parent)) return false;
    const generated = rendering.boxOf(parent).generated[isNext ? 1 : 0];
    return generated ? flowOf(generated.style) === 'inline' : meetsWord(parent, side, rendering);
  }
  for (; other && isElement(other); other = propertyOf(other, isNext ? 'firstChild' : 'lastChild')) {
    const tag = tagOf(other);
    if (tag === 'br' || !rendering.isRendered(other)) return false;
    if (flowOfElement(other, tag, rendering) !== 'inline') return tag === 'img';
    if (!firstChildOf(other)) return true;
  }
  return !!other && isText(other) && (isNext ? /\S/ : /\S$/).test(other.data);
}

/** Chromium has no node for a text of spaces alone, unless that stands between two words: `IsLayoutTextRelevantForAccessibility` [cache]. */
const isSpareSpace = (text: Text, rendering: Rendering): boolean =>
  !(meetsWord(text, 'previousSibling', rendering) && meetsWord(text, 'nextSibling', rendering));

/** Puts a text of `box` on a line, and gives its node what is left of it once the spaces have collapsed. */
export function addTextToLine(node: NameNode, text: Text, box: Box, line: Line, rendering: Rendering): void {
  const { data } = text;
  const keepsSpaces = /^\s|\s$/.test(data) && (box.keepsSpaces ??= box.style.whiteSpaceCollapse !== 'collapse');
  node.line = line;
  line.addText(node, keepsSpaces ? data.replace(/\s/g, '\xA0') : data);
  const isSpace = node.text === ' ' || (node.text === LOST_BREAK && box.display === 'inline');
  if (isSpace) node.text = isSpareSpace(text, rendering) ? LOST_BREAK : ' ';
}
