import type { Finding, Outcome } from './finding';
import type { Decision, Identity, Verdict } from './stored';
import { originOf } from './url';

/** One control on one page. */
export interface Place {
  url: string;
  /** How many identical controls come before it there. */
  occurrence: number;
}

/** A change to one part of a verdict, so that two panels changing different parts lose nothing. */
export type VerdictChange =
  | { decision: Decision | null }
  | { note: string }
  | { except: Place; decision: Decision | null }
  | { include: Place };

/** What a person has said of one control in one place. */
export interface Ruling {
  decision: Decision | null;
  note: string;
  /** The verdict for identical controls does not apply here. */
  isExcepted: boolean;
}

export function identityOf({ role, visibleLabel, accessibleName, reasonCode }: Identity): Identity {
  return { role, visibleLabel, accessibleName, reasonCode };
}

export function identityKey({ role, visibleLabel, accessibleName, reasonCode }: Identity): string {
  return `${role}\n${reasonCode ?? ''}\n${visibleLabel}\n${accessibleName}`;
}

export const isSamePlace = (first: Place, second: Place): boolean =>
  first.url === second.url && first.occurrence === second.occurrence;

/** Gives 0 for a key's first call, 1 for its second, and so on. */
export function occurrenceCounter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => {
    const occurrence = counts.get(key) ?? 0;
    counts.set(key, occurrence + 1);
    return occurrence;
  };
}

export type RulingLookup = (control: Identity, place: Place) => Ruling | undefined;

export function rulingLookup(verdicts: Verdict[]): RulingLookup {
  const byControl = Map.groupBy(verdicts, ({ control }) => identityKey(control));
  return (control, place) => {
    if (verdicts.length === 0) return undefined;
    const verdict = byControl.get(identityKey(control))?.find(({ origin }) => origin === originOf(place.url));
    const exception = verdict?.exceptions.find((candidate) => isSamePlace(candidate, place));
    return (
      verdict && { decision: (exception ?? verdict).decision, note: verdict.note, isExcepted: exception !== undefined }
    );
  };
}

/** A person's decision counts over the rule's outcome. */
export function finalOutcome(finding: Pick<Finding, 'outcome'>, ruling: Ruling | undefined): Outcome {
  return ruling?.decision ?? finding.outcome;
}
