import { withoutCounts } from '../engine/model/clues';
import { documentKeyOf, elementIdOf } from '../engine/model/ids';
import type { Sighting } from './format/stored';

/**
 * Two widths count as one if the narrower is this share of the wider. A window is seldom sized the same twice. But
 * where the label is another too, a few pixels may be what changed it.
 */
const LIKE_WIDTH = { sameLabel: 0.75, otherLabel: 0.98 };

function shareWidth(first: Sighting, second: Sighting, share: number): boolean {
  return first.widths.some((one) =>
    second.widths.some((other) => Math.min(one, other) >= share * Math.max(one, other)),
  );
}

const labelOf = ({ finding }: Sighting): string => finding.pictureKey ?? withoutCounts(finding.visibleLabel);
const toggleOf = ({ details }: Sighting): string | undefined => details?.clues?.toggle;

/**
 * A developer may mend a control before the retest begins, and a scan may see that. But a pass that came before the
 * failure, or on another element of the same document, is of another state, step or tab.
 */
function mayBeEarlyFix(failed: Sighting, passed: Sighting): boolean {
  const [first, second] = [failed.finding.id, passed.finding.id];
  const isSameOrReloaded = elementIdOf(first) === elementIdOf(second) || documentKeyOf(first) !== documentKeyOf(second);
  return passed.firstSeenAt > failed.lastSeenAt && isSameOrReloaded;
}

/** Whether a pass shows that a failure has been mended, and not only that the control is in another state. */
export function showsFix(failed: Sighting, passed: Sighting, earlierPasses: Sighting[]): boolean {
  const isSameLabel = labelOf(failed) === labelOf(passed);
  const isSameName = failed.finding.accessibleName === passed.finding.accessibleName;
  // An advisory also goes when a picture does not load, or a text moves a little further off.
  if (isSameName && failed.finding.kind && isSameLabel) return false;
  // The label may only be out of sight, as on a carousel's other slide.
  if (isSameName && !labelOf(passed)) return false;
  if (toggleOf(failed) && toggleOf(passed) && toggleOf(failed) !== toggleOf(passed)) return false;
  // Format 1 kept no widths.
  if (failed.widths.length === 0) return isSameLabel || (!isSameName && !!labelOf(passed));
  const share = isSameLabel ? LIKE_WIDTH.sameLabel : LIKE_WIDTH.otherLabel;
  const passedToo = (earlier: Sighting): boolean =>
    labelOf(earlier) === labelOf(passed) &&
    shareWidth(earlier, passed, isSameLabel ? LIKE_WIDTH.otherLabel : share) &&
    (!isSameLabel ||
      (earlier.finding.accessibleName === passed.finding.accessibleName && !mayBeEarlyFix(failed, earlier)));
  return shareWidth(failed, passed, share) && !earlierPasses.some(passedToo);
}
