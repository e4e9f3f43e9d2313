import { isElement, isText, matches, queryAll, rectOf } from './dom';
import type { Label, Labelled } from './label';
import type { Layout } from './layout';
import { isVertical } from './text-visibility';
import { visibleTextOf, visibleTextOfNode } from './visible-text';

const CONTROLS =
  'input:not([type=hidden]),select,textarea,button,[role=button],[role=checkbox],[role=radio],[role=switch]';
/** Text in these heads a section, says what went wrong, or has a job of its own. */
const NOT_A_LABEL = `${CONTROLS},h1,h2,h3,h4,h5,h6,legend,caption,[role=heading],[role=alert],[role=status],a[href],summary,label[for]`;
const LEVELS_UP = 3;
const SIBLINGS_TRIED = 4;
const MOST_WORDS = 6;
const MOST_CHARACTERS = 50;
/** In heights of the text's line. */
const FARTHEST_ABOVE = 1.5;
const FARTHEST_BESIDE = 12;

const isOrHolds = (element: Element, selector: string): boolean =>
  matches(element, selector) || queryAll(element, selector).length > 0;

/** A label is short and is no sentence. A lone sign or unit ("£", "kg", "to") only decorates its field. */
function readsAsLabel(text: string): boolean {
  const isShort = text.length <= MOST_CHARACTERS && text.split(' ').length <= MOST_WORDS;
  return isShort && !/[.!。]$/.test(text) && /\p{L}{3}|\p{Lu}\p{L}|[\p{sc=Han}\p{sc=Hang}]/u.test(text);
}

function standsAsLabel(text: DOMRect, field: DOMRect, isAfter: boolean): boolean {
  const gapX = Math.max(text.left - field.right, field.left - text.right);
  const sharesLine = text.top < field.bottom && text.bottom > field.top;
  if (sharesLine) return gapX <= text.height * (isAfter ? 2 : FARTHEST_BESIDE);
  return (
    !isAfter && gapX < 0 && text.bottom <= field.top + 1 && field.top - text.bottom <= text.height * FARTHEST_ABOVE
  );
}

function labelIn(
  node: Node,
  parent: Element,
  field: Labelled,
  isAfter: boolean,
  layout: Layout,
): Label | 'barrier' | undefined {
  if (isElement(node) && !layout.isShown(node)) return undefined;
  // A label that belongs to no control was meant for this one.
  const isStray = node instanceof HTMLLabelElement && !node.control;
  if (isElement(node) && !isStray && isOrHolds(node, NOT_A_LABEL)) return 'barrier';
  const shown = isElement(node)
    ? visibleTextOf(node, field.element, field.role, layout)
    : isText(node)
      ? visibleTextOfNode(node, parent, layout)
      : undefined;
  const last = shown?.pieces.at(isAfter ? 0 : -1);
  if (!shown || !last?.node || !/[\p{L}\p{N}]/u.test(shown.text)) return undefined;

  const range = new Range();
  range.selectNodeContents(last.node);
  const isInPlace =
    isVertical(parent, layout) || standsAsLabel(range.getBoundingClientRect(), rectOf(field.element), isAfter);
  return isInPlace && readsAsLabel(shown.text)
    ? { source: 'nearby', elements: [isElement(node) ? node : parent], shown }
    : 'barrier';
}

/** Short text where a field's label would stand: before or above it, or after a checkbox or radio. */
export function nearbyLabelOf(field: Labelled, layout: Layout): Label | undefined {
  const isAfter = /^(checkbox|radio|switch)$/.test(field.role);
  let branch = field.element;
  for (let level = 0; level < LEVELS_UP; level++) {
    const parent = layout.tree.parentOf(branch);
    if (!parent || matches(parent, NOT_A_LABEL)) return undefined;
    for (const sibling of layout.tree.siblingsOf(branch, isAfter, SIBLINGS_TRIED)) {
      const label = labelIn(sibling, parent, field, isAfter, layout);
      if (label) return label === 'barrier' ? undefined : label;
    }
    branch = parent;
  }
  return undefined;
}
