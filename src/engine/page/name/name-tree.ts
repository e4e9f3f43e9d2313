import { attributeOf, isElement, isSvg, isText, matches, parentNodeOf, tagOf, targetsOf } from '../dom/nodes';
import { authorRoleOf, nativeControlRoleOf } from '../dom/roles';
import type { Generated } from '../visibility/generated-content';
import type { Rendering } from '../visibility/rendering';
import { drawnTextOf } from './field-value';
import { isDecoration, isKept, isWanted, keepsText } from './pruning';
import { flowOf, flowOfElement, flowText, Line, type Flow } from './spacing';

/** A node of the accessibility tree: an element, generated content or a text. */
export interface NameNode {
  children: NameNode[];
  /** Absent if it stands apart from its neighbours. */
  line?: Line;
  /** A text's own, or the alternative of generated content. */
  text?: string;
  /** Its text comes from an attribute, a value or another element rather than from its content. */
  isStated?: boolean;
  element?: Element;
  textNode?: Text;
}

export interface ElementNode extends NameNode {
  element: Element;
  tag: string;
  role: string;
  isShown: boolean;
  isRendered: boolean;
  isAriaHidden: boolean;
  isInert: boolean;
  /** Chromium expects it in a name, and so keeps it in the tree even if it is hidden. */
  isWanted: boolean;
  isDecoration: boolean;
}

export const ARIA_HIDDEN = '[aria-hidden=true i]';
const INERT = '[inert]:not(svg,svg *)';
const UNEXPOSED = `${ARIA_HIDDEN},${INERT}`;
const NEVER_NAMED = /^(script|style|noscript|template|rp|datalist)$/;
/** These count although they have no box. */
const SVG_TEXTS = /^(title|desc)$/;
export const CHILDLESS = /^(input|select|textarea|img|progress|meter|iframe|video|audio)$/;

/** Reads what Chromium's accessibility tree holds of one element. What it has no node for leaves its children in its place. */
export class NameTree {
  readonly root: ElementNode;
  /** The root is a hidden `aria-labelledby` target, so that what is hidden in it counts. */
  readonly #includesHidden: boolean;
  readonly #rendering: Rendering;
  readonly #isControl: boolean;
  #line = new Line();

  constructor(top: Element, control: Element, rendering: Rendering, isReference: boolean) {
    const { tree } = rendering;
    // What also lies around the control is ignored: the name is the one it would have if it were exposed.
    const isUnder = (selector: string): boolean => {
      const ancestor = tree.closest(top, selector);
      return !!ancestor && !tree.contains(ancestor, control);
    };
    const isUnexposed = isUnder(UNEXPOSED);
    this.#rendering = rendering;
    this.#isControl = top === control && !isReference;
    const root = this.#nodeFor(top, tagOf(top), isUnexposed && isUnder(ARIA_HIDDEN), isUnexposed && isUnder(INERT));
    this.#includesHidden = isReference && (!root.isShown || root.isAriaHidden || root.isInert);
    this.root = root;
    this.#readChildren(root);
    this.#line.end();
  }

