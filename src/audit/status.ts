import { withoutCounts } from '../engine/model/clues';
import { OUTCOMES, type Outcome } from '../engine/model/finding';
import { documentKeyOf, elementIdOf } from '../engine/model/ids';
import type { Answer, Sighting } from './format/stored';

export const STATUSES = ['new', 'stillThere', 'fixed', 'notSeen'] as const;
export type Status = (typeof STATUSES)[number];

/** A sighting with its outcome after any verdict. */
export type Judged = Sighting & { outcome: Outcome };

/** Where a control stands after a round. */
export interface Standing<State extends Judged> {
  status: Status;
  /** The states in which it is, or last was, at issue. Else those in which it was last seen. */
  states: State[];
  /** Set where a person gave the status. */
  answer?: Answer['answer'];
}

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

/** Whether a pass shows that a failure has been mended, and not only that the control is in another state. */
function showsFix(failed: Judged, passed: Judged, earlierPasses: Judged[]): boolean {
  const isSameLabel = labelOf(failed) === labelOf(passed);
  const isSameName = failed.finding.accessibleName === passed.finding.accessibleName;
  // An advisory also goes when a picture does not load, or a text moves a little further off.
  if (isSameName && failed.finding.kind && (isSameLabel || !labelOf(passed))) return false;
  if (toggleOf(failed) && toggleOf(passed) && toggleOf(failed) !== toggleOf(passed)) return false;
  // Format 1 kept no widths.
  if (failed.widths.length === 0) return isSameLabel || (!isSameName && !!labelOf(passed));
  const share = isSameLabel ? LIKE_WIDTH.sameLabel : LIKE_WIDTH.otherLabel;
  // The same label under a new name, after the last failure, is a fix that was seen before the retest began. But not on
  // another element of the same document: that is another step or tab.
  const [documentKey, elementId] = [documentKeyOf(failed.finding.id), elementIdOf(failed.finding.id)];
  const mayBeEarlyFix = ({ finding: { id }, firstSeenAt }: Judged): boolean =>
    firstSeenAt > failed.lastSeenAt && (elementIdOf(id) === elementId || documentKeyOf(id) !== documentKey);
  const passedToo = (earlier: Judged): boolean =>
    labelOf(earlier) === labelOf(passed) &&
    shareWidth(earlier, passed, isSameLabel ? LIKE_WIDTH.otherLabel : share) &&
    (!isSameLabel || (earlier.finding.accessibleName === passed.finding.accessibleName && !mayBeEarlyFix(earlier)));
  return shareWidth(failed, passed, share) && !earlierPasses.some(passedToo);
}

/** The worst, and of those the latest. */
export function worstOf<State extends { outcome: Outcome }>(states: State[]): State {
  return states.reduce((worst, state) =>
    OUTCOMES.indexOf(state.outcome) <= OUTCOMES.indexOf(worst.outcome) ? state : worst,
  );
}

/** Follows a control through the rounds in which its page was scanned. */
export function standingOf<State extends Judged>(
  sightings: State[],
  answers: Answer[],
  rounds: number[],
): Standing<State> {
  let standing: Standing<State> | undefined;
  for (const round of rounds) {
    const seen = sightings.filter((sighting) => sighting.round === round);
    const given = answers.find((answer) => answer.round === round);
    const atIssue = seen.filter(({ outcome }) => outcome !== 'pass');
    const open =
      standing?.status === 'fixed' ? [] : (standing?.states.filter(({ outcome }) => outcome !== 'pass') ?? []);
    if (atIssue.length > 0) standing = { status: open.length > 0 ? 'stillThere' : 'new', states: atIssue };
    else if (open.length > 0) {
      const passes = sightings.filter((sighting) => sighting.round < round && sighting.outcome === 'pass');
      const isFixed = open.every((failed) => seen.some((passed) => showsFix(failed, passed, passes)));
      // A person can overrule what the scans show, until a later one shows it anew.
      const isOverruled = given?.answer === 'stillThere' && seen.every(({ firstSeenAt }) => firstSeenAt <= given.at);
      const answer = (!isFixed || isOverruled) && given?.answer ? given.answer : undefined;
      standing = { status: answer ?? (isFixed ? 'fixed' : 'notSeen'), states: open, answer };
    } else if (standing?.status === 'fixed') {
      if (given?.answer === 'stillThere') standing = { ...standing, status: 'stillThere', answer: given.answer };
    } else if (seen.length > 0) standing = { status: standing ? 'stillThere' : 'new', states: seen };
    else if (standing) standing = { ...standing, status: 'notSeen' };
  }
  return standing ?? { status: 'new', states: sightings };
}
