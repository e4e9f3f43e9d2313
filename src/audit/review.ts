import { isAtIssue, isBestPractice, OUTCOMES, type Finding, type Outcome } from '../engine/model/finding';
import type { Trial } from '../engine/model/fix';
import { identityKey } from '../engine/model/identity';
import { advisoryIdOf } from '../engine/model/ids';
import { countOutcomes, type Counts } from '../engine/model/report';
import { recordsOf } from './scan-merge';
import type { AuditPage, StoredFinding } from './stored';
import { finalOutcome, type Ruling, type RulingLookup } from './verdict';

/** A finding on a page, with what a person made of it. The interface and the exports both work from these. */
export interface ReviewedFinding extends Omit<StoredFinding, 'finding'> {
  finding: Finding;
  /** Tells it from the others of its list. It stays while its control is re-created, so that the selection does. */
  key: number;
  url: string;
  /** Its `identityKey`. */
  identity: string;
  /** Its control was not there when last looked for. */
  isGone: boolean;
  ruling?: Ruling;
  /** Only in the interface, while a fix is being tried. */
  trial?: Trial;
  /** After the ruling or the trial. The rule's own outcome stays in `finding`. */
  outcome: Outcome;
}

export interface ReviewedPage extends Omit<AuditPage, 'findings' | 'advisories'> {
  /** Advisories too. Every count and report follows from these. */
  findings: ReviewedFinding[];
  /** The rest, which only a backup holds: see `countedIn`. */
  uncounted: ReviewedFinding[];
  /** False if no scan of the page has looked for advisories. */
  hasAdvisories: boolean;
}

/** Identical controls with one outcome, wherever they occur. */
export interface Component {
  first: ReviewedFinding;
  instances: ReviewedFinding[];
  urls: string[];
}

export function reviewPage(page: AuditPage, rulingOf: RulingLookup): ReviewedPage {
  const { url } = page;
  const review = ({ finding, details, occurrence, total, status }: StoredFinding, key: number): ReviewedFinding => {
    const ruling = rulingOf(finding, { url, occurrence, total, details });
    const outcome = finalOutcome(finding, ruling);
    const isGone = status === 'notSeen';
    return {
      key,
      url,
      finding,
      identity: identityKey(finding),
      details,
      occurrence,
      total,
      status,
      isGone,
      ruling,
      outcome,
    };
  };
  const { advisories, ...facts } = page;
  const all = recordsOf(page).map(review);
  const isCounted = countedIn(all);
  return {
    ...facts,
    findings: all.filter(isCounted),
    uncounted: all.filter((reviewed) => !isCounted(reviewed)),
    hasAdvisories: advisories !== undefined,
  };
}

/** Best practice never counts. Nor does the rule's pass of a control that has an advisory, since a control is listed once. */
export function countedIn(list: ReviewedFinding[]): (reviewed: ReviewedFinding) => boolean {
  const standing = list.filter(
    (listed) => listed.finding.kind && isAtIssue(listed.finding) && !listed.isGone && isUnfixed(listed),
  );
  const advisoryIds = new Set(standing.map(({ finding }) => finding.id));
  return ({ finding, ruling }) =>
    finding.outcome === 'pass' ? !!ruling || !advisoryIds.has(advisoryIdOf(finding.id)) : !isBestPractice(finding);
}

export const isUnfixed = ({ status }: ReviewedFinding): boolean => status !== 'fixed';

/** Plain passes are counted but not spelled out. */
export const isNoteworthy = ({ finding, ruling }: ReviewedFinding): boolean =>
  finding.outcome !== 'pass' || ruling !== undefined;

/** What was not on screen in the last scan still counts. What was fixed does not. */
export function countOpen(findings: ReviewedFinding[]): Counts {
  return countOutcomes(findings.filter(isUnfixed), ({ outcome }) => outcome);
}

/** Worst first, then most frequent first. */
export function componentsOf(findings: ReviewedFinding[]): Component[] {
  // The reason, the note and the decider are part of the key, since they can differ between places.
  const groups = Map.groupBy(
    findings,
    ({ finding, identity, ruling }) =>
      `${finding.reasonCode}\n${ruling?.decision ?? ''}\n${ruling?.note ?? ''}\n${identity}`,
  );
  return [...groups.values()]
    .map((instances) => ({
      first: instances.find(({ details }) => details) ?? (instances[0] as ReviewedFinding),
      instances,
      urls: [...new Set(instances.map(({ url }) => url))],
    }))
    .toSorted(
      (a, b) =>
        OUTCOMES.indexOf(a.first.outcome) - OUTCOMES.indexOf(b.first.outcome) ||
        b.instances.length - a.instances.length,
    );
}

export function repeatedComponents(findings: ReviewedFinding[]): Component[] {
  return componentsOf(findings.filter(isUnfixed).filter(isNoteworthy)).filter(({ instances }) => instances.length > 1);
}

export const allReviewed = (pages: ReviewedPage[]): ReviewedFinding[] => pages.flatMap(({ findings }) => findings);
