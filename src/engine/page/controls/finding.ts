import type { Finding, Judgement, LabelLayout, Subject } from '../../model/finding';
import { advisoryIdOf } from '../../model/ids';
import { judgeBest } from '../../rule/best-subject';
import { wordsIn } from '../../rule/words';
import { attributeOf } from '../dom/nodes';
import { findIcons } from '../label/icon-fonts';
import type { Label } from '../label/label';
import { structureOf } from '../label/label-structure';
import { formsOf } from '../name/name';
import type { Rendering } from '../visibility/rendering';
import { mayLack, type Observation } from './observation';

function languageOf(element: Element, { tree }: Rendering): string {
  const owner = tree.closest(element, '[lang]');
  return (owner ? attributeOf(owner, 'lang') : attributeOf(document.documentElement, 'xml:lang')) ?? '';
}

function layoutOf(label: Label, accessibleName: string, rendering: Rendering): LabelLayout | undefined {
  const { shown, parts } = label;
  const layout: LabelLayout = {};
  if (shown.joints.length > 0) layout.joints = shown.joints;
  if (parts) layout.parts = parts;
  // These are slow to measure, and only a mismatch needs them.
  if (mayLack(accessibleName, label)) {
    const icons = findIcons(shown, rendering);
    if (icons.length > 0) layout.icons = icons;
    Object.assign(layout, structureOf(shown, rendering));
  }
  return Object.keys(layout).length > 0 ? layout : undefined;
}

/** Puts each of a control's labels through the rule, against each form of its name. */
export function judgeObservation({ control, name, labels }: Observation, rendering: Rendering): Subject & Judgement {
  const lang = languageOf(control.element, rendering);
  const subjects: Subject[] = [];
  for (const label of labels) {
    for (const accessibleName of formsOf(name)) {
      const layout = layoutOf(label, accessibleName, rendering);
      subjects.push({ visibleLabel: label.shown.text, accessibleName, lang, layout });
    }
  }
  return judgeBest(subjects);
}

/** Every finding is made here, whether for a scan, a watch or a trial fix. */
export function findingOf(observation: Observation, elementId: string, rendering: Rendering): Finding {
  const { control, name, labels, kind } = observation;
  const judged = judgeObservation(observation, rendering);
  const finding: Finding = {
    id: elementId,
    role: control.role,
    labelSource: (labels[0] as Label).source,
    nameMechanism: name.mechanism,
    ...judged,
    ...wordsIn(judged),
  };
  if (!kind) return finding;
  return {
    ...finding,
    id: advisoryIdOf(elementId),
    kind,
    outcome: 'cantTell',
    reasonCode: kind,
    suggestion: undefined,
  };
}

/** The label that was judged best. */
export function labelOf({ labels }: Observation, { visibleLabel }: Subject): Label {
  return labels.find(({ shown }) => shown.text === visibleLabel) as Label;
}
