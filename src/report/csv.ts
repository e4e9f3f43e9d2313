import { stringify } from 'csv-stringify/browser/esm/sync';
import type { ReviewedFinding } from '../audit/review';
import { explain } from '../engine/fix/explain';
import { selectorOf } from '../engine/model/details';
import { shorten } from '../engine/model/text';
import type { MessageKey } from '../i18n/catalogue';
import { deciderPhrase, labelPhrase, reasonSentence, unscannedSentence } from '../i18n/phrases';
import type { Translator } from '../i18n/translator';
import type { ExportDocument } from './document';

const COLUMNS = [
  'section',
  'page',
  'url',
  'outcome',
  'ruleOutcome',
  'decidedBy',
  'status',
  'visibleLabel',
  'accessibleName',
  'role',
  'reasonCode',
  'reason',
  'selector',
  'snippet',
  'fix',
  'note',
] as const satisfies MessageKey[];

type Row = Partial<Record<(typeof COLUMNS)[number], string>>;

/** Excel spills a longer cell into the next row. */
const LONGEST_CELL = 32_000;

function rowOf(t: Translator, { finding, details, ruling, outcome, status }: ReviewedFinding): Row {
  const { cause, fix } = finding.outcome === 'pass' ? { cause: undefined, fix: undefined } : explain(finding, details);
  return {
    section: t('tabFindings'),
    outcome: status === 'fixed' ? t('status_fixed') : t(`outcome_${outcome}`),
    ruleOutcome: t(`outcome_${finding.outcome}`),
    decidedBy: deciderPhrase(t, finding, ruling),
    status: t(`status_${status}`),
    visibleLabel: labelPhrase(t, finding),
    accessibleName: finding.accessibleName,
    role: finding.role,
    reasonCode: finding.reasonCode,
    reason: reasonSentence(t, finding, cause, outcome),
    selector: details && selectorOf(details),
    snippet: details?.snippet,
    fix: fix?.after,
    note: ruling?.note,
  };
}

export function toCsv({ t, pages }: ExportDocument): string {
  const rows = pages.flatMap(({ title, url, findings, unscanned }): Row[] => [
    ...findings.map((reviewed) => ({ page: title, url, ...rowOf(t, reviewed) })),
    ...unscanned.map((frame) => ({
      section: t('notTested'),
      page: title,
      url: frame.url,
      reasonCode: frame.reason,
      reason: unscannedSentence(t, frame.reason),
    })),
  ]);
  const cellsOf = (row: Row): string[] => COLUMNS.map((column) => shorten(row[column] ?? '', LONGEST_CELL));
  return stringify([COLUMNS.map((column) => t(column)), ...rows.map(cellsOf)], {
    bom: true,
    // Where the comma marks decimals, Excel splits at semicolons.
    delimiter: (1.5).toLocaleString(t.locale).includes(',') ? ';' : ',',
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
  });
}
