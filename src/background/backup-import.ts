import type { AuditPage, Backup, Recorded, Screenshot, Verdict } from '../model/stored';
import { pageAddress, withoutSecrets } from '../model/url';
import { isSamePlace } from '../model/verdict';
import { compare, merge } from './audit-merge';
import { activeAuditId, settingChange } from './library';
import { auditKey, pageKey, screenshotKey, verdictKey } from './record-keys';
import type { Change, Records } from './records';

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

function mergeRecords(newer: Recorded[], older: Recorded[]): Recorded[] {
  const { absent } = compare(older, newer);
  // Each of the newer records stands as its own earlier one, so that it keeps its status.
  return merge(
    { present: newer.map((record) => ({ seen: record, earlier: record })), absent },
    {
      present: (earlier) => earlier?.status ?? 'new',
      absent: ({ status }) => (status === 'fixed' ? status : 'notSeen'),
    },
  );
}

/** The later scan stands, and what only the earlier one saw is kept as not seen. */
export function mergePages(stored: AuditPage, imported: AuditPage): AuditPage {
  const [newer, older] = newerFirst(stored, imported, ({ scannedAt }) => scannedAt);
  const advisories =
    newer.advisories && older.advisories
      ? mergeRecords(newer.advisories, older.advisories)
      : (newer.advisories ?? older.advisories);
  return { ...newer, findings: mergeRecords(newer.findings, older.findings), advisories };
}

/** Adds a backup to what is stored, all of it or none. It becomes the active audit if there is none. */
export async function importBackup(records: Records, { audit, pages, verdicts, screenshots }: Backup): Promise<void> {
  const auditId = audit.id;
  const changes = await Promise.all([
    ...verdicts.map(async (verdict): Promise<Change> => [
      await verdictKey(verdict.origin, verdict.control),
      (stored: Verdict | undefined) => (stored ? mergeVerdicts(stored, verdict) : verdict),
    ]),
    ...pages.map(async (imported): Promise<Change> => {
      const unscanned = imported.unscanned.map((frame) => ({ ...frame, url: withoutSecrets(frame.url) }));
      const page = { ...imported, auditId, url: pageAddress(imported.url), unscanned };
      return [
        await pageKey(auditId, page.url),
        (stored: AuditPage | undefined) => (stored ? mergePages(stored, page) : page),
      ];
    }),
    ...screenshots.map(async (imported): Promise<Change> => {
      const screenshot = { ...imported, auditId, url: pageAddress(imported.url) };
      return [await screenshotKey(screenshot), (stored: Screenshot | undefined) => stored ?? screenshot];
    }),
  ]);
  const activation = (await activeAuditId(records)) ? [] : [settingChange('activeAudit', auditId)];
  await records.change([
    [auditKey(auditId), (stored: Backup['audit'] | undefined) => stored ?? audit],
    ...changes,
    ...activation,
  ]);
}
