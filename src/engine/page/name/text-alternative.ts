import { nonBlank } from '../../model/text';
import { ariaLabelOf, referencesOf } from '../dom/aria-naming';
import { attributeOf, isElement, isSvg, matches, tagOf } from '../dom/nodes';
import { isContainer, isTextButton } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';
import { buttonTextOf, embeddedValueOf } from './field-value';
import { ARIA_HIDDEN, CHILDLESS, NameTree, type ElementNode, type NameNode } from './name-tree';
import { isEmptyText, LOST_BREAK } from './spacing';

/** These start a new word even when they are inline and give no text. */
const WIDGET_ROLES = /^(button|radio|switch|tab|slider|spinbutton|menu.*|(check|list|text|search)box)$/;
const NAMELESS_TAGS = /^(span|div|p|a|b|i|u|s|em|strong|small|code|sub|sup|ins|del|mark|time)$/;
const TEXT_ROLES = /^(text|search|spin)/;
const CAPTIONS: Record<string, string> = { fieldset: 'legend', table: 'caption' };

/** One computation of a control's name. Where the specification leaves room, it does as Chromium does. */
export class NameWalk {
  readonly #rendering: Rendering;
  readonly #control: Element;
  /** Leaves out the control's own `aria-label`. */
  readonly #dropsLabel: boolean;
  /** Only `aria-labelledby` reads these again, and then not for their value. */
  readonly #visited = new Set<Node>();
  /** The `aria-labelledby` target that is being read, within which no other is followed. */
  #reference: Element | undefined;

  constructor(control: Element, rendering: Rendering, dropsLabel = false) {
    this.#rendering = rendering;
    this.#control = control;
    this.#dropsLabel = dropsLabel;
    this.#visited.add(control);
  }

  /** The text of elements that a name is taken from: `aria-labelledby` targets, or else labels and captions. */
  ofSources(sources: readonly Element[], areReferences = true): string {
    const rendering = this.#rendering;
    const outer = this.#reference;
    let text = '';
    for (const source of sources) {
      const isShown = rendering.isShown(source);
      const counts = areReferences
        ? isShown || !rendering.isSkipped(source)
        : isShown && !this.#visited.has(source) && !matches(source, ARIA_HIDDEN);
      if (!counts) continue;
      this.#reference = areReferences ? source : undefined;
      text += (text && ' ') + this.#ofElement(new NameTree(source, this.#control, rendering, areReferences).root);
      this.#visited.add(source);
    }
    this.#reference = outer;
    return text;
  }

  /** What the host language names an element by: its labels, `alt`, a button's value, an SVG title or a caption. */
  ofHostLanguage(element: Element, tag: string): string | undefined {
    const { tree } = this.#rendering;
    const fromLabels =
      /^(button|input|select|textarea)$|-/.test(tag) && nonBlank(this.#ofLabels(tree.labelsOf(element)));
    if (fromLabels) return fromLabels;
    if (element instanceof HTMLInputElement) {
      if (element.type === 'image') return nonBlank(element.alt) ?? nonBlank(attributeOf(element, 'value'));
      if (!isTextButton(element)) return undefined;
      // A default such as "Submit" counts as the button's content.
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

  ofContent(): string {
    return this.#ofChildren(new NameTree(this.#control, this.#control, this.#rendering, false).root);
  }

  #ofLabels(labels: Element[]): string | undefined {
    const text = this.ofSources(labels, false);
    return isEmptyText(text) ? undefined : text;
  }

  #ofChildren({ children, line }: NameNode): string {
    let text = '';
    let previous: NameNode | undefined;
    let wasStated: boolean | undefined;
    for (const child of children) {
      const part = child.element ? this.#ofChild(child as ElementNode) : this.#ofText(child);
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

  #ofText(node: NameNode): string {
    const { textNode, text } = node;
    if (!textNode) return text ?? this.#ofChildren(node);
    if (!this.#reference && this.#visited.has(textNode)) return '';
    this.#visited.add(textNode);
    return text ?? '';
  }

  #ofChild(node: ElementNode): string {
    if (node.isDecoration) return this.#ofChildren(node);
    if (
      WIDGET_ROLES.test(node.role) ||
      /^(wbr|select)$/.test(node.tag) ||
      (node.role === 'combobox' && matches(node.element, '[tabindex]'))
    )
      node.line = undefined;
    if (node.tag === 'br') return ' ';
    return this.#reference || !this.#visited.has(node.element) ? this.#ofElement(node) : '';
  }

  /** The computation's step for one element, in the specification's order. */
  #ofElement(node: ElementNode): string {
    const { element, tag, role } = node;
    const isNew = !this.#visited.has(element);
    const reference = this.#reference;
    const value = embeddedValueOf(node, this.#rendering, this.#visited, () => this.#valueFromContent(node));
    node.isStated = true;
    if (isNew && value !== undefined) return value;
    this.#visited.add(element);
    const stated =
      (reference || !isNew ? undefined : nonBlank(this.ofSources(referencesOf(element, this.#rendering.tree, tag)))) ??
      (element === this.#control && this.#dropsLabel ? undefined : ariaLabelOf(element, this.#rendering.tree, tag)) ??
      (tag === 'fieldset' && !node.isWanted && node.isAriaHidden ? undefined : this.ofHostLanguage(element, tag));
    if (stated || (stated === '' && tag === 'img')) return stated;

    const isText = TEXT_ROLES.test(role) && (tag === 'input' || role !== 'spinbutton');
    const isMute = isText
      ? element !== reference
      : !reference &&
        (isContainer(tag, role) || matches(element, 'table:has(>caption),:is(div,span)[popover]:not([role])'));
    const content = isMute || CHILDLESS.test(tag) ? '' : this.#ofChildren(node);
    if (!isEmptyText(content)) {
      node.isStated = false;
      return content;
    }
    // A generic element cannot be named, so its title counts only under `aria-labelledby`.
    if (!reference && !role && NAMELESS_TAGS.test(tag)) return content;
    const hint = nonBlank(attributeOf(element, 'title')) ?? (attributeOf(element, 'placeholder') || undefined);
    const showsValue =
      isText &&
      !isMute &&
      !this.#rendering.boxOf(element).hidesContent &&
      (node.isShown && !node.isAriaHidden ? !node.isInert : role === 'textbox');
    const typed = showsValue ? value : undefined;
    return (typed && this.#rendering.tree.labelsOf(element).length > 0 ? typed : hint) ?? typed ?? content;
  }

  #valueFromContent(node: NameNode): string {
    const outer = this.#reference;
    this.#reference = undefined;
    const text = this.#ofChildren(node);
    this.#reference = outer;
    return text;
  }
}
