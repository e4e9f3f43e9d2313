import { withoutCounts } from '../engine/model/clues';
import type { Details } from '../engine/model/details';
import { isBestPractice, type Finding, type Outcome } from '../engine/model/finding';
import type { Trial } from '../engine/model/fix';
import { countOutcomes, type Counts, type Unscanned } from '../engine/model/report';
import { urlsOf, type Answer, type AuditPage, type Position, type Visit } from './format/stored';
import { PageControls } from './match/places';
import { keyOf } from './match/trace';
import { widestFirst } from './record';
import { standingOf, STATUSES, worstOf, type Status } from './status';
import { finalOutcome, rulingLookup, type Ruling, type Verdicts } from './verdict';

/** A control on a page in its worst state, with what a person made of it. The interface and the exports both work from these. */
export interface ReviewedFinding extends Position {
  /** Tells it from the others of its list or page. */
  key: number;
  url: string;
  finding: Finding;
  details?: Details;
  /** Its `identityKey`. */
  identity: string;
  /** At which it was seen so. */
  widths: number[];
  /** Other labels or names with which the same control was at issue. */
  otherStates: Finding[];
  status: Status;
  /** As its page's. The status is from the last round in which that was scanned. */
  isRetested: boolean;
  /** Set where a person gave the status. */
  answer?: Answer['answer'];
  ruling?: Ruling;
  /** After the ruling, the status or the trial. The rule's own outcome stays in `finding`. */
  outcome: Outcome;
}

/** One of the tab's list. */
export interface ListedFinding extends ReviewedFinding {
  /** Its control is not on screen in this state. */
  isGone: boolean;
  /** Every page on which it was shown. */
  urls: string[];
  trial?: Trial;
}

export type Conclusion = 'fails' | 'incomplete' | 'nothingFound' | 'conforms';

export interface Tally {
  /** What is fixed is in none of these. */
  counts: Counts;
  /** Of what is or was at issue. */
  statuses: Record<Status, number>;
}

/** What a page comes to, in the last round in which it was scanned. */
export interface PageResult extends Tally, Pick<Visit, 'scannedAt' | 'widths' | 'browsers' | 'hasAdvisories'> {
  url: string;
  otherUrls: string[];
  /** The name that a person gave it, or else its own. */
  title: string;
  conclusion: Conclusion;
  /** False if the audit has begun a retest in which the page has not been scanned. */
  isRetested: boolean;
  unscanned: Unscanned[];
}

export interface ReviewedPage extends PageResult {
  /** Advisories too. Every count and report follows from these. */
  findings: ReviewedFinding[];
  /** Best practice, which only a backup holds. */
  uncounted: ReviewedFinding[];
  stored: AuditPage;
}

export const isUnfixed = ({ status }: ReviewedFinding): boolean => status !== 'fixed';

/** Plain passes are counted but not spelled out. */
export const isNoteworthy = ({ finding, ruling }: ReviewedFinding): boolean =>
  finding.outcome !== 'pass' || ruling !== undefined;

/** Whether it has a part in a retest. */
export const hasStatus = (reviewed: ReviewedFinding): boolean => reviewed.outcome !== 'pass' || !isUnfixed(reviewed);

export const allReviewed = (pages: ReviewedPage[]): ReviewedFinding[] => pages.flatMap(({ findings }) => findings);

/** Those of a control's states that are at issue, and differ from the shown one in more than a count. */
export function otherStatesOf(shown: Finding, states: { finding: Finding; outcome: Outcome }[]): Finding[] {
  if (states.length === 1) return [];
  const wordsOf = (finding: Finding): string => withoutCounts(keyOf(finding));
  const others = states.filter(({ finding, outcome }) => outcome !== 'pass' && wordsOf(finding) !== wordsOf(shown));
  return [...new Map(others.map(({ finding }) => [wordsOf(finding), finding])).values()];
}

function tallyOf(findings: ReviewedFinding[]): Tally {
  const statuses = { new: 0, stillThere: 0, fixed: 0, notSeen: 0 };
  for (const { status } of findings.filter(hasStatus)) statuses[status]++;
  return { counts: countOutcomes(findings.filter(isUnfixed), ({ outcome }) => outcome), statuses };
}

