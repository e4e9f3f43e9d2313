export const LARGEST_IMPORT_MB = 200;

export type ProblemCode =
  | 'STORAGE_FULL'
  | 'RECORD_UNREADABLE'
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
