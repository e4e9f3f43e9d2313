import { nonBlank } from '../../model/text';
import type { FlatTree } from './flat-tree';
import { attributeOf, propertyOf, referenceAttributeOf, tagOf, targetsOf } from './nodes';

/** Setting `ariaLabelledByElements` leaves an empty attribute, so those controls match too. */
export const ARIA_NAMED = '[aria-label],[aria-labelledby],[aria-labeledby]';

function listedBy(element: Element, tree: FlatTree, tag: string): readonly Element[] {
  const attribute = referenceAttributeOf(element);
  if (!attribute) return tree.internalsOf(element, tag)?.references ?? [];
  if (attributeOf(element, attribute)) return targetsOf(element, attribute);
  return propertyOf(element, 'ariaLabelledByElements') ?? [];
}

/** What `aria-labelledby` points to, whether that is set by attribute, by property or through `ElementInternals`. */
export function referencesOf(element: Element, tree: FlatTree, tag = tagOf(element)): readonly Element[] {
  return listedBy(element, tree, tag).flatMap((listed) => tree.referenceTargetOf(listed) ?? []);
}

/** Its `aria-label`, by attribute or through `ElementInternals`, unless that is blank. */
export function ariaLabelOf(element: Element, tree: FlatTree, tag = tagOf(element)): string | undefined {
  return nonBlank(attributeOf(element, 'aria-label') ?? tree.internalsOf(element, tag)?.ariaLabel);
}

/** No selector finds such an element. */
export function isNamedByInternals(element: Element, tree: FlatTree, tag: string): boolean {
  const internals = tree.internalsOf(element, tag);
  return !!internals && (!!internals.ariaLabel || internals.references.length > 0);
}

/** Chromium takes any value for true, other than these three. */
export const ARIA_HIDDEN = '[aria-hidden]:not([aria-hidden=""],[aria-hidden=false i],[aria-hidden=undefined i])';
