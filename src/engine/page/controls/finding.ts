import { OUTCOMES, type Finding, type Judgement, type LabelLayout, type Subject } from '../../model/finding';
import { advisoryIdOf } from '../../model/ids';
import { holds, judge } from '../../rule/judge';
import { hasWords } from '../../rule/text/texts';
import { attributeOf } from '../dom/nodes';
import { findIcons } from '../label/icon-fonts';
import type { Label } from '../label/label';
import { structureOf } from '../label/label-structure';
import { formsOf } from '../name/name';
import type { Rendering } from '../visibility/rendering';
import type { Observation } from './observation';

function languageOf(element: Element, { tree }: Rendering): string {
  const owner = tree.closest(element, '[lang]');
  return (owner ? attributeOf(owner, 'lang') : attributeOf(document.documentElement, 'xml:lang')) ?? '';
}

/** Icons and blocks are slow to measure, and only a mismatch needs them. */
function measuredLayoutOf(
  { shown }: Label,
  known: LabelLayout | undefined,
  rendering: Rendering,
): LabelLayout | undefined {
  const icons = findIcons(shown, rendering);
  const layout = { ...known, ...(icons.length > 0 && { icons }), ...structureOf(shown, rendering) };
  return Object.keys(layout).length > 0 ? layout : undefined;
}

function judgePair(label: Label, accessibleName: string, lang: string, rendering: Rendering): Subject & Judgement {
  const {
    shown: { text: visibleLabel, joints },
    parts,
  } = label;
  const layout = joints.length > 0 ? { joints, parts } : parts && { parts };
  const subject = { visibleLabel, accessibleName, lang, layout };
  if (holds(subject)) return { ...subject, outcome: 'pass' };
  const measured = { ...subject, layout: measuredLayoutOf(label, layout, rendering) };
  return { ...measured, ...judge(measured) };
}

/** A label without words ("*") passes, but must not excuse the others. */
const rankOf = (judged: Subject & Judgement): number => (hasWords(judged) ? OUTCOMES.indexOf(judged.outcome) : -1);

/** Puts each of a control's labels through the rule against each form of its name, and gives the first that comes out best. */
export function judgeObservation({ control, name, labels }: Observation, rendering: Rendering): Subject & Judgement {
  const lang = languageOf(control.element, rendering);
  const pairs: (Subject & Judgement)[] = [];
  for (const label of labels) for (const form of formsOf(name)) pairs.push(judgePair(label, form, lang, rendering));
  return pairs.reduce((best, next) => (rankOf(next) > rankOf(best) ? next : best));
}

/** Every finding is made here, whether for a scan, a watch or a trial fix. */
export function findingOf(observation: Observation, elementId: string, rendering: Rendering): Finding {
  const { control, name, labels, kind } = observation;
  const finding: Finding = {
    id: elementId,
    role: control.role,
    labelSource: (labels[0] as Label).source,
    nameMechanism: name.mechanism,
    ...judgeObservation(observation, rendering),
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
