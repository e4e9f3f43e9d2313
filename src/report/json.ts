import { BACKUP_FORMAT, FORMAT_VERSION, type Backup } from '../audit/stored';
import type { ExportDocument } from './document';

/** The backup. It also carries each finding's `ruling` and final `outcome` for other programs, which an import ignores. */
export function toJson({ t, audit, pages, verdicts, screenshots, exportedAt, version }: ExportDocument): string {
  const backup: Backup = { format: BACKUP_FORMAT, version: FORMAT_VERSION, audit, pages, verdicts, screenshots };
  return `${JSON.stringify({ ...backup, exportedAt, toolVersion: version, language: t.locale }).replaceAll('\uFFFD', '\\ufffd')}\n`;
}