export function totalOf(tallies: Tally[]): Tally {
  const total = tallyOf([]);
  for (const { counts, statuses } of tallies) {
    for (const outcome of Object.keys(counts) as Outcome[]) total.counts[outcome] += counts[outcome];
    for (const status of STATUSES) total.statuses[status] += statuses[status];
  }
  return total;
}

/** A finding that first showed after the page was signed off withdraws that. */
function isSignedOff({ isSignedOff: isSigned, signedAt, controls }: AuditPage): boolean {
  const hasNews = ({ sightings }: AuditPage['controls'][number]): boolean => {
    const known = new Set(
      sightings.filter(({ firstSeenAt }) => firstSeenAt <= signedAt).map(({ finding }) => keyOf(finding)),
    );
    return sightings.some(
      ({ finding }) => finding.outcome !== 'pass' && !isBestPractice(finding) && !known.has(keyOf(finding)),
    );
  };
  return isSigned && !controls.some(hasNews);
}

export const controlsOf = (page: AuditPage): PageControls =>
  new PageControls(urlsOf(page), () => page.controls.map(({ sightings }) => sightings));

function reviewControls(page: AuditPage, verdicts: Verdicts, isRetested: boolean): ReviewedFinding[] {
  const rulingOf = rulingLookup(verdicts, controlsOf(page));
  const rounds = page.visits.map(({ round }) => round);
  return page.controls.flatMap(({ sightings, answers }, key) => {
    const judged = sightings.map((sighting) => {
      const ruling = sighting.isPlain ? undefined : rulingOf(key, sighting.finding);
      return { ...sighting, ruling, outcome: finalOutcome(sighting.finding, ruling) };
    });
    const { status, states, answer } = standingOf(judged, answers, rounds);
    const reported = states.filter(({ isPlain }) => !isPlain);
    if (reported.length === 0) return [];
    const worst = worstOf(reported);
    // Of passes, one that a person decided is the one to tell of.
    const shown = (worst.outcome === 'pass' && reported.findLast(({ ruling }) => ruling)) || worst;
    const { finding, details, occurrence, total, ruling } = shown;
    if (status === 'notSeen' && shown.outcome === 'pass' && !ruling) return [];
    const isOpen = status === 'notSeen' && shown.outcome !== 'pass';
    return {
      key,
      url: page.url,
      finding,
      details,
      occurrence,
      total,
      identity: keyOf(finding),
      widths: widestFirst(...reported.filter(({ outcome }) => outcome === shown.outcome).map(({ widths }) => widths)),
      otherStates: otherStatesOf(finding, reported),
      status,
      isRetested,
      answer,
      ruling,
      outcome: status === 'fixed' ? 'pass' : isOpen ? 'cantTell' : shown.outcome,
    };
  });
}

/** `round` is the one that the audit is in. */
export function reviewPage(page: AuditPage, verdicts: Verdicts, round: number): ReviewedPage {
  const { url, otherUrls } = page;
  const visit = page.visits.at(-1) as Visit;
  const { scannedAt, widths, browsers, hasAdvisories } = visit;
  const isRetested = visit.round >= round;
  const all = reviewControls(page, verdicts, isRetested);
  const findings = all.filter(({ finding }) => !isBestPractice(finding));
  const tally = tallyOf(findings);
  const unscanned: Unscanned[] = visit.isWhole
    ? visit.unscanned
    : [{ url, reason: 'ONLY_SELECTION' }, ...visit.unscanned];
  const isIncomplete = tally.counts.cantTell > 0 || unscanned.length > 0 || !hasAdvisories;
  const unfailed = isIncomplete ? 'incomplete' : isSignedOff(page) ? 'conforms' : 'nothingFound';
  return {
    url,
    otherUrls,
    title: page.name || page.title,
    conclusion: tally.counts.fail > 0 ? 'fails' : unfailed,
    ...tally,
    isRetested,
    scannedAt,
    widths,
    browsers,
    hasAdvisories,
    unscanned,
    findings,
    uncounted: all.filter(({ finding }) => isBestPractice(finding)),
    stored: page,
  };
}
