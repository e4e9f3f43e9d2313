import type { Audit, Remarks } from '../audit/format/stored';
import { union, widestFirst } from '../audit/record';
import type { ReviewedPage } from '../audit/review';
import type { Translator } from '../i18n/translator';

export const CRITERION_URL = 'https://www.w3.org/TR/WCAG22/#label-in-name';

/** All that any format is made from. Its URLs are already free of secrets. */
export interface ExportDocument extends Remarks {
  t: Translator;
  audit: Audit;
  pages: ReviewedPage[];
  exportedAt: string;
  version: string;
}

export const hasRetest = ({ audit }: ExportDocument): boolean => audit.retests.length > 0;
export const browsersOf = ({ pages }: ExportDocument): string[] => union(pages.flatMap(({ browsers }) => browsers));
export const widthsOf = ({ pages }: ExportDocument): number[] => widestFirst(pages.flatMap(({ widths }) => widths));
