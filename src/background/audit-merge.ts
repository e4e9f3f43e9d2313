import { selectorOf } from '../model/details';
import type { Recorded, Status } from '../model/stored';
import { identityKey, occurrenceCounter } from '../model/verdict';
import type { WatchUpdate } from '../model/watch';

type Seen = WatchUpdate['seen'][number];

export interface Comparison {
  /** Each control seen now, with its earlier record if it has one. */
  present: { seen: Seen; earlier?: Recorded }[];
  absent: Recorded[];
}

const keyOf = ({ finding }: Seen): string => identityKey(finding);
const placedKeyOf = (seen: Seen): string | undefined => seen.details && `${selectorOf(seen.details)}\n${keyOf(seen)}`;

/** Pairs what is seen now with what was recorded: identical controls by their selector where it holds, else in order. */
export function compare(recorded: Recorded[], seenNow: Seen[]): Comparison {
  const unpaired = new Set(recorded);
  const present: Comparison['present'] = seenNow.map((seen) => ({ seen }));
  for (const pairingKeyOf of [placedKeyOf, keyOf]) {
    const waiting = Map.groupBy([...unpaired].toReversed(), pairingKeyOf);
    for (const pair of present) {
      const key = pairingKeyOf(pair.seen);
      pair.earlier ??= key === undefined ? undefined : waiting.get(key)?.pop();
      if (pair.earlier) unpaired.delete(pair.earlier);
    }
  }
  return { present, absent: [...unpaired] };
}

export interface MergePolicy {
  present(earlier: Recorded | undefined): Status;
  /** `undefined` drops the record. */
  absent(earlier: Recorded): Status | undefined;
}

/** What is seen now comes first, in page order, so that its occurrences are those of the live page. */
export function merge({ present, absent }: Comparison, policy: MergePolicy): Recorded[] {
  const occurrenceOf = occurrenceCounter();
  const kept = absent.flatMap((earlier) => {
    const status = policy.absent(earlier);
    return status ? { ...earlier, status } : [];
  });
  const current = present.map(({ seen: { finding, details }, earlier }) => ({
    finding: { ...finding, howToCheck: undefined },
    details: details ?? earlier?.details,
    status: policy.present(earlier),
  }));
  return [...current, ...kept].map((record) => ({ ...record, occurrence: occurrenceOf(keyOf(record)) }));
}
