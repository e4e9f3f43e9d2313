import { attributeOf, isElement, isText, matches, parentNodeOf, propertyOf, rootOf, tagOf } from './dom';
import { embeddedValueOf } from './field-value';
import { generatedContentOf } from './generated-content';
import { readInternals } from './internals';
import type { Layout } from './layout';
import { apart, blockBreakOf, EARNS_NODE, PLAIN_TAGS, spaced } from './name-spacing';
import { authorRoleOf, isContainer, nativeControlRoleOf } from './roles';
import { isCustomTag } from './shadow-roots';

const ARIA_HIDDEN = '[aria-hidden=true i]';
const UNEXPOSED = `${ARIA_HIDDEN},[inert]`;
const GROUP = 'g,fieldset,[role=group]';
const NEVER_NAMED = /^(script|style|noscript|template|title|rp|datalist)$/;
/** These start a new word even when they are inline and give no text. */
const WIDGET_ROLES = /^(button|checkbox|radio|switch|tab|listbox)$/;
const TEXT_ROLES = /^(text|search|spin)/;
const CAPTIONS: Record<string, string> = { fieldset: 'legend', table: 'caption' };
const DEFAULT_VALUES: Record<string, string> = { submit: 'Submit', reset: 'Reset' };

const nonBlank = (text: string | null | undefined): string | undefined => (text?.trim() ? text : undefined);

export function referencesOf(element: Element): readonly Element[] {
  const ids = attributeOf(element, 'aria-labelledby');
  if (ids === null) return [];
  if (ids === '') return propertyOf(element, 'ariaLabelledByElements') ?? [];
  const root = rootOf(element);
  return ids
    .split(/[ \t\n\f\r]+/)
    .map((id) => root.getElementById(id))
    .filter((target) => target !== null);
}

export function ariaLabelOf(element: Element, tag = tagOf(element)): string | undefined {
  return nonBlank(attributeOf(element, 'aria-label') ?? (isCustomTag(tag) ? readInternals(element)?.ariaLabel : null));
}

/** One computation of a control's name. Where the specification leaves room, it does as Chromium does. */
export class NameWalk {
  readonly #layout: Layout;
  readonly #control: Element;
  /** Leaves out the control's own `aria-label`. */
  readonly #dropsLabel: boolean;
  /** The elements being visited, against cycles. */
  readonly #open = new Set<Element>();
  /** Sources, drop-downs, labels and legends that have been read. Each stands in for a value or a name only once. */
  readonly #visited = new Set<Element>();
  /** ARIA combo boxes and list boxes that have given their choice, which they do only once. */
  readonly #choices = new Set<Element>();
  /** `aria-labelledby` is followed only once. */
  #isInReference = false;
  /** The source that is being read is hidden, so that what is hidden in it counts. */
  #includesHidden = false;
  /** The source is inert, which silences all that it shows. */
  #isInert = false;

  constructor(control: Element, layout: Layout, dropsLabel = false) {
    this.#layout = layout;
    this.#control = control;
    this.#dropsLabel = dropsLabel;
    this.#visited.add(control);
  }

