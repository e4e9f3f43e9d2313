import { attributeOf, childNodesOf, isElement, isText, propertyOf, rootOf, tagOf } from './dom';
import { embeddedValueOf } from './field-value';
import { generatedContentOf } from './generated-content';
import { readInternals } from './internals';
import type { Layout } from './layout';
import { authorRoleOf, nativeControlRoleOf } from './roles';
import { isCustomTag } from './shadow-roots';

/** One walk of the name computation. */
export interface Walk {
  layout: Layout;
  /** The control that is being named. */
  control: Element;
  /** `aria-labelledby` is followed only once. */
  isInReference: boolean;
  /** The walk began at a hidden element, so that what is hidden counts. */
  includesHidden: boolean;
  /** Set to learn what the name would be without the control's own `aria-label`. */
  ignoresOwnAriaLabel?: boolean;
  /** The elements being visited, against cycles. */
  open: Set<Element>;
}

const NEVER_NAMED = new Set(['script', 'style', 'noscript', 'template', 'desc', 'title', 'rt', 'rp', 'datalist']);
const DEFAULT_VALUES: Record<string, string> = { submit: 'Submit', reset: 'Reset' };

const nonBlank = (text: string | null | undefined): string | undefined => (text?.trim() ? text : undefined);
const apart = (text: string): string => ` ${text} `;
const isAriaHidden = (element: Element): boolean => attributeOf(element, 'aria-hidden')?.toLowerCase() === 'true';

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

/** An `aria-hidden` around the control as well is ignored: the name is the one it would have if it were exposed. */
function isHiddenFrom({ layout, control }: Walk, element: Element): boolean {
  const hider = layout.tree.closest(element, '[aria-hidden="true" i]');
  return !layout.isShown(element) || (hider !== undefined && !layout.tree.contains(hider, control));
}

/** The text of elements that a name is taken from: `aria-labelledby` targets or `<label>`s. */
export function textOfSources(sources: readonly Element[], walk: Walk): string {
  return sources
    .map((source) => textAlternativeOf(source, { ...walk, includesHidden: isHiddenFrom(walk, source) }, true))
    .join(' ');
}

/** What the host language names an element by: its labels, `alt`, a button's value, an SVG title or a caption. */
export function hostLanguageTextOf(element: Element, tag: string, walk: Walk): string | undefined {
  const labels = /^(button|input|select|textarea)$|-/.test(tag) ? walk.layout.tree.labelsOf(element) : [];
  const fromLabels =
    labels.length > 0
      ? nonBlank(
          textOfSources(
            labels.filter((label) => !walk.open.has(label)),
            walk,
          ),
        )
      : undefined;
  if (fromLabels) return fromLabels;
  if (element instanceof HTMLInputElement) {
    if (element.type === 'image') return nonBlank(element.alt) ?? nonBlank(attributeOf(element, 'value'));
    return /^(submit|reset|button)$/.test(element.type)
      ? (attributeOf(element, 'value') ?? DEFAULT_VALUES[element.type])
      : undefined;
  }
  if (tag === 'img' || tag === 'area')
    return /^(none|presentation)$/.test(authorRoleOf(element) ?? '') ? '' : (attributeOf(element, 'alt') ?? undefined);
  if (tag === 'option') return nonBlank(attributeOf(element, 'label'));
  const captionTag =
    element instanceof SVGElement ? 'title' : tag === 'fieldset' ? 'legend' : tag === 'table' ? 'caption' : undefined;
  const caption = captionTag && childNodesOf(element).find((child) => isElement(child) && tagOf(child) === captionTag);
  return caption ? nonBlank(caption.textContent) : undefined;
}

export function contentTextOf(element: Element, walk: Walk, showsOwnText = true): string {
  const { layout, includesHidden } = walk;
  let text = '';
  for (const child of layout.tree.childrenOf(element)) {
    if (isElement(child)) text += textAlternativeOf(child, walk, false);
    else if (isText(child) && showsOwnText) text += child.data;
  }
  if (includesHidden && !layout.isShown(element)) return text;
  return generatedContentOf(element, '::before') + text + generatedContentOf(element, '::after');
}

function ownTextOf(element: Element, tag: string, walk: Walk, isSource: boolean): string {
  const { layout, control } = walk;
  const fromReferences = walk.isInReference
    ? undefined
    : nonBlank(textOfSources(referencesOf(element), { ...walk, isInReference: true }));
  const value =
    element === control
      ? undefined
      : embeddedValueOf(element, authorRoleOf(element, tag) ?? nativeControlRoleOf(element, tag));
  const ariaLabel = element === control && walk.ignoresOwnAriaLabel ? undefined : ariaLabelOf(element, tag);
  const stated = fromReferences ?? nonBlank(value) ?? ariaLabel ?? hostLanguageTextOf(element, tag, walk);
  if (stated !== undefined) return stated && apart(stated);

  const isField = value !== undefined || tag === 'select' || tag === 'textarea';
  const content = isField ? '' : contentTextOf(element, walk, walk.includesHidden || !layout.skipsContent(element));
  const tooltip = nonBlank(content)
    ? undefined
    : (nonBlank(attributeOf(element, 'title')) ?? nonBlank(attributeOf(element, 'placeholder')));
  if (tooltip) return apart(tooltip);
  return isSource || /^(inline|contents|ruby)$/.test(layout.displayOf(element)) ? content : apart(content);
}

/** The accessible name computation's step for one element of a walk, in the specification's order. */
function textAlternativeOf(element: Element, walk: Walk, isSource: boolean): string {
  const tag = tagOf(element);
  // A control inside its own <label> adds nothing to it.
  if (!isSource && (NEVER_NAMED.has(tag) || walk.open.has(element))) return '';
  if (!walk.includesHidden && !isSource) {
    if (isAriaHidden(element) || walk.layout.displayOf(element) === 'none') return '';
    // A descendant can make itself visible again.
    if (!walk.layout.isShown(element)) return contentTextOf(element, walk, false);
  }
  if (tag === 'br') return ' ';
  const wasOpen = walk.open.has(element);
  walk.open.add(element);
  const text = ownTextOf(element, tag, walk, isSource);
  if (!wasOpen) walk.open.delete(element);
  return text;
}
