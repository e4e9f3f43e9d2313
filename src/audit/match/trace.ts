import { withoutCounts, type Clues } from '../../engine/model/clues';
import { selectorOf, type Details } from '../../engine/model/details';
import { isBestPractice, type Finding } from '../../engine/model/finding';
import { identityKey, lastingRole, type Identity } from '../../engine/model/identity';
import { elementIdOf } from '../../engine/model/ids';
import type { Place, Position } from '../format/stored';

/** A control in one state, wherever it is kept. */
export interface Seen extends Partial<Position> {
  finding: Finding;
  details?: Details;
}

/** What the matcher knows of a control in one state. */
export interface Trace extends Position {
  elementId?: string;
  /** The role. Best practice is a kind of its own, since its control has a finding besides. */
  kind: string;
  identity: string;
  /** These two are without their counts. A picture's key stands for its label. */
  label: string;
  name: string;
  isAtIssue: boolean;
  selector: string;
  /** Absent until its details have been read. */
  clues?: Clues;
}

export const BEST_PRACTICE = ' best practice';

const identities = new WeakMap<Identity, string>();

/** `identityKey`, worked out once. */
export function keyOf(control: Identity): string {
  let key = identities.get(control);
  if (key === undefined) identities.set(control, (key = identityKey(control)));
  return key;
}

export function traceOfPlace(control: Identity, place: Omit<Place, 'url'>): Trace {
  const { elementId, occurrence, total, selector, clues } = place;
  return {
    elementId,
    occurrence,
    total,
    selector,
    clues,
    kind: `${lastingRole(control.role)}${isBestPractice(control) ? BEST_PRACTICE : ''}`,
    identity: keyOf(control),
    label: control.pictureKey ?? withoutCounts(control.visibleLabel),
    name: withoutCounts(control.accessibleName),
    isAtIssue: !!control.reasonCode,
  };
}

export function placeOf({ finding, details, occurrence = 0, total = 0 }: Seen, url: string): Place {
  const selector = details ? selectorOf(details) : '';
  return { url, occurrence, total, selector, elementId: elementIdOf(finding.id), clues: details?.clues };
}

export const traceOf = (seen: Seen): Trace => traceOfPlace(seen.finding, placeOf(seen, ''));

/** Each key's position among those equal to it. */
export function positionsOf(keys: string[]): Position[] {
  const totals = new Map<string, number>();
  const occurrences = keys.map((key) => {
    const occurrence = totals.get(key) ?? 0;
    totals.set(key, occurrence + 1);
    return occurrence;
  });
  return keys.map((key, index) => ({ occurrence: occurrences[index] ?? 0, total: totals.get(key) ?? 0 }));
}
