import type { Details } from '../model/details';
import type { Explanation } from '../model/explanation';
import type { Finding } from '../model/finding';
import { causeOf } from '../rule/cause';
import { diffWords } from '../rule/diff';
import { proposeFix } from './fix';

/** Diff, cause and fix of one finding. Too slow for a scan, so it is worked out when the finding is shown. */
export function explain(finding: Finding, details?: Details): Explanation {
  const diff = diffWords(finding);
  const cause = finding.outcome === 'fail' ? causeOf(finding, diff) : undefined;
  // Putting an icon's ligature into a name would help nobody.
  const isFixable = finding.outcome !== 'pass' && finding.reasonCode !== 'POSSIBLE_ICON_FONT_GLYPH';
  return { diff, cause, fix: details && isFixable ? proposeFix(finding, details.markup, diff) : undefined };
}
