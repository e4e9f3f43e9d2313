import { selectorOf, type Details } from '../engine/model/details';

/** One of the identical controls on a page. */
export interface Place {
  url: string;
  /** How many identical controls come before it. */
  occurrence: number;
  /** How many there are, or 0 where that is not known. */
  total: number;
  /** Empty until its details have been read. */
  selector: string;
}

export type Position = Pick<Place, 'occurrence' | 'total'>;

/** Goes by position while the number of identical controls is unchanged, since a selector breaks on changes elsewhere. Else by selector. */
export function isSamePlace(first: Place, second: Place): boolean {
  if (first.url !== second.url) return false;
  if (first.total > 0 && first.total === second.total) return first.occurrence === second.occurrence;
  return first.selector !== '' && first.selector === second.selector;
}

export function placeOf({ url, occurrence, total, details }: Position & { url: string; details?: Details }): Place {
  return { url, occurrence, total, selector: details ? selectorOf(details) : '' };
}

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
