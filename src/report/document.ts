import type { ReviewedPage } from '../audit/review';
import type { Audit, Screenshot, Verdict } from '../audit/stored';
import type { Translator } from '../i18n/translator';

export const CRITERION_URL = 'https://www.w3.org/TR/WCAG22/#label-in-name';

/** All that any format is made from. Its URLs are already free of secrets. */
export interface ExportDocument {
  t: Translator;
  audit: Audit;
  pages: ReviewedPage[];
  verdicts: Verdict[];
  screenshots: Screenshot[];
  exportedAt: string;
  version: string;
}
