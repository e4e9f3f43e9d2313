import { hasInternalsHook, readInternals } from '../../../extension/content/internals/read';
import type { Observation } from '../../model/finding';
import { LIMITS, type UnscannedReason } from '../../model/report';
import { plainlyHolds } from '../../rule/text/plain-text';
import { idOf } from '../../scan/in-frame/element-ids';
import { matches, tagOf } from '../dom/nodes';
import { isCustomTag } from '../dom/shadow-hosts';
import { findIcons } from '../label/icon-fonts';
import type { Label } from '../label/label';
import { structureOf } from '../label/label-structure';
import { Rendering } from '../visibility/rendering';
import { isHiddenByEffect } from '../visibility/second-look';
import { languageOf, readControl, type Control } from './operable';

/** One label and one name of a control, with what they were read from. */
export interface Observed {
  observation: Observation;
  control: Control;
  label: Label;
  mayMismatch: boolean;
}

function observePair(control: Control, label: Label, accessibleName: string, rendering: Rendering): Observed {
  const { shown, parts } = label;
  const observation: Observation = {
    id: idOf(control.element),
    role: control.role,
    visibleLabel: shown.text,
    accessibleName,
    labelSource: label.source,
    nameMechanism: control.name.mechanism,
    lang: languageOf(control.element, rendering),
    layout: shown.joints.length > 0 ? { joints: shown.joints, parts } : parts && { parts },
  };
  const mayMismatch = !plainlyHolds(observation);
  // These are slow to measure, and only a mismatch needs them.
  if (mayMismatch) {
    const icons = findIcons(shown, rendering);
    const more = { ...(icons.length > 0 && { icons }), ...structureOf(shown, rendering) };
    if (Object.keys(more).length > 0) observation.layout = { ...observation.layout, ...more };
  }
  return { observation, control, label, mayMismatch };
}

/** Each of a control's labels with each reading of its name. */
export function observe(control: Control, rendering: Rendering): Observed[] {
  const { name, labels } = control;
  const pairs: Observed[] = [];
  for (const label of labels) {
    pairs.push(observePair(control, label, name.text, rendering));
    if (name.apart) pairs.push(observePair(control, label, name.apart, rendering));
  }
  return pairs;
}

export function isTooLong({ name, labels }: Control): boolean {
  return name.text.length > LIMITS.characters || labels.some(({ shown }) => shown.text.length > LIMITS.characters);
}

/** A custom element that would be in scope if it had given itself a control's role, which we cannot ask. */
function mayHideRole(element: Element, rendering: Rendering): boolean {
  if (!isCustomTag(tagOf(element)) || !matches(element, ':defined:not([role])')) return false;
  return !hasInternalsHook() && !readInternals(element) && readControl(element, rendering, 'button') !== undefined;
}

/** What the rule needs of one element if that is in scope, or the reason why it had to be left out. */
export function observeOrExplain(element: Element, rendering: Rendering): Observed[] | UnscannedReason | undefined {
  const control = readControl(element, rendering);
  if (!control) return mayHideRole(element, rendering) ? 'CUSTOM_ROLES_UNREADABLE' : undefined;
  if (isTooLong(control)) return 'TEXT_TOO_LONG';
  const pairs = observe(control, rendering);
  const mayBeUnseen = pairs.some(
    ({ mayMismatch, label }) =>
      mayMismatch &&
      label.shown.pieces.some(({ parent }) => !rendering.isSecondLook && isHiddenByEffect(parent, rendering)),
  );
  return mayBeUnseen ? observeOrExplain(element, new Rendering(rendering.tree, { isSecondLook: true })) : pairs;
}
