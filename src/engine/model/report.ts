import type { Details } from './details';
import { OUTCOMES, type Finding, type Outcome, type Words } from './finding';
import type { Fix } from './fix';

export const LIMITS = { elements: 1_000_000, controls: 50_000, characters: 100_000 } as const;

export const UNSCANNED_REASONS = [
  'BROWSER_PAGE',
  'EXTENSION_STORE',
  'PDF_VIEWER',
  'FILE_ACCESS_OFF',
  'SITE_ACCESS_WITHHELD',
  'LOAD_FAILED',
  'NOT_LOADED',
  'STILL_LOADING',
  'NO_ANSWER',
  'FRAME_GONE',
  'NOT_READABLE',
  'VISIBILITY_UNKNOWN',
  'CUSTOM_ROLES_UNREADABLE',
  'TOO_MANY_ELEMENTS',
  'TOO_MANY_CONTROLS',
  'TEXT_TOO_LONG',
  'CANCELLED',
  'ONLY_SELECTION',
] as const;
export type UnscannedReason = (typeof UNSCANNED_REASONS)[number];

/** A frame that could not be read, or only in part. */
export interface Unscanned {
  url: string;
  reason: UnscannedReason;
}

/** What a report adds to a finding that does not pass, if it is asked for details. */
export interface Pointers extends Pick<Details, 'framePath' | 'path'> {
  /** Best first. */
  fixes: Pick<Fix, 'kind' | 'name'>[];
}

export type ReportedFinding = Finding & Words & Partial<Pointers>;

/** Which page a tab shows, and how. */
export interface Viewing {
  /** Its URL, less what makes no other page: a jump within it, and changes by `history.replaceState`. */
  address: string;
  /** Of the viewport, in CSS pixels. */
  width: number;
  /** Another with each document. */
  documentKey: string;
}

export interface Report {
  schemaVersion: 1;
  url: string;
  title: string;
  outcome: Outcome | 'inapplicable';
  findings: ReportedFinding[];
  /** Only if they were asked for. They have no part in `outcome`. */
  advisories?: ReportedFinding[];
  unscanned: Unscanned[];
  /** Set when not even the top frame was read, so that the empty report says nothing about the page. */
  unreadable?: UnscannedReason;
  /** Only if the top frame was read. */
  viewing?: Viewing;
}

/** A report's findings and advisories as the one list that a person sees. */
export const listOf = ({ findings, advisories = [] }: Report): ReportedFinding[] => [...findings, ...advisories];

export type Counts = Record<Outcome, number>;

export function countOutcomes<T>(items: Iterable<T>, outcomeOf: (item: T) => Outcome): Counts {
  const counts: Counts = { fail: 0, cantTell: 0, pass: 0 };
  for (const item of items) counts[outcomeOf(item)]++;
  return counts;
}

export function worstOutcome(counts: Counts): Report['outcome'] {
  return OUTCOMES.find((outcome) => counts[outcome] > 0) ?? 'inapplicable';
}
