import { ARIA_HIDDEN } from '../dom/aria-naming';
import { attributeOf, isElement, isSvg, isText, matches, parentNodeOf, tagOf, targetsOf } from '../dom/nodes';
import { authorRoleOf, nativeControlRoleOf } from '../dom/roles';
import type { Generated } from '../visibility/generated-content';
import type { Rendering } from '../visibility/rendering';
import { drawnTextOf } from './field-value';
import { CHILDLESS, type ElementNode, type NameNode } from './name-node';
import { isKept, isPresentational, isUsedForName, keepsText } from './pruning';
import { addTextToLine, flowOf, flowOfElement, Line, type Flow } from './spacing';

// The specification walks the DOM. Chromium walks its accessibility tree, which has other nodes and other spaces, and
// speech software gets what Chromium finds. So the first pass builds that tree, as `AddChildrenImpl` [node] does.
// [node] https://github.com/chromium/chromium/blob/81d6dab00ee5a641c3a3e97b5b20bae3911a6e1e/third_party/blink/renderer/modules/accessibility/ax_node_object.cc
// [object] https://github.com/chromium/chromium/blob/d99ab976e1b4d7fcacae1fa6e8478c0a7be9ecbc/third_party/blink/renderer/modules/accessibility/ax_object.cc
// [cache] https://github.com/chromium/chromium/blob/d99ab976e1b4d7fcacae1fa6e8478c0a7be9ecbc/third_party/blink/renderer/modules/accessibility/ax_object_cache_impl.cc
// [relations] https://github.com/chromium/chromium/blob/01ab59ae08a38a361da7dac41e36f387f6600ed5/third_party/blink/renderer/modules/accessibility/ax_relation_cache.cc

const INERT = '[inert]:not(svg,svg *)';
const UNEXPOSED = `${ARIA_HIDDEN},${INERT}`;
const NEVER_NAMED = /^(script|style|noscript|template|rp|datalist)$/;
/** These count although they have no box. */
const SVG_TEXTS = /^(title|desc)$/;

/** What Chromium's accessibility tree holds of one element. An element that gets no node leaves its children in its place. */
export class NameTree {
  readonly root: ElementNode;
  /**
   * Step 2A: what is hidden gives no text, unless the root is an `aria-labelledby` target that is hidden itself.
   * Chromium counts an inert target as hidden too, and makes no such exception for a hidden `<label>`.
   * https://w3c.github.io/accname/#comp_hidden_not_referenced, `IsHiddenForTextAlternativeCalculation` [object]
   */
  readonly #includesHidden: boolean;
  readonly #rendering: Rendering;
  readonly #isControl: boolean;
  #line = new Line();

  constructor(top: Element, control: Element, rendering: Rendering, isReference: boolean) {
    const { tree } = rendering;
    // Unlike Chromium, we ignore `aria-hidden` and `inert` around the control: the rule wants the name that it would have without them.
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
      isUsedForName: true,
      isPresentational: isPresentational(element, tag, role),
      children: [],
    };
  }

  /**
   * Adds the generated content, the children in the flat tree and what the element owns. Says whether any content was
   * generated.
   */
  #readChildren(parent: ElementNode): boolean {
    const { element, tag, isRendered, children } = parent;
    const rendering = this.#rendering;
    const box = rendering.boxOf(element);
    const isDetails = tag === 'details' && !box.hidesContent;
    const showsText = !isRendered || !rendering.skipsContent(box);
    const [before, after] = isRendered && (showsText || isDetails) ? box.generated : [];
    const hasGenerated = !!(before ?? after);
    if (CHILDLESS.test(tag)) {
      // If the field gets no node, this text takes its place.
      if (showsText && tag !== 'img' && (parent.isShown || this.#includesHidden))
        children.push({ text: drawnTextOf(element, this.#includesHidden), children: [] });
      return hasGenerated;
    }
    this.#addGenerated(parent, before);
    const start = children.length;
    for (const child of rendering.tree.childrenOf(element)) {
      const holder = parentNodeOf(child) as Node;
      // Chromium keeps each node that is drawn under another parent than it has in the DOM. A <details> has slots of its own.
      const isMoved = isDetails || holder !== element;
      if (isElement(child)) {
        if (!this.#ownerOf(child)) this.#addElement(child, parent, isMoved);
      } else if (showsText && isText(child)) {
        const node: NameNode = { children: [], textNode: child };
        if (isRendered) addTextToLine(node, child, box, this.#line, rendering);
        else if (isElement(holder) && child.data.trim()) node.text = child.data;
        if (node.text && (isMoved || keepsText(parent))) children.push(node);
      }
    }
    if (isDetails) children.push(...this.#partsOfDetails(parent, children.splice(start)));
    this.#addGenerated(parent, after);
    for (const owned of attributeOf(element, 'aria-owns') ? new Set(targetsOf(element, 'aria-owns')) : []) {
      if (this.#ownerOf(owned) === element)
        this.#inFlow({ children: [] }, 'aside', () => this.#addElement(owned, parent, true));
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

  /** `aria-owns` moves an element, but not into itself. Compare `IsValidOwnsRelation` [relations]. */
  #ownerOf(element: Element): Element | undefined {
    const { tree } = this.#rendering;
    const owner = tree.referrerOf(element, 'aria-owns');
    return owner && !tree.contains(element, owner) && this.#rendering.isShown(owner) ? owner : undefined;
  }

  /** The specification also names `::marker`, which Chromium leaves out: `AddPseudoElementChildrenFromLayoutTree` [node]. */
  #addGenerated(parent: ElementNode, generated: Generated | undefined): void {
    if (!generated || isSvg(parent.element)) return;
    const { style, text, alternative, hasImage } = generated;
    const node: NameNode = { text: alternative, isStated: !!alternative, children: [] };
    const isVisible = style.visibility === 'visible';
    this.#inFlow(node, flowOf(style), () => {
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
    // An empty slot has no node either: `IsRelevantSlotElement` [cache].
    if (NEVER_NAMED.test(tag) || (tag === 'slot' && rendering.tree.childrenOf(element).length === 0)) return;
    const isUnexposed = matches(element, UNEXPOSED);
    const hidesItself = isUnexposed && matches(element, ARIA_HIDDEN);
    const isInert = parent.isInert || (isUnexposed && matches(element, INERT));
    const node = this.#nodeFor(element, tag, parent.isAriaHidden || hidesItself, isInert);
    const { isRendered } = node;
    const countsIfHidden = this.#includesHidden || SVG_TEXTS.test(tag);
    if (!isRendered && (!countsIfHidden || rendering.isSkipped(element))) return;

    node.isUsedForName = isUsedForName(node, parent, this.root, this.#isControl, rendering);
    const flow = isRendered ? flowOfElement(element, tag, rendering) : 'none';
    const counts = countsIfHidden || (node.isShown && !hidesItself);
    // A hidden box, as most icons are, gives no text. But it still takes up room on the line.
    if (!counts && node.isUsedForName && flow !== 'inline' && flow !== 'none') return this.#inFlow(node, flow);
    let generates = false;
    this.#inFlow(node, flow, () => (generates = this.#readChildren(node)));
    if (tag === 'br') this.#line.end();

    if (!isMoved && !generates && !isKept(node, parent, flow, rendering))
      for (const child of node.children) parent.children.push(child);
    else if (counts) parent.children.push(node);
  }

  /** Adds a box's content, on the current line or on one of its own. */
  #inFlow(node: NameNode, flow: Flow, addContent?: () => void): void {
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
