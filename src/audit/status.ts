import { OUTCOMES, type Outcome } from '../engine/model/finding';
import { showsFix } from './fix-evidence';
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

/** The worst, and of those the latest. */
export function worstOf<State extends { outcome: Outcome }>(states: State[]): State {
  return states.reduce((worst, state) =>
    OUTCOMES.indexOf(state.outcome) <= OUTCOMES.indexOf(worst.outcome) ? state : worst,
  );
}

const isOpen = ({ outcome }: Judged): boolean => outcome !== 'pass';

/** What one round has of a control. */
interface Round<State> {
  seen: State[];
  earlierPasses: State[];
  given?: Answer;
}

/** For a control that was at issue, and was not seen so in this round. */
function retest<State extends Judged>(states: State[], { seen, earlierPasses, given }: Round<State>): Standing<State> {
  const isFixed = states.every((failed) => seen.some((passed) => showsFix(failed, passed, earlierPasses)));
  // A person can overrule what the scans show, until a later one shows something new.
  const isOverruled = given?.answer === 'stillThere' && seen.every(({ firstSeenAt }) => firstSeenAt <= given.at);
  if (isFixed && !isOverruled) return { status: 'fixed', states };
  return given?.answer ? { status: given.answer, states, answer: given.answer } : { status: 'notSeen', states };
}

function standingAfter<State extends Judged>(
  before: Standing<State> | undefined,
  round: Round<State>,
): Standing<State> | undefined {
  const { seen, given } = round;
  const wasOpen = !!before && before.status !== 'fixed' && before.states.some(isOpen);
  if (seen.some(isOpen)) return { status: wasOpen ? 'stillThere' : 'new', states: seen.filter(isOpen) };
  if (wasOpen) return retest(before.states, round);
  if (before?.status === 'fixed')
    return given?.answer === 'stillThere' ? { ...before, status: 'stillThere', answer: 'stillThere' } : before;
  if (seen.length > 0) return { status: before ? 'stillThere' : 'new', states: seen };
  return before && { ...before, status: 'notSeen' };
}

/** Follows a control through the rounds in which its page was scanned. */
export function standingOf<State extends Judged>(
  sightings: State[],
  answers: Answer[],
  rounds: number[],
): Standing<State> {
  let standing: Standing<State> | undefined;
  for (const round of rounds) {
    standing = standingAfter(standing, {
      seen: sightings.filter((sighting) => sighting.round === round),
      earlierPasses: sightings.filter((sighting) => sighting.round < round && !isOpen(sighting)),
      given: answers.find((answer) => answer.round === round),
    });
  }
  return standing ?? { status: 'new', states: sightings };
}
