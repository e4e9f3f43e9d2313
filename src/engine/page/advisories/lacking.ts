import type { Suggestion } from '../../model/finding';
import { judgeObservation } from '../controls/finding';
import { isTooLong, type Observation } from '../controls/observation';
import type { Rendering } from '../visibility/rendering';

/**
 * Whether the name lacks every one of the labels. The rule's doubts earn no advisory: on top of the doubt about what the
 * label is, they would be noise. But an empty name leaves no doubt about a label such as "A".
 */
export function isLacking(observation: Observation, rendering: Rendering): boolean {
  if (observation.labels.length === 0 || isTooLong(observation)) return false;
  const { outcome, reasonCode } = judgeObservation(observation, rendering);
  return (
    outcome === 'fail' ||
    (outcome === 'cantTell' && !observation.name.text && reasonCode !== 'POSSIBLE_ICON_FONT_GLYPH')
  );
}

export function failFor(evidence: Suggestion['evidence']): Suggestion {
  return { answer: 'fail', evidence };
}
