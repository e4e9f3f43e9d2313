import { isSamePlace } from './place';
import { compare, recordsOf, splitRecords, withAbsent } from './scan-merge';
import type { AuditPage, StoredFinding, Verdict } from './stored';

function newerFirst<T>(stored: T, imported: T, timeOf: (value: T) => string): [T, T] {
  return Date.parse(timeOf(imported)) > Date.parse(timeOf(stored)) ? [imported, stored] : [stored, imported];
}

/** The later decision stands. Both notes and all exceptions are kept. */
export function mergeVerdicts(stored: Verdict, imported: Verdict): Verdict {
  const [newer, older] = newerFirst(stored, imported, ({ updatedAt }) => updatedAt);
  const missing = older.exceptions.filter(
    (exception) => !newer.exceptions.some((other) => isSamePlace(exception, other)),
  );
  const wider = [newer.note, older.note].find((note) => note.includes(newer.note) && note.includes(older.note));
  return {
    ...newer,
    decision: newer.decision ?? older.decision,
    note: wider ?? `${newer.note}\n\n${older.note}`,
    exceptions: [...newer.exceptions, ...missing],
  };
}

function mergeRecords(newer: StoredFinding[], older: StoredFinding[]): StoredFinding[] {
  const missing = compare(older, newer).absent;
  return withAbsent(
    newer,
    missing.map((record) => ({ ...record, status: record.status === 'fixed' ? 'fixed' : 'notSeen' })),
  );
}

/** The later scan stands, and what only the earlier one saw is kept as not seen. */
export function mergePages(stored: AuditPage, imported: AuditPage): AuditPage {
  const [newer, older] = newerFirst(stored, imported, ({ scannedAt }) => scannedAt);
  const { findings, advisories } = splitRecords(mergeRecords(recordsOf(newer), recordsOf(older)));
  // A scan that did not look for advisories has not missed any.
  return { ...newer, findings, advisories: newer.advisories ? advisories : older.advisories };
}
