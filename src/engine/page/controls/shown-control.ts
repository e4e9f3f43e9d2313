import { referencesOf } from '../dom/aria-naming';
import type { FlatTree } from '../dom/flat-tree';
import { matches, tagOf } from '../dom/nodes';
import { controlRoleOf, dropDownOf, type Control } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';

const CAN_BE_DISABLED = /^(button|input|select|textarea|option|fieldset)$|-/;

export function isDisabled({ element, tag }: Control, tree: FlatTree): boolean {
  const select = tag === 'option' && tree.closest(element, 'select');
  return (
    (CAN_BE_DISABLED.test(tag) && matches(element, ':disabled')) ||
    (!!select && matches(select, ':disabled')) ||
    !!tree.closest(element, '[aria-disabled="true" i]')
  );
}

function isShown(element: Element, tag: string, rendering: Rendering): boolean {
  const dropDown = dropDownOf(element, tag);
  if (!dropDown) return rendering.isShown(element);
  const group = rendering.tree.closest(element, 'optgroup') ?? element;
  return rendering.isShown(dropDown) && [element, group].every((part) => rendering.displayOf(part) !== 'none');
}

/** The element as a control that is not hidden, however it is named and whether or not it is disabled. */
export function shownControlOf(element: Element, rendering: Rendering, assumedRole?: string): Control | undefined {
  const { tree } = rendering;
  const tag = tagOf(element);
  const role = assumedRole ?? controlRoleOf(element, tree, tag);
  if (!role || !isShown(element, tag, rendering)) return undefined;
  return { element, tag, role, references: referencesOf(element, tree, tag) };
}
