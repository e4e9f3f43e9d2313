import type { Backup } from '../../audit/format/backup';
import { urlsOf, type AuditPage, type Remarks, type Verdict } from '../../audit/format/stored';
import { cleanPage, cleanRemarks } from '../../audit/format/without-secrets';
import { mergeAudits, mergePages, mergeVerdicts } from '../../audit/merge';
import { verdictKey } from '../../audit/verdict';
import { auditKey, AUDITS, settingKey, verdictsKey, type Scope } from './keys';
import { markerOf } from './marks';
import { dropPage, putPage, readPage } from './pages';
import type { Changes, Records } from './records';
import { screenshotKey } from './screenshots';

export async function addRemarks(
  records: Records,
  changes: Changes,
  scope: Scope,
  { verdicts, screenshots }: Remarks,
): Promise<void> {
  const stored = await records.kept(verdictsKey(scope));
  for (const verdict of verdicts) {
    const key = verdictsKey(scope, verdictKey(verdict));
    const known = (changes.get(key) as Verdict | undefined) ?? stored.get(verdictKey(verdict));
    changes.put(key, known ? mergeVerdicts(known, verdict) : verdict);
  }
  for (const screenshot of screenshots) changes.put(screenshotKey(scope, screenshot), screenshot);
}

/** Pages that have an address in common become one, whichever side merged them. */
async function addPages(records: Records, changes: Changes, auditId: string, pages: AuditPage[]): Promise<void> {
  const byUrl = new Map<string, AuditPage>();
  for (const page of pages) {
    let merged: AuditPage | undefined;
    for (const url of urlsOf(page)) {
      const known =
        merged && urlsOf(merged).includes(url)
          ? undefined
          : (byUrl.get(url) ?? (await readPage(records, auditId, url)));
      if (known && merged) await dropPage(records, changes, auditId, known.url);
      if (known) merged = merged ? mergePages(merged, known) : known;
    }
    merged = merged ? mergePages(merged, page) : page;
    for (const url of urlsOf(merged)) byUrl.set(url, merged);
  }
  for (const page of new Set(byUrl.values())) putPage(changes, auditId, page);
}

/** Adds a backup to what is stored in one transaction, so that not even a crash leaves a part of it. Its active audit becomes the active one. */
export async function addBackup(records: Records, backup: Backup): Promise<void> {
  const markOf = markerOf(records);
  const outside = await cleanRemarks(backup.outsideAudits, markOf);
  const audits = await Promise.all(
    backup.audits.map(async (whole) => ({
      audit: whole.audit,
      pages: await Promise.all(whole.pages.map((page) => cleanPage(page, markOf))),
      remarks: await cleanRemarks(whole, markOf),
    })),
  );
  await records.inTurn(async (changes) => {
    await addRemarks(records, changes, null, outside);
    for (const { audit, pages, remarks } of audits) {
      const stored = (await records.kept(AUDITS)).get(audit.id);
      changes.put(auditKey(audit.id), stored ? mergeAudits(stored, audit) : audit);
      await addPages(records, changes, audit.id, pages);
      await addRemarks(records, changes, audit.id, remarks);
      if (audit.id === backup.activeAuditId) changes.put(settingKey('activeAudit'), audit.id);
    }
    changes.remove(settingKey('importing'));
  });
}
