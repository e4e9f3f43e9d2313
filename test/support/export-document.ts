import { newAudit, newPage, type AuditPage, type Verdict } from '../../src/audit/format/stored';
import type { Seen } from '../../src/audit/match/trace';
import { addScan, type PageScan } from '../../src/audit/record';
import { reviewPage } from '../../src/audit/review';
import { newVerdict, verdictsOf } from '../../src/audit/verdict';
import type { Finding } from '../../src/engine/model/finding';
import type { Locale } from '../../src/i18n/catalogue';
import type { ExportDocument } from '../../src/report/document';
import { detailsOf, translatorOf } from './findings';

export const ORIGIN = 'https://shop.example';
export const timeOn = (day: number) => new Date(Date.UTC(2027, 0, day, 10)).toISOString();
const TIME = timeOn(2);

/** A scan of these controls. One without details gets plain ones. */
export function scanOf(path: string, controls: (Finding | Seen)[], rest: Partial<PageScan> = {}): PageScan {
  const { width = 1400 } = rest;
  return {
    url: ORIGIN + path,
    title: 'Shop',
    scannedAt: TIME,
    width,
    widths: [width],
    browsers: ['Chromium 156'],
    isWhole: true,
    unscanned: [],
    readUrls: [],
    controls: controls.map((seen) => [
      { ...('finding' in seen ? seen : { finding: seen, details: detailsOf(seen) }), widths: [width] },
    ]),
    ...rest,
  };
}

export const pageOf = (...args: Parameters<typeof scanOf>): AuditPage =>
  addScan(newPage(ORIGIN + args[0]), scanOf(...args), 0);

export function verdictOn(finding: Finding, rest: Partial<Verdict>): Verdict {
  return {
    ...newVerdict(ORIGIN, finding),
    decidedAt: rest.decision ? TIME : '',
    notedAt: rest.note ? TIME : '',
    ...rest,
  };
}

export function documentOf(pages: AuditPage[], verdicts: Verdict[] = [], locale: Locale = 'en'): ExportDocument {
  const round = Math.max(0, ...pages.flatMap(({ visits }) => visits.map((visit) => visit.round)));
  return {
    t: translatorOf(locale),
    audit: {
      ...newAudit('spring', 'Spring audit', TIME),
      auditor: 'Audit team',
      retests: Array(round).fill(timeOn(9)),
    },
    pages: pages.map((page) => reviewPage(page, verdictsOf(verdicts), round)),
    verdicts,
    screenshots: [],
    exportedAt: TIME,
    version: '1.2.3',
  };
}
