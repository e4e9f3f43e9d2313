import { OUTCOMES, type LabelLayout, type Observation, type PageFinding, type Subject } from '../model/finding';
import { judge, judgeInFull } from './judge';
import { hasWords } from './text/texts';

/** A pass keeps only what it rests on. The rest is there to explain a mismatch. */
function layoutOfPass(subject: Subject, { joints, parts, icons }: LabelLayout): LabelLayout | undefined {
  if (icons && judgeInFull(subject, []).outcome !== 'pass') return { joints, parts, icons };
  return joints || parts ? { joints, parts } : undefined;
}

function findingFrom(observation: Observation): PageFinding {
  const { outcome, reasonCode, suggestion } = judge(observation);
  const { id, role, visibleLabel, accessibleName, labelSource, nameMechanism, lang, layout } = observation;
  const finding: PageFinding = { id, outcome, role, visibleLabel, accessibleName, labelSource, nameMechanism, lang };
  if (reasonCode) finding.reasonCode = reasonCode;
  if (suggestion) finding.suggestion = suggestion;
  if (layout) finding.layout = outcome === 'pass' ? layoutOfPass(observation, layout) : layout;
  return finding;
}

/**
 * A control's finding, from its labels and the readings of its name. The name may hold any one label, but one without
 * words ("*") must not excuse the others. `index` says which was taken: the first of the best.
 */
export function bestFinding(observations: Observation[]): { finding: PageFinding; index: number } {
  const findings = observations.map(findingFrom);
  const rankOf = (index: number): number => {
    const finding = findings[index] as PageFinding;
    return hasWords(finding) ? OUTCOMES.indexOf(finding.outcome) : -1;
  };
  let best = 0;
  for (let index = 1; index < findings.length; index++) if (rankOf(index) > rankOf(best)) best = index;
  return { finding: findings[best] as PageFinding, index: best };
}
