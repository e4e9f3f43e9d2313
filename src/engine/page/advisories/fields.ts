import type { Advice, Observation } from '../controls/observation';
import { ariaLabelOf } from '../dom/aria-naming';
import type { FlatTree } from '../dom/flat-tree';
import { matches, queryAll } from '../dom/nodes';
import { authorRoleOf, controlRoleOf, nativeControlRoleOf, type Control } from '../dom/roles';
import type { Label } from '../label/label';
import { nameFrom, type Name } from '../name/name';
import { accessibleNameOf } from '../name/native-name';
import type { Rendering } from '../visibility/rendering';
import { isBoxVisible } from '../visibility/text-visibility';
import { failFor, isLacking } from './lacking';
import { nearbyLabelsOf } from './nearby-text';
import { isInLabelElement, isMarkedAsLabel } from './other-jobs';
import { promptOf } from './prompts';
import { inheritedLabelsOf } from './replaced-fields';

export const EDITABLE = '[contenteditable=""],[contenteditable=true],[contenteditable=plaintext-only]';
const FIELD_ROLES = /^(textbox|searchbox|combobox|listbox|spinbutton|slider|checkbox|radio|switch)$/;
const FIELD_INPUT = 'input:not([type=submit],[type=reset],[type=button],[type=image])';
/**
 * Takes no focus of its own: the twin that shows an autocomplete's hint, a field that a widget replaces, or the box
 * with a combo box's value.
 */
const INOPERABLE = [
  '[tabindex="-1"]:is([readonly],[aria-hidden=true])',
  '[role=combobox] [role=textbox]:not(input,textarea,[tabindex],[contenteditable])',
].join();

/** The role of a field that is built from other elements, which the rule leaves out. */
function customFieldRoleOf(element: Element, tree: FlatTree): string | undefined {
  const role = authorRoleOf(element, tree);
  if (role) return /^(textbox|combobox|spinbutton|slider)$/.test(role) ? role : undefined;
  return matches(element, `:is(${EDITABLE}):not(body)`) ? 'textbox' : undefined;
}

/** The role of anything that can earn a finding or an advisory. */
export const controlOrFieldRoleOf = (element: Element, tree: FlatTree): string | undefined =>
  controlRoleOf(element, tree) ?? customFieldRoleOf(element, tree);

export const isField = (element: Element, role: string): boolean =>
  FIELD_ROLES.test(role) || matches(element, FIELD_INPUT);

/**
 * Text in a button belongs to that button, and text in the field's own widget is its value, even where either names
 * the field.
 */
function labelsField({ source, elements, shown }: Label, { element }: Control, tree: FlatTree): boolean {
  if (source === 'self') return true;
  const isInButton = ({ parent }: { parent: Element }): boolean => {
    const button = tree.closest(parent, 'button,[role=button]');
    return !!button && !tree.contains(button, element);
  };
  return (
    !shown.pieces.every(isInButton) && !elements.every((holder) => holder !== element && tree.contains(element, holder))
  );
}

function replacingAdvisory(
  control: Control,
  name: Name,
  labels: Label[],
  rendering: Rendering,
): Observation | undefined {
  const hasField = labels.some(({ elements }) => (elements[0] as HTMLLabelElement).control);
  const advice: Advice = {
    kind: 'NEARBY_TEXT_NOT_IN_NAME',
    suggestion: failFor(hasField ? 'replacedField' : 'untiedLabel'),
  };
  const observation = { control, name, labels, advice };
  return isLacking(observation, rendering) ? observation : undefined;
}

/** Judges a field that shows no label by what a person would take for one. */
function unlabelledAdvisory(control: Control, rendering: Rendering): Observation | undefined {
  const name = accessibleNameOf(control, rendering);
  const lacks = (labels: Label[]): boolean => isLacking({ control, name, labels }, rendering);
  const prompt = promptOf(control, rendering);
  const lacksPrompt = !!prompt && lacks([prompt]);
  // A prompt that the name holds settles the matter, unless the text beside the field is plainly meant as its label.
  const nearby = nearbyLabelsOf(control, !!name.text, rendering).filter(
    ({ shown }) => !prompt || lacksPrompt || isMarkedAsLabel(shown, rendering),
  );
  if (nearby[0]) {
    if (!lacks(nearby)) return undefined;
    const untied = isInLabelElement(nearby[0].shown, rendering) ? failFor('untiedLabel') : undefined;
    const suggestion = name.text ? untied : failFor('unnamedField');
    return {
      control,
      name,
      labels: nearby,
      advice: { kind: 'NEARBY_TEXT_NOT_IN_NAME', suggestion },
    };
  }
  if (!lacksPrompt) return undefined;
  return {
    control,
    name,
    labels: [prompt],
    advice: { kind: 'PLACEHOLDER_NOT_IN_NAME', suggestion: failFor('onlyLabel') },
  };
}

/** For a field, or a button that opens a list, with no label of its own. `labels` are those that the rule finds. */
export function fieldAdvisory(control: Control, labels: Label[], rendering: Rendering): Observation | undefined {
  const { element, role, tag } = control;
  const isAnyField = isField(element, role);
  if ((!isAnyField && !matches(element, '[aria-haspopup]')) || matches(element, INOPERABLE)) return undefined;
  const own = labels.filter((label) => labelsField(label, control, rendering.tree));
  if (own.some(({ source }) => source === 'label')) return undefined;
  const inherited = inheritedLabelsOf(control, rendering);
  if (inherited.length > 0)
    return replacingAdvisory(control, accessibleNameOf(control, rendering), inherited, rendering);
  // A combo box around a text field is listed once, as that field.
  const isWrapper =
    !nativeControlRoleOf(element, tag) &&
    [...queryAll(element, 'input,textarea')].some((inner) => rendering.isShown(inner) && !matches(inner, INOPERABLE));
  return isAnyField && own.length === 0 && !isWrapper ? unlabelledAdvisory(control, rendering) : undefined;
}

/** An editor may be a whole frame. Speech software then goes by the name of the body in it, or else of the frame. */
export function frameAdvisory(element: Element, rendering: Rendering): Observation | undefined {
  const body = (element as HTMLIFrameElement).contentDocument?.body;
  if (!body?.isContentEditable || !isBoxVisible(element, rendering)) return undefined;
  const control = { element, tag: 'iframe', role: 'textbox', references: [] };
  const label = ariaLabelOf(body, rendering.tree);
  const name = label ? nameFrom(label, 'aria-label') : accessibleNameOf(control, rendering);
  return replacingAdvisory(control, name, inheritedLabelsOf(control, rendering), rendering);
}
