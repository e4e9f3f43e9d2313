import { referencesOf } from '../dom/aria-naming';
import type { FlatTree } from '../dom/flat-tree';
import { matches, tagOf } from '../dom/nodes';
import { controlRoleOf, dropDownOf, type Control } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';

const CAN_BE_DISABLED = /^(button|input|select|textarea|option|fieldset)$|-/;

function isDisabled(element: Element, tag: string, tree: FlatTree): boolean {
  const select = tag === 'option' && tree.closest(element, 'select');
  if (select && matches(select, ':disabled')) return true;
  return (
    (CAN_BE_DISABLED.test(tag) && matches(element, ':disabled')) || !!tree.closest(element, '[aria-disabled="true" i]')
  );
}

function isShown(element: Element, tag: string, rendering: Rendering): boolean {
  const dropDown = dropDownOf(element, tag);
  if (!dropDown) return rendering.isShown(element);
  const group = rendering.tree.closest(element, 'optgroup') ?? element;
  return rendering.isShown(dropDown) && [element, group].every((part) => rendering.displayOf(part) !== 'none');
}

/** The element as a control that is neither hidden nor disabled, however it is named. */
export function operableControlOf(element: Element, rendering: Rendering, assumedRole?: string): Control | undefined {
  const { tree } = rendering;
  const tag = tagOf(element);
  const role = assumedRole ?? controlRoleOf(element, tree, tag);
  if (!role || !isShown(element, tag, rendering) || isDisabled(element, tag, tree)) return undefined;
  return { element, tag, role, references: referencesOf(element, tree, tag) };
}
