import { ARIA_NAMED } from '../dom/aria-naming';
import { attributeOf, matches, rootOf } from '../dom/nodes';
import type { Rendering } from '../visibility/rendering';
import type { ElementNode } from './name-tree';
import type { Flow } from './spacing';

// Which nodes Chromium keeps in its accessibility tree. That decides which texts count, and where spaces fall.

const ALWAYS_KEPT = /^(label|rt|table|tbody|tr|td|th)$/;
/** Elements that mean nothing by themselves. */
const PLAIN_TAGS = /^(span|div|a|b|i|u|small|cite|kbd|bdi|font|picture|g|img|svg)$|-/;
const NAMED_OR_FOCUSABLE = `${ARIA_NAMED},[tabindex]`;
const MEANS_SOMETHING = `${NAMED_OR_FOCUSABLE},[title]:not([title=""]),[aria-hidden],img,svg:has(*),g:has(>title,>desc)`;

const isHidden = (node: ElementNode): boolean => !node.isShown || node.isAriaHidden;

export function isDecoration(element: Element, tag: string, role: string): boolean {
  const isMarked = role
    ? role === 'none' || role === 'presentation'
    : tag === 'img' && matches(element, '[alt=""]:not([title])');
  return isMarked && !matches(element, NAMED_OR_FOCUSABLE);
}

function isGroup(node: ElementNode): boolean {
  const { element, tag, role } = node;
  if (role) return role === 'group';
  return (
    tag === 'fieldset' ||
    tag === 'g' ||
    (isHidden(node) && node.isRendered && matches(element, ':is(div,span)[popover]'))
  );
}

/** Whether Chromium expects it in a name. `isControl`: the root is the control, read for its own content. */
export function isWanted(
  node: ElementNode,
  parent: ElementNode,
  root: ElementNode,
  isControl: boolean,
  { tree }: Rendering,
): boolean {
  const { element, tag } = node;
  return (
    (parent.isWanted && !isGroup(node) && !(isHidden(node) && isControl)) ||
    tag === 'label' ||
    (tag === 'summary' && node.isShown) ||
    !!tree.referrerOf(element, 'aria-labelledby', root.element)
  );
}

function isOfInterest({ element, tag, role, children }: ElementNode, flow: Flow, rendering: Rendering): boolean {
  if (role || !PLAIN_TAGS.test(tag) || (flow !== 'inline' && rendering.isBlockLevel(element))) return true;
  if (flow === 'atomic' && children.length > 0) return true;
  return matches(element, MEANS_SOMETHING) || (matches(element, '[id]:not(svg,svg *)') && rootOf(element) === document);
}

export function isKept(node: ElementNode, parent: ElementNode, flow: Flow, rendering: Rendering): boolean {
  const { element, tag } = node;
  return (
    (node.isWanted && (isHidden(node) || flow === 'none')) ||
    (!isHidden(node) && !node.isInert && !node.isDecoration && isOfInterest(node, flow, rendering)) ||
    (parent.tag === 'label' && tag !== 'span') ||
    ALWAYS_KEPT.test(tag) ||
    attributeOf(element, 'lang') !== null
  );
}

export function keepsText(parent: ElementNode): boolean {
  return (isHidden(parent) ? parent.isWanted : !parent.isInert) || parent.tag === 'label' || parent.tag === 'rt';
}
