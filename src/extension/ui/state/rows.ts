import type { ListedFinding } from '../../../audit/review';
import { isBestPractice, OUTCOMES, type Outcome } from '../../../engine/model/finding';

/** One line of the list: a control, or identical ones when they are grouped. */
export interface Row {
  number: number;
  members: [ListedFinding, ...ListedFinding[]];
}

/** Settling a finding leaves it where it is, so that the list does not jump. Only an overruled pass moves up. */
export const rankOf = ({ finding, outcome }: ListedFinding): Outcome =>
  finding.outcome === 'pass' ? outcome : finding.outcome;

export function rowsOf(list: ListedFinding[], isGrouped: boolean): Row[] {
  const byRank = Map.groupBy(list, (reviewed) =>
    isBestPractice(reviewed.finding) ? 'bestPractice' : rankOf(reviewed),
  );
  // Best practice comes last, so that asking for it changes no number.
  const sorted = [...OUTCOMES, 'bestPractice' as const].flatMap((rank) => byRank.get(rank) ?? []);
  const groups = isGrouped
    ? [
        ...Map.groupBy(
          sorted,
          ({ finding, identity, outcome }) => `${outcome}\n${finding.reasonCode}\n${identity}`,
        ).values(),
      ]
    : sorted.map((reviewed) => [reviewed]);
  return groups.map((group, index) => ({ number: index + 1, members: group as Row['members'] }));
}
