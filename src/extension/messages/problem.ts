/** Of a file that can be imported, and so of one that may be written. */
export const LARGEST_BACKUP_MB = 400;

export type ProblemCode =
  | 'STORAGE_FULL'
  | 'STORAGE_NEWER'
  | 'AUDIT_GONE'
  | 'PAGE_GONE'
  | 'RETEST_BEGUN'
  | 'BACKUP_TOO_LARGE'
  | 'NOTHING_TO_COPY'
  | 'NOTHING_TO_EXPORT'
  | 'IMPORT_TOO_LARGE'
  | 'IMPORT_ENCODING'
  | 'IMPORT_NOT_JSON'
  | 'IMPORT_FOREIGN'
  | 'IMPORT_NEWER'
  | 'IMPORT_DAMAGED'
  | 'CONTROL_GONE'
  | 'PICTURE_COVERED'
  | 'TAB_NOT_VISIBLE'
  | 'NO_SELECTION'
  | 'CANNOT_REVEAL'
  | 'INTERRUPTED'
  | 'UNEXPECTED';

/** Something that went wrong, in a form that crosses between contexts and can be put into any language. */
export interface ProblemData {
  code: ProblemCode;
  detail: string;
}

export class Problem extends Error implements ProblemData {
  constructor(
    readonly code: ProblemCode,
    readonly detail = '',
  ) {
    super(`${code} ${detail}`.trim());
  }
}

export function problemData(error: unknown): ProblemData {
  if (error instanceof Problem) return { code: error.code, detail: error.detail };
  return { code: 'UNEXPECTED', detail: error instanceof Error ? error.message : String(error) };
}

/** An audit may be deleted while something of it is being read, which is no problem. */
export const unlessAuditGone = (error: unknown): Promise<undefined> =>
  problemData(error).code === 'AUDIT_GONE' ? Promise.resolve(undefined) : Promise.reject(error);
