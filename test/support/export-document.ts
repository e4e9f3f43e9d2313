import { reviewPage } from '../../src/audit/review';
import type { AuditPage, Status, Verdict } from '../../src/audit/stored';
import { rulingLookup } from '../../src/audit/verdict';
import type { Finding } from '../../src/engine/model/finding';
import { identityOf } from '../../src/engine/model/identity';
import type { Locale } from '../../src/i18n/catalogue';
import type { ExportDocument } from '../../src/report/document';
import { detailsOf, translatorOf } from './findings';

export const ORIGIN = 'https://shop.example';
const TIME = '2027-01-02T10:00:00.000Z';

export function pageOf(
  path: string,
  findings: (Finding | [Finding, Status])[],
  rest: Partial<AuditPage> = {},
): AuditPage {
  const recorded = findings
    .map((item) => (Array.isArray(item) ? item : ([item, 'new'] as const)))
    .map(([finding, status]) => ({ finding, details: detailsOf(finding), occurrence: 0, total: 1, status }));
  return {
    auditId: 'spring',
    url: ORIGIN + path,
    title: 'Shop',
    scannedAt: TIME,
    scans: 1,
    findings: recorded,
    unscanned: [],
    ...rest,
  };
}

export function verdictOn(finding: Finding, rest: Partial<Verdict>): Verdict {
  return {
    origin: ORIGIN,
    control: identityOf(finding),
    decision: null,
    note: '',
    exceptions: [],
    updatedAt: TIME,
    ...rest,
  };
}

export function documentOf(pages: AuditPage[], verdicts: Verdict[] = [], locale: Locale = 'en'): ExportDocument {
  return {
    t: translatorOf(locale),
    audit: { id: 'spring', name: 'Spring audit', createdAt: TIME },
    pages: pages.map((page) => reviewPage(page, rulingLookup(verdicts))),
    verdicts,
    screenshots: [],
    exportedAt: TIME,
    version: '1.2.3',
  };
}
