import { selectorOf, type Details } from '../engine/model/details';
import type { Finding, Words } from '../engine/model/finding';
import { identityKey } from '../engine/model/identity';
import { withWords } from '../engine/rule/words';
import { positionsOf, type Position } from './place';
import type { AuditPage, Status, StoredFinding } from './stored';

/** A finding in the stored shape. `merge` gives it its position and status. */
export function toStored(finding: Finding, details?: Details): StoredFinding {
  return {
    finding: { ...withWords(finding), howToCheck: undefined } as Finding & Words,
    details,
    occurrence: 0,
    total: 0,
    status: 'new',
  };
}

/** A page's findings and advisories as one list. */
export const recordsOf = ({ findings, advisories = [] }: AuditPage): StoredFinding[] => [...findings, ...advisories];

/** The same apart again, as they are stored and exported. */
export function splitRecords(records: StoredFinding[]): Required<Pick<AuditPage, 'findings' | 'advisories'>> {
  return {
    findings: records.filter(({ finding }) => !finding.kind),
    advisories: records.filter(({ finding }) => finding.kind),
  };
}

export interface Comparison {
  /** Each control seen now, with its earlier record if it has one. */
  present: { seen: StoredFinding; earlier?: StoredFinding }[];
  absent: StoredFinding[];
}

const keyOf = ({ finding }: StoredFinding): string => identityKey(finding);
const placedKeyOf = (seen: StoredFinding): string | undefined =>
  seen.details && `${selectorOf(seen.details)}\n${keyOf(seen)}`;

/** Pairs what is seen now with what was recorded: identical controls by their selector where it holds, else in order. */
export function compare(recorded: StoredFinding[], seenNow: StoredFinding[]): Comparison {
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
  present(earlier: StoredFinding | undefined, seen: StoredFinding): Status;
  /** `undefined` drops the record. */
  absent(earlier: StoredFinding): Status | undefined;
}

/** Absent controls are numbered on after the others. They are no longer counted, so only their selector places them. */
export function withAbsent(records: StoredFinding[], absent: StoredFinding[]): StoredFinding[] {
  const positions = positionsOf([...records, ...absent].map(keyOf)).slice(records.length);
  return [...records, ...absent.map((record, index) => ({ ...record, ...positions[index], total: 0 }))];
}

/** What is seen now comes first, in page order, so that its positions are those of the live page. */
export function merge({ present, absent }: Comparison, policy: MergePolicy): StoredFinding[] {
  const positions = positionsOf(present.map(({ seen }) => keyOf(seen)));
  const current = present.map(({ seen, earlier }, index) => ({
    finding: seen.finding,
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
