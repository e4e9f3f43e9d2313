import { ARIA_NAMED } from '../dom/aria-naming';
import { attributeOf, matches, rootOf } from '../dom/nodes';
import type { Rendering } from '../visibility/rendering';
import type { ElementNode } from './name-node';
import type { Flow } from './spacing';

// Which nodes Chromium keeps in its accessibility tree. That decides which texts count, and where spaces fall.
// The specification has none of this. Each function names the one in Chromium that it follows, as far as names need.
// [node] https://github.com/chromium/chromium/blob/81d6dab00ee5a641c3a3e97b5b20bae3911a6e1e/third_party/blink/renderer/modules/accessibility/ax_node_object.cc
// [object] https://github.com/chromium/chromium/blob/d99ab976e1b4d7fcacae1fa6e8478c0a7be9ecbc/third_party/blink/renderer/modules/accessibility/ax_object.cc

/** Kept even when they are hidden or presentational. */
const ALWAYS_KEPT = /^(label|rt|table|tbody|tr|td|th)$/;
/** Elements that mean nothing by themselves. */
const PLAIN_TAGS = /^(span|div|a|b|i|u|small|cite|kbd|bdi|font|picture|g|img|svg)$|-/;
const NAMED_OR_FOCUSABLE = `${ARIA_NAMED},[tabindex]`;
const MEANS_SOMETHING = `${NAMED_OR_FOCUSABLE},[title]:not([title=""]),[aria-hidden],img,svg:has(*),g:has(>title,>desc)`;

const isHidden = (node: ElementNode): boolean => !node.isShown || node.isAriaHidden;

/** `role="none"` or an empty `alt`, which a name or focus overrides: `DetermineAriaRole` [object]. */
export function isPresentational(element: Element, tag: string, role: string): boolean {
  const isMarked = role
    ? role === 'none' || role === 'presentation'
    : tag === 'img' && matches(element, '[alt=""]:not([title])');
  return isMarked && !matches(element, NAMED_OR_FOCUSABLE);
}

/** Has the role group, which Chromium also gives to a popover: `NativeRoleIgnoringAria`, `RoleFromLayoutObjectOrNode` [node]. */
function isGroup(node: ElementNode): boolean {
  const { element, tag, role } = node;
  if (role) return role === 'group';
  return (
    tag === 'fieldset' ||
    tag === 'g' ||
    (isHidden(node) && node.isRendered && matches(element, ':is(div,span)[popover]'))
  );
}

/**
 * Labels and `aria-labelledby` targets are, and so is what they contain, except inside a group. In a control that is
 * read for its own content (`isControl`), it also ends at what is hidden: `ComputeIsUsedForLabelOrDescription` [object].
 */
export function isUsedForName(
  node: ElementNode,
  parent: ElementNode,
  root: ElementNode,
  isControl: boolean,
  { tree }: Rendering,
): boolean {
  const { element, tag } = node;
  return (
    (parent.isUsedForName && !isGroup(node) && !(isHidden(node) && isControl)) ||
    tag === 'label' ||
    (tag === 'summary' && node.isShown) ||
    !!tree.referrerOf(element, 'aria-labelledby', root.element)
  );
}

/**
 * It has a role or attribute that means something, or starts a paragraph, or a link could point to its id:
 * `ShouldIncludeBasedOnSemantics`, `IsLineBreakingObject`, `IsPotentialInPageLinkTarget` [node].
 */
function isOfInterest({ element, tag, role, children }: ElementNode, flow: Flow, rendering: Rendering): boolean {
  if (role || !PLAIN_TAGS.test(tag) || (flow !== 'inline' && rendering.isBlockLevel(element))) return true;
  if (flow === 'atomic' && children.length > 0) return true;
  return matches(element, MEANS_SOMETHING) || (matches(element, '[id]:not(svg,svg *)') && rootOf(element) === document);
}

/** Either exposed, as by `ComputeIsIgnored` [node], or kept all the same, as by `ComputeIsIgnoredButIncludedInTree` [object]. */
export function isKept(node: ElementNode, parent: ElementNode, flow: Flow, rendering: Rendering): boolean {
  const { element, tag } = node;
  return (
    (node.isUsedForName && (isHidden(node) || flow === 'none')) ||
    (!isHidden(node) && !node.isInert && !node.isPresentational && isOfInterest(node, flow, rendering)) ||
    (parent.tag === 'label' && tag !== 'span') ||
    ALWAYS_KEPT.test(tag) ||
    attributeOf(element, 'lang') !== null
  );
}

/** The same for the texts directly in an element. */
export function keepsText(parent: ElementNode): boolean {
  return (isHidden(parent) ? parent.isUsedForName : !parent.isInert) || parent.tag === 'label' || parent.tag === 'rt';
}