  /** The text of elements that a name is taken from: `aria-labelledby` targets, or else labels and captions. */
  ofSources(sources: readonly Element[], areReferences = true): string {
    const layout = this.#layout;
    const outer = [this.#isInReference, this.#includesHidden, this.#isInert] as const;
    this.#isInReference = areReferences;
    const texts = sources.map((source) => {
      const isShown = layout.isShown(source);
      const isUnexposed = this.#isUnder(source, UNEXPOSED);
      this.#includesHidden = !isShown || (isUnexposed && this.#isUnder(source, ARIA_HIDDEN));
      this.#isInert = isUnexposed && !this.#includesHidden;
      return isShown || !layout.isSkipped(source) ? this.#visit(source, tagOf(source), true) : '';
    });
    [this.#isInReference, this.#includesHidden, this.#isInert] = outer;
    return texts.join(' ');
  }

  /** What the host language names an element by: its labels, `alt`, a button's value, an SVG title or a caption. */
  ofHostLanguage(element: Element, tag: string): string | undefined {
    const { tree } = this.#layout;
    const fromLabels = /^(button|input|select|textarea)$|-/.test(tag) && this.#ofLabels(tree.labelsOf(element));
    if (fromLabels) return fromLabels;
    if (element instanceof HTMLInputElement) {
      const value = attributeOf(element, 'value');
      if (element.type === 'image') return nonBlank(element.alt) ?? nonBlank(value);
      return /^(submit|reset|button)$/.test(element.type) ? nonBlank(value ?? DEFAULT_VALUES[element.type]) : undefined;
    }
    if (tag === 'img' || tag === 'area') return attributeOf(element, 'alt') ?? undefined;
    if (tag === 'option') return nonBlank(attributeOf(element, 'label'));
    const isSvg = element instanceof SVGElement;
    const captionTag = isSvg ? 'title' : CAPTIONS[tag];
    const caption =
      captionTag &&
      tree
        .childrenOf(element)
        .filter(isElement)
        .find((child) => tagOf(child) === captionTag);
    if (!caption) return undefined;
    if (isSvg) return nonBlank(caption.textContent);
    return this.#layout.isShown(caption) && !matches(caption, UNEXPOSED) ? this.#ofLabels([caption]) : undefined;
  }

  ofContent(element: Element): string {
    const layout = this.#layout;
    const isBoxless = this.#includesHidden && !layout.isRendered(element);
    const showsText = isBoxless || !layout.skipsContent(element);
    const isDetails = element instanceof HTMLDetailsElement;
    // The browser gives a <details> without a summary one of its own.
    let text = isDetails && !this.#isInert && !matches(element, ':has(>summary)') ? apart('Details') : '';
    for (const child of layout.tree.childrenOf(element)) {
      if (isElement(child)) text += this.#ofChild(child);
      else if (showsText && isText(child)) {
        // Chromium knows neither that text at the edge of a shadow tree is inert nor that a root's own is wanted though hidden.
        const isLost = isBoxless
          ? parentNodeOf(child) instanceof ShadowRoot
          : this.#isInert && parentNodeOf(child) === element;
        if (!isLost) text += isBoxless ? apart(child.data) : child.data;
      }
    }
    if (!(showsText || isDetails) || isBoxless || element instanceof SVGElement) return text;
    const isHidden = this.#includesHidden || this.#isInert;
    return (
      generatedContentOf(element, '::before', text, isHidden) +
      text +
      generatedContentOf(element, '::after', text, isHidden)
    );
  }

  #ofLabels(labels: Element[]): string | undefined {
    const unread = labels.filter((label) => !this.#visited.has(label));
    return nonBlank(this.ofSources(unread, false));
  }

  /** What also lies around the control is ignored: the name is the one it would have if it were exposed. */
  #isUnder(element: Element, selector: string): boolean {
    const { tree } = this.#layout;
    const ancestor = tree.closest(element, selector);
    return !!ancestor && !tree.contains(ancestor, this.#control);
  }

  #ofChild(element: Element): string {
    const layout = this.#layout;
    const tag = tagOf(element);
    // A control inside its own <label> adds nothing to it.
    if (NEVER_NAMED.test(tag) || this.#open.has(element) || (element === this.#control && !this.#isInReference))
      return '';
    const isShown = tag === 'desc' ? this.#isInReference : layout.isShown(element);
    if (!isShown && layout.isSkipped(element)) return '';
    if (this.#isInert)
      return isShown && !matches(element, ARIA_HIDDEN) ? ` ${this.ofContent(element)} ` : this.ofSources([element]);
    if (this.#includesHidden ? matches(element, GROUP) : !isShown || matches(element, UNEXPOSED))
      return blockBreakOf(element, layout);
    const text = /^w?br$/.test(tag) ? ' ' : this.#visit(element, tag, false);
    return isShown || layout.isRendered(element) ? text : apart(text);
  }

  #visit(element: Element, tag: string, isSource: boolean): string {
    const wasOpen = this.#open.has(element);
    this.#open.add(element);
    const text = this.#ofElement(element, tag, isSource);
    if (!wasOpen) this.#open.delete(element);
    return text;
  }

  /** The computation's step for one element, in the specification's order. */
  #ofElement(element: Element, tag: string, isSource: boolean): string {
    const layout = this.#layout;
    const isControl = element === this.#control;
    const isNew = !this.#visited.has(element);
    const role = authorRoleOf(element, tag) ?? nativeControlRoleOf(element, tag) ?? '';
    if (isSource || /^(select|label|legend)$/.test(tag)) this.#visited.add(element);
    const isField = /^(input|select|textarea)$/.test(tag);
    const isDecoration = !isSource && /^(none|presentation)$/.test(role) && !matches(element, '[aria-labelledby]');
    let value = isControl ? undefined : embeddedValueOf(element, role);
    // Hidden, these two have no value in the accessibility tree.
    if (role === 'listbox' ? !layout.isShown(element) : tag === 'progress' && !layout.isRendered(element)) value &&= '';
    if (isNew && !isField && /^(combo|list)box$/.test(role)) {
      if (role === 'combobox') value = this.ofContent(element);
      if (this.#choices.has(element)) value &&= '';
      this.#choices.add(element);
    }
    const stated =
      (isNew ? (isField ? nonBlank(value) : value) : undefined) ??
      (this.#isInReference ? undefined : nonBlank(this.ofSources(referencesOf(element)))) ??
      (isControl && this.#dropsLabel ? undefined : ariaLabelOf(element, tag)) ??
      (isDecoration ? undefined : this.ofHostLanguage(element, tag));
    if (stated === '' && tag === 'img' && !matches(element, EARNS_NODE)) return '';

    const isMute = isField || tag === 'img' || (!this.#isInReference && !isSource && isContainer(tag, role));
    const content = stated !== undefined || isMute ? '' : this.ofContent(element);
    // A generic element cannot be named, so its title counts only under `aria-labelledby`.
    const isNameless = !this.#isInReference && !role && PLAIN_TAGS.test(tag);
    const text =
      stated ??
      (nonBlank(content) || isDecoration || isNameless
        ? undefined
        : (nonBlank(attributeOf(element, 'title')) ?? nonBlank(attributeOf(element, 'placeholder')))) ??
      (isField && isSource && !this.#isInert && (this.#includesHidden ? role === 'textbox' : TEXT_ROLES.test(role))
        ? value
        : undefined);
    if (isSource) return text ?? content;
    return text !== undefined || isField || WIDGET_ROLES.test(role) || (tag === 'img' && !isDecoration)
      ? apart(text ?? content, blockBreakOf(element, layout))
      : spaced(content, element, tag, layout, this.#includesHidden);
  }
}
