import { attributeOf, matches, tagOf } from '../dom/nodes';
import { controlRoleOf } from '../dom/roles';
import { visibleLabelsOf, type Label, type Labelled } from '../label/label';
import { ariaNameOf, type Name } from '../name/name';
import { referencesOf } from '../name/text-alternative';
import type { Rendering } from '../visibility/rendering';

export interface Control extends Labelled {
  name: Name;
  labels: Label[];
}

const CAN_BE_DISABLED = /^(button|input|select|textarea|option|fieldset)$|-/;

function isDisabled(element: Element, tag: string, rendering: Rendering): boolean {
  return (
    (CAN_BE_DISABLED.test(tag) && matches(element, ':disabled')) ||
    !!rendering.tree.closest(element, '[aria-disabled="true" i]')
  );
}

/** The element as a control that is neither hidden nor disabled, however it is named. */
export function readOperable(element: Element, rendering: Rendering, assumedRole?: string): Labelled | undefined {
  const tag = tagOf(element);
  const role = assumedRole ?? controlRoleOf(element, tag);
  if (!role || !rendering.isShown(element) || isDisabled(element, tag, rendering)) return undefined;
  return { element, tag, role, references: referencesOf(element, tag) };
}

/** The element as a control in the rule's scope: operable, named by ARIA, and with a visible label. */
export function readControl(element: Element, rendering: Rendering, assumedRole?: string): Control | undefined {
  const operable = readOperable(element, rendering, assumedRole);
  if (!operable) return undefined;
  const { tag, role, references } = operable;
  const name = ariaNameOf(element, tag, references, rendering);
  if (!name) return undefined;
  const labels = visibleLabelsOf(operable, rendering);
  return labels.length > 0 ? { element, tag, role, references, name, labels } : undefined;
}

export function languageOf(element: Element, rendering: Rendering): string {
  const owner = rendering.tree.closest(element, '[lang]');
  return (owner ? attributeOf(owner, 'lang') : attributeOf(document.documentElement, 'xml:lang')) ?? '';
}
