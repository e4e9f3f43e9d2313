import { rectOf } from '../dom/nodes';
import type { Control } from '../dom/roles';
import type { Label } from '../label/label';
import type { Rendering } from '../visibility/rendering';
import { isBoxVisible } from '../visibility/text-visibility';
import { floatingRunOf, runsInPlace } from './label-places';
import { hasAnotherJob, readsAsLabel, type Search } from './other-jobs';
import { parentsOf, type TextRun } from './text-runs';

/** In pixels. */
const NARROWEST_FIELD = 10;
const SHORTEST_TRACK = 60;
/** How many boxes may lie between a slider's thumb and its track. */
const DEEPEST_THUMB = 3;

function labelFrom(run: TextRun, { tree }: Rendering): Label {
  const parents = parentsOf(run);
  const holdsAll = (element: Element): boolean => parents.every((parent) => tree.contains(element, parent));
  let holder = parents[0] as Element;
  while (!holdsAll(holder)) holder = tree.parentOf(holder) as Element;
  return { source: 'nearby', elements: [holder], shown: run.shown };
}

/** A slider's role is often on its thumb, while its label stands over the track. */
function trackOf(slider: Element, { tree }: Rendering): Element | undefined {
  let box: Element | undefined = slider;
  for (let depth = 0; box && depth <= DEEPEST_THUMB; depth++, box = tree.parentOf(box)) {
    const { width, height } = rectOf(box);
    if (Math.max(width, height) >= SHORTEST_TRACK) return box;
  }
  return undefined;
}

/**
 * Short text where a field's label would stand: floating in it, before or above it, or after a checkbox or radio.
 * The likeliest is first.
 */
export function nearbyLabelsOf({ element, role }: Control, isNamed: boolean, rendering: Rendering): Label[] {
  const field = role === 'slider' ? trackOf(element, rendering) : element;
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
  // A text field that is unseen, or only as wide as its caret, is part of a widget. The text beside it is that widget's value.
  if ((role !== 'slider' && rectOf(field).width < NARROWEST_FIELD) || !isBoxVisible(field, rendering)) return [];
  const floating = floatingRunOf(field, role, rendering);
  return [...labelsIn(floating ? [floating] : [], before), ...onSide(before)];
}
