import { nonBlank } from '../../model/text';
import type { FlatTree } from './flat-tree';
import { attributeOf, propertyOf, tagOf, targetsOf } from './nodes';

/** Setting `ariaLabelledByElements` leaves an empty attribute, so those controls match too. */
export const ARIA_NAMED = '[aria-label],[aria-labelledby]';

/** What `aria-labelledby` points to, whether that is set by attribute, by property or through `ElementInternals`. */
export function referencesOf(element: Element, tree: FlatTree, tag = tagOf(element)): readonly Element[] {
  const ids = attributeOf(element, 'aria-labelledby');
  if (ids === null) return tree.internalsOf(element, tag)?.references ?? [];
  return ids ? targetsOf(element, 'aria-labelledby') : (propertyOf(element, 'ariaLabelledByElements') ?? []);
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
