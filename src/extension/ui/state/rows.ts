import type { ReviewedFinding } from '../../../audit/review';
import { OUTCOMES, type Outcome } from '../../../engine/model/finding';

/** One line of the list: a control, or identical ones when they are grouped. */
export interface Row {
  number: number;
  members: [ReviewedFinding, ...ReviewedFinding[]];
}

/** Settling a finding leaves it where it is, so that the list does not jump. Only an overruled pass moves up. */
export const rankOf = ({ finding, outcome }: ReviewedFinding): Outcome =>
  finding.outcome === 'pass' ? outcome : finding.outcome;

export function rowsOf(list: ReviewedFinding[], isGrouped: boolean): Row[] {
  // Best practice comes after what may be a failure.
  const isMinor = ({ finding }: ReviewedFinding): boolean => finding.kind === 'LABEL_NOT_FIRST';
  const byRank = Map.groupBy([...list.filter((reviewed) => !isMinor(reviewed)), ...list.filter(isMinor)], rankOf);
  const sorted = OUTCOMES.flatMap((outcome) => byRank.get(outcome) ?? []);
  const groups = isGrouped
    ? [...Map.groupBy(sorted, ({ identity, outcome }) => `${outcome}\n${identity}`).values()]
    : sorted.map((reviewed) => [reviewed]);
  return groups.map((group, index) => ({ number: index + 1, members: group as Row['members'] }));
}
