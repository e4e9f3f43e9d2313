import { matches, rectOf } from '../dom/nodes';
import type { Control } from '../dom/roles';
import type { Label } from '../label/label';
import { pixelsOf } from '../visibility/geometry/region';
import type { Rendering } from '../visibility/rendering';
import { isBoxVisible } from '../visibility/text-visibility';
import { floatingRunOf, runsInPlace } from './label-places';
import { hasAnotherJob, readsAsLabel, type Search } from './other-jobs';
import { parentsOf, type TextRun } from './text-runs';

/** In pixels. */
const NARROWEST_FIELD = 10;
const SHORTEST_WIDGET = 60;
const TALLEST_WIDGET = 100;
/** How many boxes may lie between a widget's outline and the part that has its role. */
const DEEPEST_PART = 4;

function labelFrom(run: TextRun, { tree }: Rendering): Label {
  const parents = parentsOf(run);
  const holdsAll = (element: Element): boolean => parents.every((parent) => tree.contains(element, parent));
  let holder = parents[0] as Element;
  while (!holdsAll(holder)) holder = tree.parentOf(holder) as Element;
  return { source: 'nearby', elements: [holder], shown: run.shown };
}

/** The nearest box around an element that can be seen and passes a test. */
function boxAround(element: Element, fits: (box: Element) => boolean, rendering: Rendering): Element | undefined {
  let box: Element | undefined = element;
  for (let depth = 0; box && depth <= DEEPEST_PART; depth++, box = rendering.tree.parentOf(box))
    if (fits(box) && isBoxVisible(box, rendering)) return box;
  return undefined;
}

/** What a person takes for the field. A widget's role is often on a part of it: a slider's thumb, or a combo box's caret. */
function fieldBoxOf({ element, role }: Control, rendering: Rendering): Element | undefined {
  if (/^(checkbox|radio|switch)$/.test(role)) return element;
  const isLong = (box: Element): boolean => Math.max(rectOf(box).width, rectOf(box).height) >= SHORTEST_WIDGET;
  if (role === 'slider') return boxAround(element, isLong, rendering);
  if (rectOf(element).width >= NARROWEST_FIELD && isBoxVisible(element, rendering)) return element;
  // The text right beside an unseen field is its widget's value, so only a widget with an outline of its own will do.
  const isOutlined = (box: Element): boolean =>
    box !== element &&
    isLong(box) &&
    pixelsOf(rendering.boxOf(box).style.borderBottomWidth) > 0 &&
    rectOf(box).height <= TALLEST_WIDGET;
  return role === 'combobox' && !matches(element, 'select') ? boxAround(element, isOutlined, rendering) : undefined;
}

/**
 * Short text where a field's label would stand: floating in it, before or above it, or after a checkbox or radio.
 * The likeliest is first.
 */
export function nearbyLabelsOf(control: Control, isNamed: boolean, rendering: Rendering): Label[] {
  const { role } = control;
  const field = fieldBoxOf(control, rendering);
  if (!field) return [];
  const labelsIn = (runs: TextRun[], search: Search): Label[] =>
    runs
      .filter((run) => readsAsLabel(run, search, rendering) && !hasAnotherJob(run, search, rendering))
      .map((run) => labelFrom(run, rendering));
  const before = { field, isAfter: false, isNamed };
  const after = { field, isAfter: true, isNamed };
  const onSide = (search: Search): Label[] => labelsIn(runsInPlace(search, rendering), search);
  if (role === 'checkbox' || role === 'radio') return onSide(after);
  if (role === 'switch') return [...onSide(after), ...onSide(before)];
  const floating = floatingRunOf(field, role, rendering);
  return [...labelsIn(floating ? [floating] : [], before), ...onSide(before)];
}
