import { backUpPage, backUpVerdict, BACKUP_FORMAT, FORMAT_VERSION } from '../audit/format/backup';
import type { Remarks } from '../audit/format/stored';
import { totalOf } from '../audit/review';
import type { ExportDocument } from './document';

// A backup may be longer than a string can be, so it is written in parts.

const HEAD = { format: BACKUP_FORMAT, version: FORMAT_VERSION };

const listOf = <Part>(parts: Part[]): (Part | string)[] => [
  '[',
  ...parts.flatMap((part, index) => (index > 0 ? [',', part] : [part])),
  ']',
];
/** An object's text, left open for further fields. */
const opened = (fields: object): string => JSON.stringify(fields).slice(0, -1);

function remarksJson({ verdicts, screenshots }: Remarks): string[] {
  return [
    `"verdicts":${JSON.stringify(verdicts.map(backUpVerdict))},"screenshots":`,
    ...listOf(screenshots.map((one) => JSON.stringify(one))),
  ];
}

export function auditJson(document: ExportDocument, head: object = {}): string[] {
  const { audit, pages } = document;
  return [
    `${opened({ ...head, audit, counts: totalOf(pages).counts, statuses: totalOf(pages.filter(({ isRetested }) => isRetested)).statuses })},"pages":`,
    ...listOf(pages.map((page) => JSON.stringify(backUpPage(page)))),
    ',',
    ...remarksJson(document),
    '}\n',
  ];
}

/** The backup of one audit. */
export function toJson(document: ExportDocument): string[] {
  const { exportedAt, version, t } = document;
  return auditJson(document, { ...HEAD, exportedAt, toolVersion: version, language: t.locale });
}

/** `audits` are each one's `auditJson`, in whatever form the caller keeps them. */
export function fullBackupJson<Part>(
  audits: Part[],
  outside: Remarks,
  activeAuditId: string | null,
  toolVersion: string,
): (Part | string)[] {
  const head = { ...HEAD, exportedAt: new Date().toISOString(), toolVersion, activeAuditId };
  return [`${opened(head)},"audits":`, ...listOf(audits), ',"outsideAudits":{', ...remarksJson(outside), '}}\n'];
}
