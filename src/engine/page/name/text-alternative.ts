import { nonBlank } from '../../model/text';
import { ARIA_HIDDEN, ariaLabelOf, referencesOf } from '../dom/aria-naming';
import { attributeOf, isElement, isSvg, matches, tagOf } from '../dom/nodes';
import { isContainer, isLabelable, isTextButton, placeholderOf } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';
import { buttonTextOf, embeddedValueOf } from './field-value';
import { CHILDLESS, type ElementNode, type NameNode } from './name-node';
import { NameTree } from './name-tree';
import { isEmptyText, LOST_BREAK } from './spacing';

// The second pass: the steps of https://w3c.github.io/accname/#comp_computation over the tree that name-tree.ts builds.
// Where Chromium departs from them we follow Chromium, and name its function.
// [node] https://github.com/chromium/chromium/blob/81d6dab00ee5a641c3a3e97b5b20bae3911a6e1e/third_party/blink/renderer/modules/accessibility/ax_node_object.cc
// [object] https://github.com/chromium/chromium/blob/d99ab976e1b4d7fcacae1fa6e8478c0a7be9ecbc/third_party/blink/renderer/modules/accessibility/ax_object.cc

/** Controls stand apart from the text around them, even when they are inline. */
const CONTROL_ROLES = /^(button|radio|switch|tab|slider|spinbutton|menu.*|(check|list|text|search)box)$/;
/** Elements whose role forbids a name. */
const NAMELESS_TAGS = /^(span|div|p|a|b|i|u|s|em|strong|small|code|sub|sup|ins|del|mark|time)$/;
/** Chromium takes these for a data table and a group. */
const IMPLICIT_CONTAINER = 'table:has(>caption),:is(div,span)[popover]:not([role])';
const CAPTIONS: Record<string, string> = { fieldset: 'legend', table: 'caption' };

const isTextField = ({ tag, role }: ElementNode): boolean =>
  role === 'textbox' || role === 'searchbox' || (tag === 'input' && (role === 'spinbutton' || role === 'combobox'));

function standsApart({ element, tag, role }: ElementNode): boolean {
  return (
    CONTROL_ROLES.test(role) ||
    tag === 'wbr' ||
    tag === 'output' ||
    tag === 'select' ||
    (role === 'combobox' && tag === 'input') ||
    (role === 'combobox' && matches(element, '[tabindex]'))
  );
}

/** One computation of a control's name. */
export class NameWalk {
  readonly #rendering: Rendering;
  readonly #control: Element;
  /** Leaves out the control's own `aria-label`, to find the name that it would have without. */
  readonly #dropsLabel: boolean;
  /**
   * Each node gives its text once. Under `aria-labelledby`, Chromium reads a node again, though not for its value:
   * `RecursiveTextAlternative` [object].
   */
  readonly #visited = new Set<Node>();
  /** The `aria-labelledby` target that is being read, within which no other is followed. */
  #reference: Element | undefined;

  constructor(control: Element, rendering: Rendering, dropsLabel = false) {
    this.#rendering = rendering;
    this.#control = control;
    this.#dropsLabel = dropsLabel;
    this.#visited.add(control);
  }

  /** Step 2, for one element. Step 2A has been applied in building the tree. */
  #ofElement(node: ElementNode): string {
    const { element, tag } = node;
    const { tree } = this.#rendering;
    const isNew = !this.#visited.has(element);
    node.isStated = true;

