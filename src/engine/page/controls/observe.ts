import type { UnscannedReason } from '../../model/report';
import { plainlyHolds } from '../../rule/text/plain-text';
import { matches, tagOf } from '../dom/nodes';
import { isCustomTag } from '../dom/shadow-hosts';
import { visibleLabelsOf, type Label } from '../label/label';
import { ariaNameOf, formsOf } from '../name/name';
import { Rendering } from '../visibility/rendering';
import { isHiddenByEffect } from '../visibility/second-look';
import { isTooLong, type Observation } from './observation';
import { operableControlOf } from './operable';

/** The rule's scope: a control that is neither hidden nor disabled, is named by ARIA, and has a visible label. */
function observeInScope(element: Element, rendering: Rendering, assumedRole?: string): Observation | undefined {
  const control = operableControlOf(element, rendering, assumedRole);
  if (!control) return undefined;
  const name = ariaNameOf(control, rendering);
  if (!name) return undefined;
  const labels = visibleLabelsOf(control, rendering);
  return labels.length > 0 ? { control, name, labels } : undefined;
}

/** A custom element that would be in scope if it had given itself a control's role, where that cannot be asked. */
function mayHideRole(element: Element, rendering: Rendering): boolean {
  const { privileges } = rendering.tree;
  if (!isCustomTag(tagOf(element)) || !matches(element, ':defined:not([role])')) return false;
  if (privileges.seesAllInternals() || privileges.internalsOf(element)) return false;
  return observeInScope(element, rendering, 'button') !== undefined;
}

function mayLack(accessibleName: string, { shown: { text, joints } }: Label): boolean {
  return joints.length > 0 || !plainlyHolds({ visibleLabel: text, accessibleName });
}

/** Before a mismatch is reported, we make sure that the text can really be seen. */
function needsSecondLook({ name, labels }: Observation, rendering: Rendering): boolean {
  return labels.some(
    (label) =>
      formsOf(name).some((form) => mayLack(form, label)) &&
      label.shown.pieces.some(({ parent }) => isHiddenByEffect(parent, rendering)),
  );
}

/** What the rule needs of an element that is in its scope, or the reason why the element had to be left out. */
export function observeForRule(element: Element, rendering: Rendering): Observation | UnscannedReason | undefined {
  const observation = observeInScope(element, rendering);
  if (!observation) return mayHideRole(element, rendering) ? 'CUSTOM_ROLES_UNREADABLE' : undefined;
  if (isTooLong(observation)) return 'TEXT_TOO_LONG';
  if (!needsSecondLook(observation, rendering)) return observation;
  return observeInScope(element, new Rendering(rendering.tree, { isSecondLook: true }));
}
