import type { Explanation } from '../../model/explanation';
import { OUTCOMES, type Finding, type Outcome, type Retest } from '../../model/finding';
import { positionsOf, type Position } from '../../model/place';
import { finalOutcome, type Ruling, type RulingLookup } from '../../model/verdict';
import { explain } from '../../rule/explain';
import type { Sighting } from './sightings';

/** A sighting with everything that the list shows of it. */
export interface Entry extends Sighting, Position {
  ruling?: Ruling;
  trial?: Retest;
  /** After a person's verdict, or a fix that is being tried. */
  outcome: Outcome;
}

/** One line of the list: a control, or identical ones when they are grouped. */
export interface Row {
  number: number;
  entries: [Entry, ...Entry[]];
}

/** With `isPartial`, only part of the page was scanned, so identical controls cannot be counted. */
export function entriesOf(
  sightings: Sighting[],
  rulingOf: RulingLookup,
  trials: ReadonlyMap<string, Retest>,
  isPartial: boolean,
): Entry[] {
  const positions = positionsOf(sightings.map(({ url, identity }) => `${url}\n${identity}`));
  return sightings.map(({ key, finding, identity, url, isGone, details }, index) => {
    const { occurrence, total: counted } = positions[index] as Position;
    const total = isPartial ? 0 : counted;
    const ruling = rulingOf(finding, { url, occurrence, total, details });
    const trial = trials.get(finding.id);
    const outcome = trial ? (trial.finding?.outcome ?? 'pass') : finalOutcome(finding, ruling);
    return { key, finding, identity, url, isGone, details, occurrence, total, ruling, trial, outcome };
  });
}

/** Settling a finding leaves it where it is, so that the list does not jump. Only an overruled pass moves up. */
export const rankOf = ({ finding, outcome }: Entry): Outcome =>
  finding.outcome === 'pass' ? outcome : finding.outcome;

export function rowsOf(entries: Entry[], isGrouped: boolean): Row[] {
  // Best practice comes after what may be a failure.
  const isMinor = ({ finding }: Entry): boolean => finding.kind === 'LABEL_NOT_FIRST';
  const byRank = Map.groupBy([...entries.filter((entry) => !isMinor(entry)), ...entries.filter(isMinor)], rankOf);
  const sorted = OUTCOMES.flatMap((outcome) => byRank.get(outcome) ?? []);
  const groups = isGrouped
    ? [...Map.groupBy(sorted, ({ identity, outcome }) => `${outcome}\n${identity}`).values()]
    : sorted.map((entry) => [entry]);
  return groups.map((group, index) => ({ number: index + 1, entries: group as Row['entries'] }));
}

export const isOpen = ({ finding, ruling }: Entry): boolean => finding.outcome !== 'pass' && !ruling?.decision;

const explanations = new WeakMap<Finding, Explanation>();

/** Diff and cause, which need no details and are kept for as long as the finding. */
export function explanationOf(finding: Finding): Explanation {
  const explanation = explanations.get(finding) ?? explain(finding);
  explanations.set(finding, explanation);
  return explanation;
}