    // 2C. An embedded field gives its value. Chromium tries this before 2B: `TextAlternative` [node].
    const value = embeddedValueOf(node, this.#rendering, this.#visited, () => this.#ofChildrenAsValue(node));
    if (isNew && value !== undefined) return value;
    this.#visited.add(element);

    // 2B. `aria-labelledby`, unless one is being followed already. https://w3c.github.io/accname/#comp_labelledby
    const referenced = isNew && !this.#reference && nonBlank(this.ofReferences(referencesOf(element, tree, tag)));
    if (referenced) return referenced;

    // 2D. `aria-label`. https://w3c.github.io/accname/#comp_label
    const label = !(element === this.#control && this.#dropsLabel) && ariaLabelOf(element, tree, tag);
    if (label) return label;

    // 2E. What HTML or SVG names it by. An empty `alt` settles the matter too.
    // Chromium was seen to find no legend in an `aria-hidden` fieldset, whose content it does not keep.
    const lacksLegend = tag === 'fieldset' && node.isAriaHidden && !node.isUsedForName;
    const native = lacksLegend ? undefined : this.ofMarkup(element, tag);
    if (native || (native === '' && tag === 'img')) return native;

    // 2F and 2H. Its content. https://w3c.github.io/accname/#comp_name_from_content
    const content = this.#givesContent(node) ? this.#ofChildren(node) : '';
    if (!isEmptyText(content)) {
      node.isStated = false;
      return content;
    }

    // 2I. Its tooltip. https://w3c.github.io/accname/#comp_tooltip
    return this.#lastResortOf(node, value) ?? content;
  }

  /** Step 2B: the texts of `aria-labelledby` targets, joined by spaces. A target counts even if it is hidden. */
  ofReferences(targets: readonly Element[]): string {
    const rendering = this.#rendering;
    return this.#ofSources(targets, true, (target) => rendering.isShown(target) || !rendering.isSkipped(target));
  }

  /** The texts of labels or captions. By 2A a hidden one would count, but not in Chromium: `TextFromElements` [object]. */
  #ofLabels(labels: Element[]): string | undefined {
    const counts = (label: Element): boolean =>
      this.#rendering.isShown(label) && !this.#visited.has(label) && !this.#isHiddenOnPurpose(label);
    const text = this.#ofSources(labels, false, counts);
    return isEmptyText(text) ? undefined : text;
  }

  /** A menu or dialog may hide the rest of the page piece by piece. A label that is hidden like its control counts, as that does. */
  #isHiddenOnPurpose(label: Element): boolean {
    if (!matches(label, ARIA_HIDDEN)) return false;
    const { tree } = this.#rendering;
    const aroundControl = tree.closest(this.#control, ARIA_HIDDEN);
    return !aroundControl || (aroundControl !== label && tree.contains(aroundControl, label));
  }

  ofOwnLabels(element: Element): string | undefined {
    return nonBlank(this.#ofLabels(this.#rendering.tree.labelsOf(element)));
  }

  #ofSources(sources: readonly Element[], areReferences: boolean, counts: (source: Element) => boolean): string {
    const outer = this.#reference;
    let text = '';
    for (const source of sources) {
      if (!counts(source)) continue;
      this.#reference = areReferences ? source : undefined;
      text += (text && ' ') + this.#ofElement(new NameTree(source, this.#control, this.#rendering, areReferences).root);
      this.#visited.add(source);
    }
    this.#reference = outer;
    return text;
  }

  /**
   * Step 2E: an element's labels, `alt`, a button's value, an SVG title or a caption.
   * https://w3c.github.io/html-aam/#accname-computation, `NativeTextAlternative` [node]
   */
  ofMarkup(element: Element, tag: string): string | undefined {
    const { tree } = this.#rendering;
    const fromLabels = isLabelable(tag) && this.ofOwnLabels(element);
    if (fromLabels) return fromLabels;
    if (element instanceof HTMLInputElement) {
      if (element.type === 'image') return nonBlank(element.alt) ?? nonBlank(attributeOf(element, 'value'));
      if (!isTextButton(element)) return undefined;
      // Chromium takes a default such as "Submit" from the button's content, so hiding that hides the default.
      return this.#rendering.boxOf(element).hidesContent ? element.value : buttonTextOf(element);
    }
    if (tag === 'img' || tag === 'area') return attributeOf(element, 'alt') ?? undefined;
    if (tag === 'option') return nonBlank(attributeOf(element, 'label'));
    const captionTag = isSvg(element) ? 'title' : CAPTIONS[tag];
    const caption =
      captionTag &&
      tree
        .childrenOf(element)
        .filter(isElement)
        .find((child) => tagOf(child) === captionTag);
    if (!caption) return undefined;
    if (captionTag !== 'title') return this.#ofLabels([caption]);
    return this.#rendering.isSkipped(caption) ? undefined : nonBlank(caption.textContent);
  }

