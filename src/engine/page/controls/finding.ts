import type { PageFinding } from '../../model/finding';
import type { UnscannedReason } from '../../model/report';
import { bestFinding } from '../../rule/best-subject';
import type { Label } from '../label/label';
import type { Rendering } from '../visibility/rendering';
import { observe, observeOrExplain, type Observed } from './observe';
import type { Control } from './operable';

// A scan leaves judging to the background. The tools act on the outcome at once, so they judge in the frame.

/** A finding, with what it was read from. */
export interface Examined {
  finding: PageFinding;
  control: Control;
  label: Label;
}

function judged(pairs: Observed[]): Examined {
  const { finding, index } = bestFinding(pairs.map(({ observation }) => observation));
  const { control, label } = pairs[index] as Observed;
  return { finding, control, label };
}

export const judgeControl = (control: Control, rendering: Rendering): Examined => judged(observe(control, rendering));

/** The rule applied to one element if that is in scope, or the reason why it had to be left out. */
export function examineOrExplain(element: Element, rendering: Rendering): Examined | UnscannedReason | undefined {
  const pairs = observeOrExplain(element, rendering);
  return typeof pairs === 'object' ? judged(pairs) : pairs;
}

export function examine(element: Element, rendering: Rendering): Examined | undefined {
  const examined = examineOrExplain(element, rendering);
  return typeof examined === 'object' ? examined : undefined;
}
