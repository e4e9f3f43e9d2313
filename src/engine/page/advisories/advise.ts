import { startsWithLabel } from '../../rule/label-first';
import { judgeObservation, labelOf } from '../controls/finding';
import { isTooLong, type Observation } from '../controls/observation';
import { observeControl } from '../controls/observe';
import { isDisabled, shownControlOf } from '../controls/shown-control';
import { ARIA_NAMED } from '../dom/aria-naming';
import { matches, tagOf } from '../dom/nodes';
import { controlRoleOf, type Control } from '../dom/roles';
import { isCustomTag } from '../dom/shadow-hosts';
import { visibleLabelsOf, type Label } from '../label/label';
import { accessibleNameOf } from '../name/native-name';
import { ariaNameOf, type Name } from '../name/name';
import type { Rendering } from '../visibility/rendering';
import { controlOrFieldRoleOf, EDITABLE, fieldAdvisory, frameAdvisory, isField } from './fields';
import { hiddenTextAdvisory, mayHideWords, mayStartWithHiddenWords } from './hidden-words';
import { failFor } from './lacking';
import { mayShowOnlyPicture, pictureAdvisory } from './picture-labels';

/** Matches every element that could earn an advisory, other than a frame. */
export const ANY_CONTROL = `${ARIA_NAMED},${EDITABLE},a[href],button,input,select,textarea,summary,[role]`;

/** Nobody says the whole of a card, so it does not matter that its picture's `alt` comes first. */
const LONGEST_SPOKEN_LABEL = 60;

const showsLetters = ({ shown }: Label): boolean => /[\p{L}\p{N}]/u.test(shown.text);

function disabledAdvisory(control: Control, rendering: Rendering): Observation | undefined {
  const observed = controlRoleOf(control.element, rendering.tree) && observeControl(control, rendering);
  if (typeof observed !== 'object' || judgeObservation(observed, rendering).outcome !== 'fail') return undefined;
  return { ...observed, advice: { kind: 'DISABLED_CONTROL_DIFFERS', suggestion: failFor('failsIfEnabled') } };
}

function labelNotFirst(control: Control, labels: Label[], name: Name, rendering: Rendering): Observation | undefined {
  const observation = { control, name, labels };
  if (isTooLong(observation) || labels.some(({ shown }) => name.text.startsWith(shown.text))) return undefined;
  const passes = labels
    .map((label) => judgeObservation({ control, name, labels: [label] }, rendering))
    .filter(({ outcome }) => outcome === 'pass');
  const [first] = passes;
  if (!first || passes.some(startsWithLabel)) return undefined;
  return { control, name, labels: [labelOf(observation, first)], advice: { kind: 'LABEL_NOT_FIRST' } };
}

/** Rules out the plain links and buttons that most of a page consists of, for the most part from markup alone. */
function mayEarnAdvisory(element: Element, role: string, rendering: Rendering): boolean {
  const { tree } = rendering;
  return (
    matches(element, `${ARIA_NAMED},[aria-haspopup]`) ||
    isCustomTag(tagOf(element)) ||
    (role !== 'link' && (isField(element, role) || tree.labelsOf(element).length > 0)) ||
    mayHideWords(element, tree) ||
    mayShowOnlyPicture(element, rendering) ||
    mayStartWithHiddenWords(element, rendering)
  );
}

/** The one advisory that an element earns, if any. `passed` is what the rule read of it, if it is in scope and passes. */
export function observeForAdvisory(
  element: Element,
  passed: Observation | undefined,
  rendering: Rendering,
): Observation | undefined {
  const { tree } = rendering;
  if (tagOf(element) === 'iframe') return frameAdvisory(element, rendering);
  const role = passed?.control.role ?? controlOrFieldRoleOf(element, tree);
  const control = passed?.control ?? (role && shownControlOf(element, rendering, role));
  if (!control || !mayEarnAdvisory(element, control.role, rendering)) return undefined;
  if (isDisabled(control, tree)) return disabledAdvisory(control, rendering);

  const labels = (passed?.labels ?? visibleLabelsOf(control, rendering)).filter(showsLetters);
  const found = pictureAdvisory(control, labels, rendering) ?? fieldAdvisory(control, labels, rendering);
  if (found || labels.length === 0) return found;
  if (passed) return labelNotFirst(control, labels, passed.name, rendering);
  if (ariaNameOf(control, rendering)) return undefined;
  const startsHidden = labels.some(
    ({ elements, shown }) =>
      shown.text.length <= LONGEST_SPOKEN_LABEL &&
      elements.some((holder) => mayStartWithHiddenWords(holder, rendering)),
  );
  return (
    hiddenTextAdvisory(control, labels, rendering) ??
    (startsHidden ? labelNotFirst(control, labels, accessibleNameOf(control, rendering), rendering) : undefined)
  );
}
