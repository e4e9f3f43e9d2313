import { OUTCOMES, type PageFinding, type Subject } from '../model/finding';
import { LIMITS, type UnscannedReason } from '../model/report';
import { languageOf, readControl, type Control } from '../page/control';
import { matches, tagOf } from '../page/dom';
import { findIcons } from '../page/icon-fonts';
import { hasInternalsHook, readInternals } from '../page/internals';
import type { Label } from '../page/label';
import { structureOf } from '../page/label-structure';
import { Layout } from '../page/layout';
import { isCustomTag } from '../page/shadow-roots';
import { isVeiled } from '../page/veils';
import { judge } from '../rule/judge';
import { hasWords } from '../rule/readings';
import { idOf } from './registry';

/** A finding, with what it was read from. */
export interface Examined {
  finding: PageFinding;
  control: Control;
  label: Label;
}

function judgeLabel(control: Control, label: Label, layout: Layout): Examined {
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

/**
 * With several labels the name may hold any one, but one without words ("*") must not excuse the others.
 * A break between words that only Chromium loses is no fault of the page.
 */
export function judgeControl(control: Control, layout: Layout): Examined {
  const { name, labels } = control;
  if (labels.length === 1 && !name.apart) return judgeLabel(control, labels[0] as Label, layout);
  const readings = name.apart ? [control, { ...control, name: { ...name, text: name.apart } }] : [control];
  const rank = ({ finding }: Examined): number => (hasWords(finding) ? OUTCOMES.indexOf(finding.outcome) : -1);
  return readings
    .flatMap((reading) => labels.map((label) => judgeLabel(reading, label, layout)))
    .reduce((best, next) => (rank(next) > rank(best) ? next : best));
}

export function isTooLong({ name, labels }: Control): boolean {
  return name.text.length > LIMITS.characters || labels.some(({ shown }) => shown.text.length > LIMITS.characters);
}

/** A custom element that would be in scope if it had given itself a control's role, which we cannot ask. */
function mayHideRole(element: Element, layout: Layout): boolean {
  if (!isCustomTag(tagOf(element)) || !matches(element, ':defined:not([role])')) return false;
  return !hasInternalsHook() && !readInternals(element) && readControl(element, layout, 'button') !== undefined;
}

/** The rule applied to one element if that is in scope, or the reason why it had to be left out. */
export function examineOrExplain(element: Element, layout: Layout): Examined | UnscannedReason | undefined {
  const control = readControl(element, layout);
  if (!control) return mayHideRole(element, layout) ? 'CUSTOM_ROLES_UNREADABLE' : undefined;
  if (isTooLong(control)) return 'TEXT_TOO_LONG';
  const examined = judgeControl(control, layout);
  const mayBeUnseen =
    examined.finding.outcome !== 'pass' && examined.label.shown.pieces.some(({ parent }) => isVeiled(parent, layout));
  return mayBeUnseen && !layout.mindsVeils ? examineOrExplain(element, new Layout(layout.tree, true, true)) : examined;
}

export function examine(element: Element, layout: Layout): Examined | undefined {
  const examined = examineOrExplain(element, layout);
  return typeof examined === 'object' ? examined : undefined;
}
