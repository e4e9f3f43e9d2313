import type { Finding, Outcome } from '../engine/model/finding';
import { identityOf, type Identity } from '../engine/model/identity';
import type { Decision, Exception, Opinion, Place, Verdict } from './format/stored';
import type { PageControls } from './match/places';
import { keyOf } from './match/trace';
import { originOf } from './page-address';

/** What a person has said of one control in one place. */
export interface Ruling {
  decision: Decision | null;
  note: string;
  /** Set if the verdict for identical controls does not apply here. The decision and note are then this exception's. */
  exceptionId?: string;
}

/** A change to one part of a verdict, so that two panels changing different parts lose nothing. */
export type VerdictChange =
  | { decision: Decision | null; exceptionId?: string }
  | { note: string; exceptionId?: string }
  | { except: Place; exceptionId: string }
  | { include: true; exceptionId: string };

/** The verdicts of one audit, or of the work outside any, by `verdictKey`. */
export type Verdicts = ReadonlyMap<string, Verdict>;

export const verdictKey = ({ origin, control }: Pick<Verdict, 'origin' | 'control'>): string =>
  `${origin}\n${keyOf(control)}`;

export const verdictsOf = (list: Verdict[]): Verdicts => new Map(list.map((one) => [verdictKey(one), one]));

const NO_OPINION: Opinion = { decision: null, decidedAt: '', note: '', notedAt: '' };

export const newVerdict = (origin: string, control: Identity): Verdict => ({
  origin,
  control: identityOf(control),
  ...NO_OPINION,
  exceptions: [],
  removedExceptions: [],
});

/** What is taken back stays on record with its time, so that an older backup cannot bring it back. */
export function changeVerdict(verdict: Verdict, change: VerdictChange, at: string): Verdict {
  const { exceptions, removedExceptions } = verdict;
  const exception = exceptions.find(({ id }) => id === change.exceptionId);
  const others = exceptions.filter((other) => other !== exception);
  if ('except' in change)
    return {
      ...verdict,
      exceptions: [...others, { ...change.except, ...NO_OPINION, id: change.exceptionId, exceptedAt: at }],
    };
  if ('include' in change) {
    const removed = exception ? [{ ...exception, ...NO_OPINION, exceptedAt: at }] : [];
    return { ...verdict, exceptions: others, removedExceptions: [...removedExceptions, ...removed] };
  }
  const said = 'note' in change ? { note: change.note, notedAt: at } : { decision: change.decision, decidedAt: at };
  if (!change.exceptionId) return { ...verdict, ...said };
  return { ...verdict, exceptions: exceptions.map((one) => (one === exception ? { ...one, ...said } : one)) };
}

/** Gives the ruling on one state of the control that has this index among a page's. */
export type RulingLookup = (index: number, finding: Finding) => Ruling | undefined;

export function rulingLookup(verdicts: Verdicts, page: PageControls): RulingLookup {
  const origins = [...new Set(page.urls.map(originOf))];
  const located = new Map<Verdict, Map<number, Exception>>();

  function exceptionOf(verdict: Verdict, index: number): Exception | undefined {
    const { control, exceptions, removedExceptions } = verdict;
    if (exceptions.length === 0) return undefined;
    if (!located.has(verdict)) {
      // Two people may each have excepted one control. The later word stands, even if that is a removal.
      const latestFirst = [...exceptions, ...removedExceptions].toSorted((a, b) =>
        b.exceptedAt.localeCompare(a.exceptedAt),
      );
      located.set(verdict, page.locate(control, latestFirst));
    }
    const exception = located.get(verdict)?.get(index);
    return exception && exceptions.includes(exception) ? exception : undefined;
  }

  return (index, control) => {
    if (verdicts.size === 0) return undefined;
    for (const origin of origins) {
      const verdict = verdicts.get(verdictKey({ origin, control }));
      const exception = verdict && exceptionOf(verdict, index);
      if (exception) return { decision: exception.decision, note: exception.note, exceptionId: exception.id };
      if (verdict?.decision || verdict?.note) return { decision: verdict.decision, note: verdict.note };
    }
    return undefined;
  };
}

/** A person's decision counts over the rule's outcome. */
export function finalOutcome(finding: Pick<Finding, 'outcome'>, ruling: Ruling | undefined): Outcome {
  return ruling?.decision ?? finding.outcome;
}
