import { stringify } from 'csv-stringify/browser/esm/sync';
import { isUnfixed, type ReviewedFinding, type ReviewedPage } from '../audit/review';
import { explain } from '../engine/fix/explain';
import { selectorOf } from '../engine/model/details';
import { shorten } from '../engine/model/text';
import type { MessageKey } from '../i18n/catalogue';
import {
  deciderPhrase,
  labelPhrase,
  outcomePhrase,
  reasonSentence,
  standingSentence,
  statePhrase,
  statusPhrase,
  unscannedSentence,
  wherePhrase,
  widthsPhrase,
} from '../i18n/phrases';
import { hasRetest, type ExportDocument } from './document';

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
  'alsoSeenAs',
  'seenIn',
  'conclusion',
  'reportBrowser',
  'auditor',
] as const satisfies MessageKey[];

type Row = Partial<Record<(typeof COLUMNS)[number], string>>;

/** Excel spills a longer cell into the next row. */
const LONGEST_CELL = 32_000;

function rowOf(document: ExportDocument, reviewed: ReviewedFinding): Row {
  const { t } = document;
  const { finding, details, ruling, outcome, otherStates } = reviewed;
  const { cause, fix } = finding.outcome === 'pass' ? { cause: undefined, fix: undefined } : explain(finding, details);
  return {
    section: t('tabFindings'),
    outcome: outcomePhrase(t, reviewed),
    ruleOutcome: isUnfixed(reviewed) ? t(`outcome_${finding.outcome}`) : '',
    decidedBy: deciderPhrase(t, reviewed),
    status: hasRetest(document) ? statusPhrase(t, reviewed) : '',
    visibleLabel: labelPhrase(t, finding),
    accessibleName: finding.accessibleName,
    role: finding.role,
    reasonCode: finding.reasonCode,
    reason: standingSentence(t, reviewed) ?? reasonSentence(t, finding, cause, outcome),
    selector: details && selectorOf(details),
    snippet: details?.snippet,
    fix: outcome === 'pass' ? '' : fix?.after,
    note: ruling?.note,
    alsoSeenAs: otherStates.map((other) => statePhrase(t, other)).join('\n'),
    seenIn: wherePhrase(t, reviewed),
  };
}

function rowsOf(document: ExportDocument, page: ReviewedPage): Row[] {
  const { t, audit } = document;
  const facts = {
    page: page.title,
    url: page.url,
    conclusion: t(`conclusion_${page.conclusion}`),
    reportBrowser: page.browsers.join(', '),
    auditor: audit.auditor,
  };
  const withoutControls = {
    section: t('page'),
    status: page.isRetested ? '' : t('notRetested'),
    reason: t('noControls'),
    seenIn: widthsPhrase(t, page.widths),
  };
  return [
    ...(page.findings.length > 0 ? page.findings.map((reviewed) => rowOf(document, reviewed)) : [withoutControls]),
    ...page.unscanned.map(({ url, reason }) => ({
      section: t('notTested'),
      url,
      reasonCode: reason,
      reason: unscannedSentence(t, reason),
    })),
  ].map((row) => ({ ...facts, ...row }));
}

/** Always with commas. A spreadsheet goes by its own settings, which the language of a report says nothing about. */
export function toCsv(document: ExportDocument): string {
  const rows = document.pages.flatMap((page) => rowsOf(document, page));
  const cellsOf = (row: Row): string[] => COLUMNS.map((column) => shorten(row[column] ?? '', LONGEST_CELL));
  return stringify([COLUMNS.map((column) => document.t(column)), ...rows.map(cellsOf)], {
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
  });
}
