import type { Translator } from '../i18n/translator';
import type { Details } from '../model/details';
import type { Explanation } from '../model/explanation';
import type { Finding } from '../model/finding';
import type { ReviewedPage } from '../model/review';
import type { Audit, Screenshot, Verdict } from '../model/stored';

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
  explain(finding: Finding, details?: Details): Explanation;
}
