import { OUTCOMES, type PageFinding, type Subject } from '../model/finding';
import { LIMITS } from '../model/report';
import { languageOf, readControl, type Control } from '../page/control';
import { findIcons } from '../page/icon-fonts';
import type { Label } from '../page/label';
import { structureOf } from '../page/label-structure';
import type { Layout } from '../page/layout';
import { judge } from '../rule/judge';
import { hasWords } from '../rule/readings';
import { idOf } from './registry';

/** A finding, with what it was read from. */
export interface Examined {
  finding: PageFinding;
  control: Control;
  label: Label;
}

export function judgeLabel(control: Control, label: Label, layout: Layout): Examined {
  const { shown, parts } = label;
  const subject: Subject = {
    visibleLabel: shown.text,
    accessibleName: control.name.text,
    lang: languageOf(control.element, layout),
    layout: shown.joints.length > 0 ? { joints: shown.joints, parts } : parts && { parts },
  };
  const { outcome, reasonCode, suggestion } = judge(subject, () => {
    const icons = findIcons(shown, layout);
    if (icons.length > 0) subject.layout = { ...subject.layout, icons };
    return icons;
  });
  const finding: PageFinding = {
    id: idOf(control.element),
    outcome,
    reasonCode,
    role: control.role,
    visibleLabel: subject.visibleLabel,
    accessibleName: subject.accessibleName,
    labelSource: label.source,
    nameMechanism: control.name.mechanism,
    lang: subject.lang,
    layout:
      outcome === 'fail' && shown.pieces.length > 1
        ? { ...subject.layout, ...structureOf(shown, layout) }
        : subject.layout,
    suggestion,
  };
  return { finding, control, label };
}

/** With several labels the name may hold any one, but one without words ("*") must not excuse the others. */
export function judgeControl(control: Control, layout: Layout): Examined {
  if (control.labels.length === 1) return judgeLabel(control, control.labels[0] as Label, layout);
  const rank = ({ finding }: Examined): number => (hasWords(finding) ? OUTCOMES.indexOf(finding.outcome) : -1);
  return control.labels
    .map((label) => judgeLabel(control, label, layout))
    .reduce((best, next) => (rank(next) > rank(best) ? next : best));
}

export function isTooLong({ name, labels }: Control): boolean {
  return name.text.length > LIMITS.characters || labels.some(({ shown }) => shown.text.length > LIMITS.characters);
}

/** The rule applied to one element, if that is in scope. */
export function examine(element: Element, layout: Layout): Examined | undefined {
  const control = readControl(element, layout);
  return control && !isTooLong(control) ? judgeControl(control, layout) : undefined;
}
