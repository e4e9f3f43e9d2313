import { mergePages, mergeVerdicts } from '../../audit/backup-merge';
import { pageAddress } from '../../audit/page-address';
import type { AuditPage, Backup, Screenshot, Verdict } from '../../audit/stored';
import { framesWithoutSecrets } from '../../engine/model/secrets';
import { activeAuditId, settingChange } from './library';
import { auditKey, pageKey, screenshotKey, verdictKey } from './record-keys';
import type { Change, Records } from './records';

/** Adds a backup to what is stored, all of it or none. It becomes the active audit if there is none. */
export async function importBackup(records: Records, { audit, pages, verdicts, screenshots }: Backup): Promise<void> {
  const auditId = audit.id;
  const changes = await Promise.all([
    ...verdicts.map(async (verdict): Promise<Change> => [
      await verdictKey(verdict.origin, verdict.control),
      (stored: Verdict | undefined) => (stored ? mergeVerdicts(stored, verdict) : verdict),
    ]),
    ...pages.map(async (imported): Promise<Change> => {
      const unscanned = framesWithoutSecrets(imported.unscanned);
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
