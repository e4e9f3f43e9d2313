import { positionsOf, type Position } from '../../../audit/place';
import { finalOutcome, type Ruling, type RulingLookup } from '../../../audit/verdict';
import { explain } from '../../../engine/fix/explain';
import type { Explanation } from '../../../engine/model/explanation';
import { OUTCOMES, type Finding, type Outcome, type Retest } from '../../../engine/model/finding';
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

function entryOf(
  { key, finding, identity, url, isGone, details }: Sighting,
  { occurrence, total }: Position,
  rulingOf: RulingLookup,
  trial: Retest | undefined,
): Entry {
  const ruling = rulingOf(finding, { url, occurrence, total, details });
  const outcome = trial ? (trial.finding?.outcome ?? 'pass') : finalOutcome(finding, ruling);
  return { key, finding, identity, url, isGone, details, occurrence, total, ruling, trial, outcome };
}

/**
 * Makes entries, and keeps those that a change leaves as they were: selecting a finding changes its sighting.
 * With `isPartial`, only part of the page was scanned, so identical controls cannot be counted.
 */
export function entryMaker(
  rulingOf: RulingLookup,
  trials: ReadonlyMap<string, Retest>,
  isPartial: boolean,
): (sightings: Sighting[]) => Entry[] {
  let known: Sighting[] = [];
  let entries: Entry[] = [];
  const standsWhereItDid = ({ url, identity }: Sighting, index: number): boolean =>
    url === known[index]?.url && identity === known[index].identity;
  return (sightings) => {
    const isSameList = sightings.length === known.length && sightings.every(standsWhereItDid);
    const positions = isSameList ? entries : positionsOf(sightings.map(({ url, identity }) => `${url}\n${identity}`));
    entries = sightings.map((sighting, index) => {
      if (isSameList && sighting === known[index]) return entries[index] as Entry;
      const position = positions[index] as Position;
      return entryOf(
        sighting,
        isPartial ? { ...position, total: 0 } : position,
        rulingOf,
        trials.get(sighting.finding.id),
      );
    });
    known = sightings;
    return entries;
  };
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
