import {
  OUTCOMES,
  type Aside,
  type Finding,
  type Judgement,
  type LabelLayout,
  type Subject,
} from '../../model/finding';
import { advisoryIdOf } from '../../model/ids';
import { holds, judge } from '../../rule/judge';
import { hasWords } from '../../rule/text/texts';
import { attributeOf } from '../dom/nodes';
import type { Control } from '../dom/roles';
import { asidesOf } from '../label/asides';
import { blockLayoutOf } from '../label/blocks';
import { findIcons } from '../label/icon-fonts';
import type { Label } from '../label/label';
import { formsOf } from '../name/name';
import type { Rendering } from '../visibility/rendering';
import type { Observation } from './observation';

export type Judged = Subject & Judgement & Pick<Finding, 'tiedLabel'>;

export function languageOf(element: Element, { tree }: Rendering): string {
  const owner = tree.closest(element, '[lang]');
  return (owner ? attributeOf(owner, 'lang') : attributeOf(document.documentElement, 'xml:lang')) ?? '';
}

/** Icons, asides and blocks are slow to measure, and only a mismatch needs them. */
function measuredLayoutOf(
  { shown, source, elements, parts }: Label,
  control: Control,
  rendering: Rendering,
): LabelLayout {
  const holder = elements[0] as Element;
  const icons = findIcons(shown, rendering);
  // Text that the browser draws has no boxes. That of several targets is all label, by the author's word.
  const hasShape = !!shown.pieces[0]?.node && !parts;
  const asides = hasShape ? asidesOf(shown, holder, icons, rendering) : [];
  // In a <label>, what `aria-labelledby` points to may be the chosen value.
  const references = source === 'self' ? control.references : [];
  const layout = { ...(icons.length > 0 && { icons }), ...(asides.length > 0 && { asides }) };
  return { ...layout, ...(hasShape && blockLayoutOf(shown, holder, references, layout, rendering)) };
}

function judgePair(label: Label, accessibleName: string, control: Control, rendering: Rendering): Judged {
  const {
    shown: { text: visibleLabel, joints },
    parts,
  } = label;
  const known = joints.length > 0 ? { joints, parts } : parts && { parts };
  const subject = { visibleLabel, accessibleName, lang: languageOf(control.element, rendering), layout: known };
  if (holds(subject)) return { ...subject, outcome: 'pass' };
  const layout = { ...known, ...measuredLayoutOf(label, control, rendering) };
  const measured = Object.keys(layout).length > 0 ? { ...subject, layout } : subject;
  return { ...measured, ...judge(measured) };
}

/** A label without words ("*") passes, but must not excuse the others. */
const rankOf = (judged: Judged): number => (hasWords(judged) ? OUTCOMES.indexOf(judged.outcome) : -1);

/** Puts each label through the rule against each form of the name, and gives the first that comes out best. */
function judgeBest(labels: Label[], { control, name }: Observation, rendering: Rendering): Judged {
  const pairs: Judged[] = [];
  for (const label of labels) for (const form of formsOf(name)) pairs.push(judgePair(label, form, control, rendering));
  return pairs.reduce((best, next) => (rankOf(next) > rankOf(best) ? next : best));
}

export function judgeObservation(observation: Observation, rendering: Rendering): Judged {
  const { labels, ownWords } = observation;
  const judged = judgeBest(labels, observation, rendering);
  const own = ownWords && judged.outcome === 'pass' && judgeBest([ownWords], observation, rendering);
  if (!own || own.outcome !== 'fail') return judged;
  // Beside a <label> without words, the button's are its only label.
  if (!hasWords(judged)) return own;
  const aside: Aside = { kind: 'ownWords', start: 0, end: own.visibleLabel.length };
  const subject = { ...own, layout: { ...own.layout, asides: [aside] } };
  return { ...subject, ...judge(subject), tiedLabel: judged.visibleLabel };
}

/** Every finding is made here, whether for a scan, a watch or a trial fix. */
export function findingOf(observation: Observation, elementId: string, rendering: Rendering): Finding {
  const { control, name, advice } = observation;
  const judged = judgeObservation(observation, rendering);
  const finding: Finding = {
    id: elementId,
    role: control.role,
    labelSource: labelOf(observation, judged).source,
    nameMechanism: name.mechanism,
    ...judged,
    // A page may cut a text through the middle of an emoji. The half that is left would not survive messages or storage.
    visibleLabel: judged.visibleLabel.toWellFormed(),
    accessibleName: judged.accessibleName.toWellFormed(),
  };
  if (judged.tiedLabel) finding.tiedLabel = judged.tiedLabel.toWellFormed();
  if (!advice) return finding;
  return {
    ...finding,
    id: advisoryIdOf(elementId),
    outcome: 'cantTell',
    reasonCode: advice.kind,
    suggestion: undefined,
    ...advice,
  };
}

/** The label that was judged. */
export function labelOf({ labels, ownWords }: Observation, { visibleLabel }: Subject): Label {
  const wanted = visibleLabel.toWellFormed();
  return (labels.find(({ shown }) => shown.text.toWellFormed() === wanted) ?? ownWords) as Label;
}
