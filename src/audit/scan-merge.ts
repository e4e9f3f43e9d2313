import { selectorOf } from '../engine/model/details';
import type { WatchUpdate } from '../extension/messages/watch';
import { positionsOf, type Position } from './place';
import type { Recorded, Status } from './stored';
import { identityKey } from './verdict';

type Seen = WatchUpdate['seen'][number] & { isGone?: boolean };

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

interface MergePolicy {
  present(earlier: Recorded | undefined, seen: Seen): Status;
  /** `undefined` drops the record. */
  absent(earlier: Recorded): Status | undefined;
}

/** Absent controls are numbered on after the others. They are no longer counted, so only their selector places them. */
export function withAbsent(records: Recorded[], absent: Recorded[]): Recorded[] {
  const positions = positionsOf([...records, ...absent].map(keyOf)).slice(records.length);
  return [...records, ...absent.map((record, index) => ({ ...record, ...positions[index], total: 0 }))];
}

/** What is seen now comes first, in page order, so that its positions are those of the live page. */
export function merge({ present, absent }: Comparison, policy: MergePolicy): Recorded[] {
  const positions = positionsOf(present.map(({ seen }) => keyOf(seen)));
  const current = present.map(({ seen, earlier }, index) => ({
    finding: { ...seen.finding, howToCheck: undefined },
    details: seen.details ?? earlier?.details,
    ...(positions[index] as Position),
    status: policy.present(earlier, seen),
  }));
  const kept = absent.flatMap((earlier) => {
    const status = policy.absent(earlier);
    return status ? { ...earlier, status } : [];
  });
  return withAbsent(current, kept);
}