  #nodeFor(element: Element, tag: string, isAriaHidden: boolean, isInert: boolean): ElementNode {
    const role = authorRoleOf(element, this.#rendering.tree, tag) ?? nativeControlRoleOf(element, tag) ?? '';
    const isDrawn = !SVG_TEXTS.test(tag);
    const isShown = isDrawn && this.#rendering.isShown(element);
    const isRendered = isShown || (isDrawn && this.#rendering.isRendered(element));
    return {
      element,
      tag,
      role,
      isShown,
      isRendered,
      isAriaHidden,
      isInert,
      isWanted: true,
      isDecoration: isDecoration(element, tag, role),
      children: [],
    };
  }

  /** Whether it has generated content. */
  #readChildren(parent: ElementNode): boolean {
    const { element, tag, isRendered, children } = parent;
    const rendering = this.#rendering;
    const box = rendering.boxOf(element);
    const isDetails = tag === 'details' && !box.hidesContent;
    const showsText = !isRendered || !rendering.skipsContent(box);
    const [before, after] = isRendered && (showsText || isDetails) ? box.generated : [];
    const hasGenerated = !!(before ?? after);
    if (CHILDLESS.test(tag)) {
      // A field without a node leaves in its place what the browser draws in it.
      if (showsText && tag !== 'img' && (parent.isShown || this.#includesHidden))
        children.push({ text: drawnTextOf(element, this.#includesHidden), children: [] });
      return hasGenerated;
    }
    this.#addGenerated(parent, before);
    const start = children.length;
    for (const child of rendering.tree.childrenOf(element)) {
      const holder = parentNodeOf(child) as Node;
      // What is put in a slot or lies at the top of a shadow root is always kept.
      const isMoved = isDetails || holder !== element;
      if (isElement(child)) {
        if (!this.#ownerOf(child)) this.#addElement(child, parent, isMoved);
      } else if (showsText && isText(child)) {
        const node: NameNode = { children: [], textNode: child };
        if (isRendered) flowText(node, child, box, this.#line, rendering);
        else if (isElement(holder) && child.data.trim()) node.text = child.data;
        if (node.text && (isMoved || keepsText(parent))) children.push(node);
      }
    }
    if (isDetails) children.push(...this.#partsOfDetails(parent, children.splice(start)));
    this.#addGenerated(parent, after);
    for (const owned of attributeOf(element, 'aria-owns') ? new Set(targetsOf(element, 'aria-owns')) : []) {
      if (this.#ownerOf(owned) === element)
        this.#flow({ children: [] }, 'aside', () => this.#addElement(owned, parent, true));
    }
    return hasGenerated;
  }

  /** The summary comes first and the rest apart from it. The browser gives a <details> without a summary one of its own. */
  #partsOfDetails({ element, isShown, isInert }: ElementNode, content: NameNode[]): NameNode[] {
    const summaries = content.filter((node) => (node as ElementNode).tag === 'summary');
    const hasOwn = (isShown || this.#includesHidden) && !isInert && !matches(element, ':has(>summary)');
    const rest = { children: content.filter((node) => !summaries.includes(node)) };
    return [...(hasOwn ? [{ text: 'Details', children: [] }] : summaries), rest];
  }

  /** `aria-owns` moves an element, but not into itself. */
  #ownerOf(element: Element): Element | undefined {
    const { tree } = this.#rendering;
    const owner = tree.referrerOf(element, 'aria-owns');
    return owner && !tree.contains(element, owner) && this.#rendering.isShown(owner) ? owner : undefined;
  }

  #addGenerated(parent: ElementNode, generated: Generated | undefined): void {
    if (!generated || isSvg(parent.element)) return;
    const { style, text, alternative, hasImage } = generated;
    const node: NameNode = { text: alternative, isStated: !!alternative, children: [] };
    const isVisible = style.visibility === 'visible';
    this.#flow(node, flowOf(style), () => {
      const content: NameNode = { children: [] };
      this.#line.addText(content, text);
      if (hasImage) this.#line.addBox();
      if (isVisible && !parent.isAriaHidden && !parent.isInert) node.children.push(content);
    });
    if (isVisible || this.#includesHidden) parent.children.push(node);
  }

  #addElement(element: Element, parent: ElementNode, isMoved: boolean): void {
    const rendering = this.#rendering;
    const tag = tagOf(element);
    // Owners can form a circle, which leads back to the root.
    if (element === this.root.element) return;
    if (NEVER_NAMED.test(tag) || (tag === 'slot' && rendering.tree.childrenOf(element).length === 0)) return;
    const isUnexposed = matches(element, UNEXPOSED);
    const hidesItself = isUnexposed && matches(element, ARIA_HIDDEN);
    const isInert = parent.isInert || (isUnexposed && matches(element, INERT));
    const node = this.#nodeFor(element, tag, parent.isAriaHidden || hidesItself, isInert);
    const { isRendered } = node;
    const countsIfHidden = this.#includesHidden || SVG_TEXTS.test(tag);
    if (!isRendered && (!countsIfHidden || rendering.isSkipped(element))) return;

    node.isWanted = isWanted(node, parent, this.root, this.#isControl, rendering);
    const flow = isRendered ? flowOfElement(element, tag, rendering) : 'none';
    const counts = countsIfHidden || (node.isShown && !hidesItself);
    // What is hidden, as most icons are, matters only for its place on the line.
    if (!counts && node.isWanted && flow !== 'inline' && flow !== 'none') return this.#flow(node, flow);
    let generates = false;
    this.#flow(node, flow, () => (generates = this.#readChildren(node)));
    if (tag === 'br') this.#line.end();

    if (!isMoved && !generates && !isKept(node, parent, flow, rendering))
      for (const child of node.children) parent.children.push(child);
    else if (counts) parent.children.push(node);
  }

  /** Lays out a box's content, on the current line or on one of its own. */
  #flow(node: NameNode, flow: Flow, addContent?: () => void): void {
    const outer = this.#line;
    if (flow === 'inline') node.line = outer;
    if (flow === 'inline' || flow === 'none') return addContent?.();
    if (flow === 'block') outer.end();
    if (flow === 'atomic') outer.addBox();
    this.#line = new Line();
    addContent?.();
    this.#line.end();
    this.#line = flow === 'block' ? new Line() : outer;
  }
}
