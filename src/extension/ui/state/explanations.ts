import { explain } from '../../../engine/fix/explain';
import type { Explanation } from '../../../engine/model/explanation';
import type { Finding } from '../../../engine/model/finding';

const explanations = new WeakMap<Finding, Explanation>();

/** Diff and cause, which need no details and are kept for as long as the finding. */
export function explanationOf(finding: Finding): Explanation {
  const explanation = explanations.get(finding) ?? explain(finding);
  explanations.set(finding, explanation);
  return explanation;
}
