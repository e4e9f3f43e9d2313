import type { AdvisoryKind, Found } from '../../model/finding';
import { startsWithLabel } from '../../rule/label-first';
import { survey } from '../../scan/in-frame/survey';
import type { FrameSummary, Job } from '../../scan/protocol';
import { judgeControl, type Examined } from '../controls/finding';
import { isTooLong } from '../controls/observe';
import { readOperable, type Control } from '../controls/operable';
import { ARIA_NAMED } from '../dom/discover';
import { matches, queryAll, tagOf } from '../dom/nodes';
import { authorRoleOf, controlRoleOf } from '../dom/roles';
import { visibleLabelsOf, type Label, type Labelled } from '../label/label';
import { ariaNameOf, type Name } from '../name/name';
import { nativeNameOf } from '../name/native-name';
import type { Rendering } from '../visibility/rendering';
import { embedsAnotherField, mayHideWords } from './hidden-words';
import { nearbyLabelsOf } from './nearby-text';
import { imageTextsOf, placeholderOf } from './stand-in-labels';

const ANY_CONTROL = `${ARIA_NAMED},a[href],button,input,select,textarea,summary,[role]`;
const NAMED_OR_PROMPTED = `${ARIA_NAMED},[placeholder]`;
const FIELD_ROLES = /^(textbox|searchbox|combobox|listbox|spinbutton|slider|checkbox|radio|switch)$/;
/** Fields that are built from other elements, which the rule leaves out. */
const CUSTOM_FIELD_ROLES = /^(textbox|combobox|spinbutton)$/;

const isField = (element: Element, role: string): boolean =>
  FIELD_ROLES.test(role) || (role === 'button' && matches(element, 'input[type=file],input[type=color]'));
const holdsText = (label: Element): boolean => !!label.textContent.trim() || queryAll(label, '[alt],slot').length > 0;
const showsLetters = ({ shown }: Label): boolean => /[\p{L}\p{N}]/u.test(shown.text);

function advisory(kind: AdvisoryKind, examined: Examined): Examined {
  const { finding } = examined;
  return {
    ...examined,
    finding: { ...finding, id: `${finding.id}:`, outcome: 'cantTell', reasonCode: kind, kind, suggestion: undefined },
  };
}

/** The doubts of the rule are left out here: stacked on a doubt about what the label is, they would be noise. */
function ifLacking(kind: AdvisoryKind, control: Control, rendering: Rendering): Examined | undefined {
  if (control.labels.length === 0 || isTooLong(control)) return undefined;
  const examined = judgeControl(control, rendering);
  const { outcome } = examined.finding;
  const isUnnamedField = outcome === 'cantTell' && !control.name.text && kind === 'NEARBY_TEXT_NOT_IN_NAME';
  return outcome === 'fail' || isUnnamedField ? advisory(kind, examined) : undefined;
}

function labelNotFirst(control: Control, rendering: Rendering): Examined | undefined {
  if (isTooLong(control)) return undefined;
  const passes = control.labels
    .map((label) => judgeControl({ ...control, labels: [label] }, rendering))
    .filter(({ finding }) => finding.outcome === 'pass');
  const [first] = passes;
  return first && !passes.some(({ finding }) => startsWithLabel(finding))
    ? advisory('LABEL_NOT_FIRST', first)
    : undefined;
}

function hiddenText(operable: Labelled, labels: Label[], rendering: Rendering): Examined | undefined {
  const name = nativeNameOf(operable.element, operable.role, rendering);
  const found = ifLacking('HIDDEN_TEXT_CHANGES_NAME', { ...operable, labels, name }, rendering);
  return found && !embedsAnotherField(found.label, operable.element) ? found : undefined;
}

/** Judges a field that shows no label by what a person would take for one. */
function unlabelledField(field: Labelled, ariaName: Name | undefined, rendering: Rendering): Examined | undefined {
  const { element, role } = field;
  const nearby = nearbyLabelsOf(field, rendering);
  const labels = nearby.length > 0 ? nearby : placeholderOf(field, rendering);
  if (labels.length === 0) return undefined;
  const name = ariaName ?? nativeNameOf(element, role, rendering);
  if (nearby.length === 0) return ifLacking('PLACEHOLDER_NOT_IN_NAME', { ...field, name, labels }, rendering);
  // An empty <label> only draws a styled checkbox, but one with hidden words is the field's label.
  if (rendering.tree.labelsOf(element).some(holdsText)) return undefined;
  return ifLacking('NEARBY_TEXT_NOT_IN_NAME', { ...field, name, labels }, rendering);
}

/** Rules out, from markup alone, the plain links, buttons and labelled fields that most of a page consists of. */
function mayEarnAdvisory(element: Element, role: string, { tree }: Rendering): boolean {
  if (matches(element, NAMED_OR_PROMPTED) || tagOf(element).includes('-')) return true;
  const labels = role === 'link' ? [] : tree.labelsOf(element);
  if (labels.some((label) => mayHideWords(label, tree))) return true;
  return isField(element, role) ? !labels.some(holdsText) : mayHideWords(element, tree);
}

/** The advisory that an element earns, if any. */
export function examineBeyondRule(element: Element, rendering: Rendering): Examined | undefined {
  const ruleRole = controlRoleOf(element);
  const role = ruleRole ?? authorRoleOf(element)?.match(CUSTOM_FIELD_ROLES)?.[0];
  const operable = role && mayEarnAdvisory(element, role, rendering) && readOperable(element, rendering, role);
  if (!operable) return undefined;
  const name = ariaNameOf(element, operable.tag, operable.references, rendering);
  const labels = visibleLabelsOf(operable, rendering).filter(showsLetters);

  if (name && labels.every(({ source }) => source === 'aria-labelledby')) {
    const images = imageTextsOf(operable, rendering);
    const found = ifLacking('IMAGE_TEXT_MAY_DIFFER', { ...operable, name, labels: images }, rendering);
    if (found) return found;
  }
  if (labels.length === 0) return isField(element, role) ? unlabelledField(operable, name, rendering) : undefined;
  if (name) return ruleRole ? labelNotFirst({ ...operable, name, labels }, rendering) : undefined;
  const holders = labels.flatMap(({ elements }) => elements);
  return holders.some((holder) => mayHideWords(holder, rendering.tree))
    ? hiddenText(operable, labels, rendering)
    : undefined;
}

export function advise(): Job<Found, FrameSummary> {
  return survey(
    document.documentElement,
    ANY_CONTROL,
    (element, rendering) => examineBeyondRule(element, rendering)?.finding,
  );
}
