import { OUTCOMES, type Outcome } from '../engine/model/finding';
import { countOutcomes, type Counts } from '../engine/model/report';
import type { AuditPage, Recorded } from './stored';
import { finalOutcome, identityKey, type Ruling, type RulingLookup } from './verdict';

/** A recorded finding with what a person made of it. */
export interface Reviewed extends Recorded {
  url: string;
  ruling?: Ruling;
  outcome: Outcome;
}

export interface ReviewedPage extends Omit<AuditPage, 'findings' | 'advisories'> {
  findings: Reviewed[];
  advisories?: Reviewed[];
}

/** Identical controls with one outcome, wherever they occur. */
export interface Component {
  first: Reviewed;
  instances: Reviewed[];
  urls: string[];
}

export function reviewPage(page: AuditPage, rulingOf: RulingLookup): ReviewedPage {
  const { url } = page;
  const review = (recorded: Recorded): Reviewed => {
    const ruling = rulingOf(recorded.finding, { ...recorded, url });
    return { ...recorded, url, ruling, outcome: finalOutcome(recorded.finding, ruling) };
  };
  return { ...page, findings: page.findings.map(review), advisories: page.advisories?.map(review) };
}

export const isUnfixed = ({ status }: Recorded): boolean => status !== 'fixed';

/** Plain passes are counted but not spelled out. */
export const isNoteworthy = ({ finding, ruling }: Reviewed): boolean =>
  finding.outcome !== 'pass' || ruling !== undefined;

/** What was not on screen in the last scan still counts. What was fixed does not. */
export function countOpen(findings: Reviewed[]): Counts {
  return countOutcomes(findings.filter(isUnfixed), ({ outcome }) => outcome);
}

/** Worst first, then most frequent first. */
export function componentsOf(findings: Reviewed[]): Component[] {
  // The note and the decider are part of the key, since they can differ between origins.
  const groups = Map.groupBy(
    findings,
    ({ finding, ruling }) => `${ruling?.decision ?? ''}\n${ruling?.note ?? ''}\n${identityKey(finding)}`,
  );
  return [...groups.values()]
    .map((instances) => ({
      first: instances.find(({ details }) => details) ?? (instances[0] as Reviewed),
      instances,
      urls: [...new Set(instances.map(({ url }) => url))],
    }))
    .toSorted(
      (a, b) =>
        OUTCOMES.indexOf(a.first.outcome) - OUTCOMES.indexOf(b.first.outcome) ||
        b.instances.length - a.instances.length,
    );
}

export function repeatedComponents(findings: Reviewed[]): Component[] {
  return componentsOf(findings.filter(isUnfixed).filter(isNoteworthy)).filter(({ instances }) => instances.length > 1);
}

export function allReviewed(pages: ReviewedPage[]): Reviewed[] {
  return pages.flatMap(({ findings, advisories = [] }) => [...findings, ...advisories]);
}
