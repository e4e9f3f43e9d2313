import type { ReviewedPage } from '../audit/review';
import { splitRecords, toStored } from '../audit/scan-merge';
import { BACKUP_FORMAT, FORMAT_VERSION, type AuditPage, type Backup } from '../audit/stored';
import type { ExportDocument } from './document';

/**
 * Besides what is stored, a finding has its `url`, `ruling` and final `outcome` for other programs. An import ignores
 * those.
 */
function exportedPage({ findings: counted, uncounted, hasAdvisories, ...facts }: ReviewedPage): AuditPage {
  const inOrder = [...counted, ...uncounted].toSorted((first, second) => first.key - second.key);
  const { findings, advisories } = splitRecords(
    inOrder.map(({ finding, details, occurrence, total, status, url, ruling, outcome }) => ({
      finding: toStored(finding).finding,
      details,
      occurrence,
      total,
      status,
      url,
      ruling,
      outcome,
    })),
  );
  return { ...facts, findings, advisories: hasAdvisories ? advisories : undefined };
}

/** The backup. */
export function toJson({ t, audit, pages, verdicts, screenshots, exportedAt, version }: ExportDocument): string {
  const backup: Backup = {
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    audit,
    pages: pages.map(exportedPage),
    verdicts,
    screenshots,
  };
  return `${JSON.stringify({ ...backup, exportedAt, toolVersion: version, language: t.locale }).replaceAll('\uFFFD', '\\ufffd')}\n`;
}
