import { positionsOf, type Position } from '../../../audit/place';
import type { ReviewedFinding } from '../../../audit/review';
import { finalOutcome, type RulingLookup } from '../../../audit/verdict';
import { isBestPractice, type Finding, type Outcome } from '../../../engine/model/finding';
import type { Trial } from '../../../engine/model/fix';

/** A fix that leaves only best practice to be asked for has worked, unless that was what it was for. */
function outcomeOnTrial(original: Finding, { finding }: Trial): Outcome {
  return !finding || (isBestPractice(finding) && !isBestPractice(original)) ? 'pass' : finding.outcome;
}

/**
 * Makes the function that gives each collected finding its position, ruling and outcome. Selecting a finding reads its
 * details and so changes the list, which must not cost a review of thousands: those that have not changed are kept.
 * With `isPartial`, only part of the page was scanned, so identical controls cannot be counted.
 */
export function reviewer(
  rulingOf: RulingLookup,
  trials: ReadonlyMap<string, Trial>,
  isPartial: boolean,
): (list: ReviewedFinding[]) => ReviewedFinding[] {
  let lastList: ReviewedFinding[] = [];
  let lastResult: ReviewedFinding[] = [];

  const review = (collected: ReviewedFinding, { occurrence, total }: Position): ReviewedFinding => {
    const { finding } = collected;
    const placed = { ...collected, occurrence, total: isPartial ? 0 : total };
    placed.ruling = rulingOf(finding, placed);
    placed.trial = trials.get(finding.id);
    placed.outcome = placed.trial ? outcomeOnTrial(finding, placed.trial) : finalOutcome(finding, placed.ruling);
    return placed;
  };
  const standsWhereItDid = ({ url, identity }: ReviewedFinding, index: number): boolean =>
    url === lastList[index]?.url && identity === lastList[index].identity;

  return (list) => {
    const isSameOrder = list.length === lastList.length && list.every(standsWhereItDid);
    const positions = isSameOrder ? lastResult : positionsOf(list.map(({ url, identity }) => `${url}\n${identity}`));
    lastResult = list.map((collected, index) =>
      isSameOrder && collected === lastList[index]
        ? (lastResult[index] as ReviewedFinding)
        : review(collected, positions[index] as Position),
    );
    lastList = list;
    return lastResult;
  };
}
