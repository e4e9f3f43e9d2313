import type { AdvisoryKind } from '../../model/finding';
import { startsWithLabel } from '../../rule/label-first';
import { judgeObservation, labelOf } from '../controls/finding';
import { isTooLong, type Observation } from '../controls/observation';
import { operableControlOf } from '../controls/operable';
import { ARIA_NAMED } from '../dom/aria-naming';
import { matches, queryAll, tagOf } from '../dom/nodes';
import { authorRoleOf, controlRoleOf, type Control } from '../dom/roles';
import { visibleLabelsOf, type Label } from '../label/label';
import { ariaNameOf, type Name } from '../name/name';
import { nativeNameOf } from '../name/native-name';
import type { Rendering } from '../visibility/rendering';
import { embedsAnotherField, mayHideWords } from './hidden-words';
import { nearbyLabelsOf } from './nearby-text';
import { imageTextsOf, placeholderOf } from './stand-in-labels';

/** Matches every element that could earn an advisory. */
export const ANY_CONTROL = `${ARIA_NAMED},a[href],button,input,select,textarea,summary,[role]`;
const NAMED_OR_PROMPTED = `${ARIA_NAMED},[placeholder]`;
const FIELD_ROLES = /^(textbox|searchbox|combobox|listbox|spinbutton|slider|checkbox|radio|switch)$/;
/** Fields that are built from other elements, which the rule leaves out. */
const CUSTOM_FIELD_ROLES = /^(textbox|combobox|spinbutton)$/;

const isField = (element: Element, role: string): boolean =>
  FIELD_ROLES.test(role) || (role === 'button' && matches(element, 'input[type=file],input[type=color]'));
const holdsText = (label: Element): boolean => !!label.textContent.trim() || queryAll(label, '[alt],slot').length > 0;
const showsLetters = ({ shown }: Label): boolean => /[\p{L}\p{N}]/u.test(shown.text);

/** The rule's doubts earn no advisory: on top of the doubt about what the label is, they would be noise. */
function ifLacking(kind: AdvisoryKind, observation: Observation, rendering: Rendering): Observation | undefined {
  if (observation.labels.length === 0 || isTooLong(observation)) return undefined;
  const { outcome } = judgeObservation(observation, rendering);
  const isUnnamedField = outcome === 'cantTell' && !observation.name.text && kind === 'NEARBY_TEXT_NOT_IN_NAME';
  return outcome === 'fail' || isUnnamedField ? { ...observation, kind } : undefined;
}

function labelNotFirst(observation: Observation, rendering: Rendering): Observation | undefined {
  if (isTooLong(observation)) return undefined;
  const passes = observation.labels
    .map((label) => judgeObservation({ ...observation, labels: [label] }, rendering))
    .filter(({ outcome }) => outcome === 'pass');
  const [first] = passes;
  if (!first || passes.some(startsWithLabel)) return undefined;
  return { ...observation, labels: [labelOf(observation, first)], kind: 'LABEL_NOT_FIRST' };
}

function hiddenText(control: Control, labels: Label[], rendering: Rendering): Observation | undefined {
  const name = nativeNameOf(control, rendering);
  const found = ifLacking('HIDDEN_TEXT_CHANGES_NAME', { control, labels, name }, rendering);
  const label = found && labelOf(found, judgeObservation(found, rendering));
  return label && !embedsAnotherField(label, control.element) ? found : undefined;
}

/** Judges a field that shows no label by what a person would take for one. */
function unlabelledField(control: Control, ariaName: Name | undefined, rendering: Rendering): Observation | undefined {
  const nearby = nearbyLabelsOf(control, rendering);
  const labels = nearby.length > 0 ? nearby : placeholderOf(control, rendering);
  if (labels.length === 0) return undefined;
  const name = ariaName ?? nativeNameOf(control, rendering);
  if (nearby.length === 0) return ifLacking('PLACEHOLDER_NOT_IN_NAME', { control, name, labels }, rendering);
  // An empty <label> only draws a styled checkbox, but one with hidden words is the field's label.
  if (rendering.tree.labelsOf(control.element).some(holdsText)) return undefined;
  return ifLacking('NEARBY_TEXT_NOT_IN_NAME', { control, name, labels }, rendering);
}

/** Rules out, from markup alone, the plain links, buttons and labelled fields that most of a page consists of. */
function mayEarnAdvisory(element: Element, role: string, { tree }: Rendering): boolean {
  if (matches(element, NAMED_OR_PROMPTED) || tagOf(element).includes('-')) return true;
  const labels = role === 'link' ? [] : tree.labelsOf(element);
  if (labels.some((label) => mayHideWords(label, tree))) return true;
  return isField(element, role) ? !labels.some(holdsText) : mayHideWords(element, tree);
}

/** The advisory that an element earns, if any. */
export function observeForAdvisory(element: Element, rendering: Rendering): Observation | undefined {
  const { tree } = rendering;
  const ruleRole = controlRoleOf(element, tree);
  const role = ruleRole ?? authorRoleOf(element, tree)?.match(CUSTOM_FIELD_ROLES)?.[0];
  const control = role && mayEarnAdvisory(element, role, rendering) && operableControlOf(element, rendering, role);
  if (!control) return undefined;
  const name = ariaNameOf(control, rendering);
  const labels = visibleLabelsOf(control, rendering).filter(showsLetters);

  if (name && labels.every(({ source }) => source === 'aria-labelledby')) {
    const found = ifLacking(
      'IMAGE_TEXT_MAY_DIFFER',
      { control, name, labels: imageTextsOf(control, rendering) },
      rendering,
    );
    if (found) return found;
  }
  if (labels.length === 0) return isField(element, role) ? unlabelledField(control, name, rendering) : undefined;
  if (name) return ruleRole ? labelNotFirst({ control, name, labels }, rendering) : undefined;
  const holders = labels.flatMap(({ elements }) => elements);
  return holders.some((holder) => mayHideWords(holder, tree)) ? hiddenText(control, labels, rendering) : undefined;
}