  /** Step 2F, for the control itself. */
  ofContent(): string {
    return this.#ofChildren(new NameTree(this.#control, this.#control, this.#rendering, false).root);
  }

  /**
   * Step 2H descends into everything. Chromium enters a container only under `aria-labelledby`, and a text field only
   * if that is the target itself: `ShouldIncludeContentInTextAlternative` [node], `SupportsNameFromContents` [object].
   */
  #givesContent(node: ElementNode): boolean {
    const { element, tag, role } = node;
    if (CHILDLESS.test(tag)) return false;
    if (isTextField(node)) return element === this.#reference;
    return !!this.#reference || !(isContainer(tag, role) || matches(element, IMPLICIT_CONTAINER));
  }

  /**
   * Step 2F: the texts of the children. A space goes between two that are not on one line, and around one that is
   * stated rather than read from content: `TextFromDescendants`, `ShouldInsertSpaceBetweenObjectsIfNeeded` [node].
   */
  #ofChildren({ children, line }: NameNode): string {
    let text = '';
    let previous: NameNode | undefined;
    let wasStated: boolean | undefined;
    for (const child of children) {
      const part = child.element ? this.#ofChildElement(child as ElementNode) : this.#ofText(child);
      if (!isEmptyText(part)) {
        const isApart = wasStated || child.isStated || !child.line || child.line !== previous?.line;
        if (isApart && !isEmptyText(text)) text += ' ';
        wasStated = child.isStated;
      }
      text += part;
      if (child.text !== LOST_BREAK) previous = child;
    }
    return line ? text : LOST_BREAK + text + LOST_BREAK;
  }

  #ofChildElement(node: ElementNode): string {
    if (node.isPresentational) return this.#ofChildren(node);
    if (standsApart(node)) node.line = undefined;
    if (node.tag === 'br') return ' ';
    return this.#reference || !this.#visited.has(node.element) ? this.#ofElement(node) : '';
  }

  /** Step 2G: a text node, or generated content. https://w3c.github.io/accname/#comp_text_node */
  #ofText(node: NameNode): string {
    const { textNode, text } = node;
    if (!textNode) return text ?? this.#ofChildren(node);
    if (!this.#reference && this.#visited.has(textNode)) return '';
    this.#visited.add(textNode);
    return text ?? '';
  }

  /** A combo box's content as its value, which is read as if no `aria-labelledby` had led to it. */
  #ofChildrenAsValue(node: NameNode): string {
    const outer = this.#reference;
    this.#reference = undefined;
    const text = this.#ofChildren(node);
    this.#reference = outer;
    return text;
  }

  /** Step 2I, to which HTML adds the placeholder. */
  #lastResortOf(node: ElementNode, value: string | undefined): string | undefined {
    const { element, tag, role } = node;
    // Chromium takes no title from an element that cannot be named, except under `aria-labelledby`: `IsNameProhibited` [object].
    if (!this.#reference && !role && NAMELESS_TAGS.test(tag)) return undefined;
    const hint = nonBlank(attributeOf(element, 'title')) ?? (placeholderOf(element) || undefined);
    // Chromium was seen to put what is typed after the hint, but before it in a field that has a <label>.
    const typed = this.#showsTypedText(node) ? value : undefined;
    return typed && this.#rendering.tree.labelsOf(element).length > 0 ? typed : (hint ?? typed);
  }

  /** A text field that `aria-labelledby` points to again has no value to give. But what is typed in it is also its content. */
  #showsTypedText(node: ElementNode): boolean {
    const { element, role, isShown, isAriaHidden, isInert } = node;
    if (!isTextField(node) || element !== this.#reference || this.#rendering.boxOf(element).hidesContent) return false;
    return isShown && !isAriaHidden ? !isInert : role === 'textbox';
  }
}
