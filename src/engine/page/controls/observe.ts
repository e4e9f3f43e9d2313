import type { UnscannedReason } from '../../model/report';
import { plainlyHolds } from '../../rule/text/plain-text';
import { matches, tagOf } from '../dom/nodes';
import type { Control } from '../dom/roles';
import { isCustomTag } from '../dom/shadow-hosts';
import { ownWordsOf, visibleLabelsOf, type Label } from '../label/label';
import { ariaNameOf, formsOf } from '../name/name';
import { Rendering } from '../visibility/rendering';
import { isHiddenByEffect } from '../visibility/second-look';
import { isTooLong, type Observation } from './observation';
import { isDisabled, shownControlOf } from './shown-control';

/** A control that is named by ARIA and has a visible label. */
function observeNamed(control: Control, rendering: Rendering): Observation | undefined {
  const name = ariaNameOf(control, rendering);
  if (!name) return undefined;
  const labels = visibleLabelsOf(control, rendering);
  if (labels.length === 0) return undefined;
  return {
    control,
    name,
    labels,
    ownWords: labels[0]?.source === 'label' ? ownWordsOf(control, rendering) : undefined,
  };
}

function operableControlOf(element: Element, rendering: Rendering, assumedRole?: string): Control | undefined {
  const control = shownControlOf(element, rendering, assumedRole);
  return control && !isDisabled(control, rendering.tree) ? control : undefined;
}

/** A custom element that would be in scope if it had given itself a control's role, where that cannot be asked. */
function mayHideRole(element: Element, rendering: Rendering): boolean {
  const { privileges } = rendering.tree;
  if (!isCustomTag(tagOf(element)) || !matches(element, ':defined:not([role])')) return false;
  if (privileges.seesAllInternals() || privileges.internalsOf(element)) return false;
  const control = operableControlOf(element, rendering, 'button');
  return !!control && !!observeNamed(control, rendering);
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

/** What the rule needs of a control, if that is named by ARIA and has a visible label. */
export function observeControl(control: Control, rendering: Rendering): Observation | 'TEXT_TOO_LONG' | undefined {
  const observation = observeNamed(control, rendering);
  if (observation && isTooLong(observation)) return 'TEXT_TOO_LONG';
  if (!observation || !needsSecondLook(observation, rendering)) return observation;
  return observeNamed(control, new Rendering(rendering.tree, { isSecondLook: true }));
}

/** The rule's scope adds that the control is neither hidden nor disabled. Gives the reason if an element had to be left out. */
export function observeForRule(element: Element, rendering: Rendering): Observation | UnscannedReason | undefined {
  const control = operableControlOf(element, rendering);
  if (control) return observeControl(control, rendering);
  return mayHideRole(element, rendering) ? 'CUSTOM_ROLES_UNREADABLE' : undefined;
}
