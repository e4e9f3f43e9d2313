import { attributeOf, checkVisibility, collapseSpaces, isElement, isText, tagOf } from '../dom/nodes';
import { authorRoleOf, VALUE_ROLES } from '../dom/roles';
import type { Box } from '../visibility/box';
import { gapX, gapY, WIDEST_TOUCH } from '../visibility/geometry/gaps';
import type { Rendering } from '../visibility/rendering';
import { drawsText, isTextInView, isVertical, linesOf } from '../visibility/text-visibility';

/** One text node's share of a label. */
export interface Piece {
  /** Absent for text that the browser draws itself, such as an input's value. */
  node?: Text;
  parent: Element;
  start: number;
  end: number;
  /** The elements whose tags stand between the previous piece and this one. */
  crossed: Element[];
}

export interface VisibleText {
  text: string;
  pieces: Piece[];
  /** Where drawing and markup disagree on whether a new word starts. */
  joints: number[];
}

const NEVER_LABEL_TEXT = new Set(
  'select textarea datalist canvas rt rp script style title desc defs symbol clipPath mask pattern marker'.split(' '),
);
const SHOWS_SOMETHING = /[^\s\u00AD\u200B-\u200F\u2060]/;

function touch(previous: DOMRect, next: DOMRect, vertical: boolean): boolean {
  const [x, y] = [gapX(previous, next), gapY(previous, next)];
  const [along, across] = vertical ? [y, x] : [x, y];
  const size = vertical ? Math.min(previous.width, next.width) : Math.min(previous.height, next.height);
  return across < -size / 3 && along <= size * WIDEST_TOUCH && along > -size / 2;
}

export function startsBlock(element: Element, rendering: Rendering): boolean {
  return (tagOf(element) === 'br' || rendering.isBlockLevel(element)) && checkVisibility(element);
}

class TextCollector implements VisibleText {
  text = '';
  pieces: Piece[] = [];
  joints: number[] = [];
  readonly #rendering: Rendering;
  readonly #control: Element;
  readonly #controlRole: string;
  #crossed: Element[] = [];
  /** The parents of the blank text nodes since the last piece. */
  #spacedBy: Element[] = [];
  #endsWithSpace = false;

  constructor(rendering: Rendering, control: Element, controlRole: string) {
    this.#rendering = rendering;
    this.#control = control;
    this.#controlRole = controlRole;
  }

  collect(element: Element, children = this.#rendering.tree.childrenOf(element)): void {
    let drawing: Box | false | undefined;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as Node;
      if (isElement(child)) {
        this.#crossed.push(child);
        if (!this.#isLeftOut(child)) this.collect(child);
        this.#crossed.push(child);
      } else if (isText(child)) {
        const { data } = child;
        if (!SHOWS_SOMETHING.test(data)) {
          if (/\s/.test(data)) this.#spacedBy.push(element);
          continue;
        }
        drawing ??= this.#drawingBoxOf(element);
        if (drawing && isTextInView(child, drawing, this.#rendering)) this.#add(child, data, element);
      }
    }
  }

  #drawingBoxOf(element: Element): Box | false {
    const box = this.#rendering.boxOf(element);
    // Compared with true, since a form's field can take the property's name.
    return (element as HTMLElement).isContentEditable !== true && drawsText(box, this.#rendering) && box;
  }

  #isLeftOut(element: Element): boolean {
    const tag = tagOf(element);
    if (element === this.#control || NEVER_LABEL_TEXT.has(tag)) return true;
    const role = attributeOf(element, 'role') === null ? undefined : authorRoleOf(element, this.#rendering.tree, tag);
    if (!role) return false;
    return VALUE_ROLES.has(role) || role === 'menu' || (role === 'group' && /^(tree|menu)item/.test(this.#controlRole));
  }

  #add(node: Text, data: string, parent: Element): void {
    const previous = this.pieces.at(-1)?.node;
    const spaced = collapseSpaces(data);
    if (previous) {
      if (this.#endsWithSpace || spaced.startsWith(' ')) this.text += ' ';
      else this.#separate(linesOf(previous).at(-1) as DOMRect, linesOf(node)[0] as DOMRect, parent);
    }
    const start = this.text.length;
    this.text += spaced.trim();
    this.pieces.push({ node, parent, start, end: this.text.length, crossed: this.#crossed });
    this.#crossed = [];
    this.#spacedBy.length = 0;
    this.#endsWithSpace = spaced.endsWith(' ');
  }

  /** Puts a space between two pieces that are drawn apart. Where the markup says otherwise, a joint allows both readings. */
  #separate(previous: DOMRect, next: DOMRect, parent: Element): void {
    const rendering = this.#rendering;
    const isDrawnApart = !touch(previous, next, isVertical(parent, rendering));
    const isWrittenApart =
      this.#spacedBy.some((element) => rendering.isShown(element)) ||
      this.#crossed.some((element) => startsBlock(element, rendering));
    if (isDrawnApart !== isWrittenApart) this.joints.push(this.text.length);
    if (isDrawnApart) this.text += ' ';
  }
}

/** The text that a sighted person sees in `source` as a label of `control`. */
export function visibleTextOf(
  source: Element,
  control: Element,
  controlRole: string,
  rendering: Rendering,
): VisibleText {
  const collector = new TextCollector(rendering, control, controlRole);
  const role = source === control ? controlRole : authorRoleOf(source, rendering.tree);
  if (!VALUE_ROLES.has(role ?? '') && !NEVER_LABEL_TEXT.has(tagOf(source))) collector.collect(source);
  return collector;
}

export function visibleTextOfNode(node: Text, parent: Element, rendering: Rendering): VisibleText {
  const collector = new TextCollector(rendering, parent, '');
  collector.collect(parent, [node]);
  return collector;
}
