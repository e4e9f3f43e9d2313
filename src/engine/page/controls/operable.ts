import { referencesOf } from '../dom/aria-naming';
import type { FlatTree } from '../dom/flat-tree';
import { matches, tagOf } from '../dom/nodes';
import { controlRoleOf, type Control } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';

const CAN_BE_DISABLED = /^(button|input|select|textarea|option|fieldset)$|-/;

function isDisabled(element: Element, tag: string, tree: FlatTree): boolean {
  return (
    (CAN_BE_DISABLED.test(tag) && matches(element, ':disabled')) || !!tree.closest(element, '[aria-disabled="true" i]')
  );
}

/** The element as a control that is neither hidden nor disabled, however it is named. */
export function operableControlOf(element: Element, rendering: Rendering, assumedRole?: string): Control | undefined {
  const { tree } = rendering;
  const tag = tagOf(element);
  const role = assumedRole ?? controlRoleOf(element, tree, tag);
  if (!role || !rendering.isShown(element) || isDisabled(element, tag, tree)) return undefined;
  return { element, tag, role, references: referencesOf(element, tree, tag) };
}
