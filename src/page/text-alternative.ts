import {
  attributeOf,
  checkVisibility,
  isElement,
  isText,
  matches,
  parentNodeOf,
  propertyOf,
  rootOf,
  tagOf,
} from './dom';
import { embeddedValueOf } from './field-value';
import { generatedContentOf } from './generated-content';
import { readInternals } from './internals';
import type { Layout } from './layout';
import { apart, blockBreakOf, EARNS_NODE, spaced } from './name-spacing';
import { authorRoleOf, nativeControlRoleOf } from './roles';
import { isCustomTag } from './shadow-roots';

const ARIA_HIDDEN = '[aria-hidden="true" i]';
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

/** What only the names that a control would have with other markup need. */
interface Variant {
  /** Leaves out the control's own `aria-label`. */
  dropsLabel?: boolean;
  /** Whether a descendant keeps its content to itself, which none does under `aria-labelledby`. */
  isMute?: (element: Element) => boolean;
}

/** One computation of a control's name. Where the specification leaves room, it does as Chromium does. */
export class NameWalk {
  readonly #layout: Layout;
  readonly #control: Element;
  readonly #variant: Variant;
  /** The elements being visited, against cycles. */
  readonly #open = new Set<Element>();
  /** Sources, drop-downs, labels and legends that have been read. Each stands in for a value or a name only once. */
  readonly #visited = new Set<Element>();
  /** `aria-labelledby` is followed only once. */
  #isInReference = false;
  /** The source that is being read is hidden, so that what is hidden in it counts. */
  #includesHidden = false;
  /** The source is inert, which silences all that it shows. */
  #isInert = false;

  constructor(control: Element, layout: Layout, variant: Variant = {}) {
    this.#layout = layout;
    this.#control = control;
    this.#variant = variant;
    this.#visited.add(control);
  }

  /** The text of elements that a name is taken from: `aria-labelledby` targets, or else `<label>`s. */
  ofSources(sources: readonly Element[], areReferences = true): string {
    const layout = this.#layout;
    const outer = [this.#isInReference, this.#includesHidden, this.#isInert] as const;
    this.#isInReference ||= areReferences;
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
    const labels = /^(button|input|select|textarea)$|-/.test(tag) ? tree.labelsOf(element) : [];
    const fromLabels =
      labels.length > 0 &&
      nonBlank(
        this.ofSources(
          labels.filter((label) => !this.#visited.has(label)),
          false,
        ),
      );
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
    return caption
      ? nonBlank(
          isSvg
            ? caption.textContent
            : this.#layout.isShown(element) && !this.#visited.has(caption)
              ? this.#ofChild(caption)
              : '',
        )
      : undefined;
  }

  ofContent(element: Element): string {
    const layout = this.#layout;
    const isBoxless = this.#includesHidden && !checkVisibility(element) && !layout.isShown(element);
    const showsText = isBoxless || !layout.skipsContent(element);
    const isSilent = this.#isInert && layout.displayOf(element) !== 'contents';
    let text = '';
    for (const child of layout.tree.childrenOf(element)) {
      if (isElement(child)) text += this.#ofChild(child);
      else if (showsText && isText(child)) {
        // Chromium knows neither that text at the top of a shadow root is inert nor that it is wanted though hidden.
        const isLost = (isBoxless || isSilent) && parentNodeOf(child) instanceof ShadowRoot ? isBoxless : isSilent;
        if (!isLost) text += isBoxless ? ` ${child.data} ` : child.data;
      }
    }
    if (!showsText || this.#includesHidden || this.#isInert || element instanceof SVGElement) return text;
    return generatedContentOf(element, '::before', text) + text + generatedContentOf(element, '::after', text);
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
    const isShown = layout.isShown(element) || tag === 'desc';
    if (!isShown && layout.isSkipped(element)) return '';
    if (this.#isInert)
      return isShown && !matches(element, ARIA_HIDDEN) ? ` ${this.ofContent(element)} ` : this.ofSources([element]);
    if (this.#includesHidden ? matches(element, GROUP) : !isShown || matches(element, UNEXPOSED))
      return blockBreakOf(element, layout);
    const text = /^w?br$/.test(tag) ? ' ' : this.#visit(element, tag, false);
    return isShown || checkVisibility(element) ? text : ` ${text} `;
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
    if (isSource || /^(select|label|legend)$/.test(tag)) this.#visited.add(element);
    const role = authorRoleOf(element, tag) ?? nativeControlRoleOf(element, tag) ?? '';
    const isField = /^(input|select|textarea)$/.test(tag);
    const isDecoration = !isSource && /^(none|presentation)$/.test(role);
    let value = isControl ? undefined : embeddedValueOf(element, role);
    // Hidden, these two have no value in the accessibility tree.
    if ((role === 'listbox' || tag === 'progress') && !layout.isShown(element)) value &&= '';
    const stated =
      (isNew ? (isField ? nonBlank(value) : value) : undefined) ??
      (this.#isInReference ? undefined : nonBlank(this.ofSources(referencesOf(element)))) ??
      (isControl && this.#variant.dropsLabel ? undefined : ariaLabelOf(element, tag)) ??
      (isDecoration ? undefined : this.ofHostLanguage(element, tag));
    if (stated === '' && tag === 'img' && !matches(element, EARNS_NODE)) return '';

    const content =
      stated !== undefined || isField || tag === 'img' || (!this.#isInReference && this.#variant.isMute?.(element))
        ? ''
        : this.ofContent(element);
    const text =
      stated ??
      (nonBlank(content) || isDecoration
        ? undefined
        : (nonBlank(attributeOf(element, 'title')) ?? nonBlank(attributeOf(element, 'placeholder')))) ??
      (isField && TEXT_ROLES.test(role) ? value : undefined);
    if (isSource) return text ?? content;
    return text !== undefined || isField || WIDGET_ROLES.test(role) || (tag === 'img' && !isDecoration)
      ? apart(text ?? content, blockBreakOf(element, layout))
      : spaced(content, element, tag, layout, this.#includesHidden);
  }
}
