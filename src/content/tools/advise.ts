import type { FrameSummary, Job } from '../../messages/frame';
import type { AdvisoryKind, PageFinding } from '../../model/finding';
import { readOperable, type Control } from '../../page/control';
import { ARIA_NAMED_OR_FRAME } from '../../page/discover';
import { visibleLabelsOf, type Label, type Labelled } from '../../page/label';
import type { Layout } from '../../page/layout';
import { ariaNameOf } from '../../page/name';
import { nativeNameOf } from '../../page/other-names';
import { nearbyLabelOf } from '../../page/nearby-text';
import { imageTextOf, placeholderOf } from '../../page/stand-in-labels';
import { startsWithLabel } from '../../rule/label-first';
import { isTooLong, judgeControl, type Examined } from '../examine';
import { survey } from '../survey';

const ANY_CONTROL_OR_FRAME = `${ARIA_NAMED_OR_FRAME},a[href],button,input,select,textarea,summary,[role]`;
const FIELD_ROLES = /^(textbox|searchbox|combobox|listbox|spinbutton|slider|checkbox|radio|switch)$/;

function advisory(kind: AdvisoryKind, examined: Examined): Examined {
  const { finding } = examined;
  return {
    ...examined,
    finding: { ...finding, id: `${finding.id}:`, outcome: 'cantTell', reasonCode: kind, kind, suggestion: undefined },
  };
}

/** The doubts of the rule are left out here: stacked on a doubt about what the label is, they would be noise. */
function ifLacking(kind: AdvisoryKind, control: Control, layout: Layout): Examined | undefined {
  const examined = isTooLong(control) ? undefined : judgeControl(control, layout);
  const isLacking =
    examined?.finding.outcome === 'fail' ||
    (examined?.finding.outcome === 'cantTell' && !control.name.text && kind !== 'HIDDEN_TEXT_CHANGES_NAME');
  return examined && isLacking ? advisory(kind, examined) : undefined;
}

/** What a person would take for the label of a control that has none. */
function standInFor(operable: Labelled, isAriaNamed: boolean, layout: Layout): [AdvisoryKind, Label] | undefined {
  if (!FIELD_ROLES.test(operable.role)) {
    const image = isAriaNamed && imageTextOf(operable, layout);
    return image ? ['IMAGE_TEXT_MAY_DIFFER', image] : undefined;
  }
  const nearby = nearbyLabelOf(operable, layout);
  if (nearby)
    return layout.tree.labelsOf(operable.element).length === 0 ? ['NEARBY_TEXT_NOT_IN_NAME', nearby] : undefined;
  const placeholder = placeholderOf(operable, layout);
  return placeholder && ['PLACEHOLDER_NOT_IN_NAME', placeholder];
}

/** The advisory that an element earns, if any. */
export function examineBeyondRule(element: Element, layout: Layout): Examined | undefined {
  const operable = readOperable(element, layout);
  if (!operable) return undefined;
  const ariaName = ariaNameOf(element, operable.tag, operable.references, layout);
  if (!ariaName && isNamedByPlainText(operable)) return undefined;
  const labels = visibleLabelsOf(operable, layout);
  const named = (shown: Label[]): Control => ({
    ...operable,
    labels: shown,
    name: ariaName ?? nativeNameOf(element, operable.role, layout),
  });

  if (labels.length === 0) {
    const [kind, label] = standInFor(operable, ariaName !== undefined, layout) ?? [];
    return kind && label && ifLacking(kind, named([label]), layout);
  }
  const control = named(labels);
  if (!ariaName) return ifLacking('HIDDEN_TEXT_CHANGES_NAME', control, layout);
  const examined = isTooLong(control) ? undefined : judgeControl(control, layout);
  return examined?.finding.outcome === 'pass' && !startsWithLabel(examined.finding)
    ? advisory('LABEL_NOT_FIRST', examined)
    : undefined;
}

/** Most links hold one text node and nothing else, so that name and label cannot differ. */
function isNamedByPlainText({ element, tag }: Labelled): boolean {
  return tag === 'a' && element.firstElementChild === null;
}

export function advise(): Job<PageFinding, FrameSummary> {
  return survey(
    document.documentElement,
    ANY_CONTROL_OR_FRAME,
    (element, layout) => examineBeyondRule(element, layout)?.finding,
  );
}
