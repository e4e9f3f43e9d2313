import type { Finding, Outcome } from '../engine/model/finding';
import { identityKey, type Identity } from '../engine/model/identity';
import { originOf } from './page-address';
import { isSamePlace, placeOf, type Place } from './place';
import type { Decision, Verdict } from './stored';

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
  hasExceptions: boolean;
}

export type RulingLookup = (control: Identity, where: Parameters<typeof placeOf>[0]) => Ruling | undefined;

export function rulingLookup(verdicts: Verdict[]): RulingLookup {
  // Format version 1 could hold one control's verdict twice, under two reasons.
  const latestFirst = verdicts.toSorted((first, second) => second.updatedAt.localeCompare(first.updatedAt));
  const byControl = Map.groupBy(latestFirst, ({ control }) => identityKey(control));
  return (control, where) => {
    if (verdicts.length === 0) return undefined;
    const verdict = byControl.get(identityKey(control))?.find(({ origin }) => origin === originOf(where.url));
    const exception = verdict?.exceptions.find((candidate) => isSamePlace(candidate, placeOf(where)));
    return (
      verdict && {
        decision: (exception ?? verdict).decision,
        note: verdict.note,
        isExcepted: !!exception,
        hasExceptions: verdict.exceptions.length > 0,
      }
    );
  };
}

/** A person's decision counts over the rule's outcome. */
export function finalOutcome(finding: Pick<Finding, 'outcome'>, ruling: Ruling | undefined): Outcome {
  return ruling?.decision ?? finding.outcome;
}
