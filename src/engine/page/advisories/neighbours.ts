import { isElement, isText, matches, propertyOf } from '../dom/nodes';
import type { Rendering } from '../visibility/rendering';

/** What is met on the way out from a field. A break is the edge of a block or a `<br>`. */
export type Neighbour =
  | { kind: 'text'; node: Text; parent: Element; branch: Node }
  | { kind: 'control'; element: Element }
  | { kind: 'break' };

const CONTROL_ROLES = 'button checkbox radio switch textbox searchbox combobox listbox spinbutton slider tab menuitem';
const CONTROL = [
  'input,select,textarea,button,summary',
  ...CONTROL_ROLES.split(' ').map((role) => `[role=${role}]`),
].join();
/** A field's label does not stand outside these. */
const ENCLOSURE = 'body,main,nav,aside,header,footer,dialog,fieldset,li,[role=dialog]';
/** A fixed allowance for each field keeps the cost of a page linear. */
const MOST_NODES = 80;
const BREAK: Neighbour = { kind: 'break' };

/** The nodes before or after an element in rendered order, nearest first. `branch` is the side branch that holds a text. */
export function* neighboursOf(field: Element, isAfter: boolean, rendering: Rendering): Generator<Neighbour> {
  const { tree } = rendering;
  const direction = isAfter ? 'nextSibling' : 'previousSibling';
  let room = MOST_NODES;

  function* visit(node: Node, parent: Element, branch: Node): Generator<Neighbour> {
    if (isText(node)) yield { kind: 'text', node, parent, branch };
    if (!isElement(node) || rendering.displayOf(node) === 'none') return;
    if (matches(node, CONTROL)) return yield { kind: 'control', element: node };
    const breaks = breaksLine(node, rendering);
    if (breaks) yield BREAK;
    const children = tree.childrenOf(node);
    for (const child of isAfter ? children : children.toReversed()) {
      if (room-- <= 0) return;
      yield* visit(child, node, branch);
    }
    if (breaks) yield BREAK;
  }

  let inner = field;
  for (let parent = tree.parentOf(inner); parent && room-- > 0; parent = tree.parentOf(parent)) {
    for (let next = propertyOf(inner as Node, direction); next && room-- > 0; next = propertyOf(next, direction)) {
      // A sibling that goes to another slot is drawn elsewhere.
      if (tree.parentOf(next) === parent) yield* visit(next, parent, next);
    }
    if (matches(parent, ENCLOSURE)) return;
    if (breaksLine(parent, rendering)) yield BREAK;
    inner = parent;
  }
}

/** Screen-reader text and marks are taken out of the flow, and leave the line around them whole. */
function breaksLine(element: Element, rendering: Rendering): boolean {
  if (element instanceof HTMLBRElement) return true;
  return rendering.isBlockLevel(element) && rendering.boxOf(element).style.position !== 'absolute';
}
