import type { Finding } from '../../engine/model/finding';
import { elementIdOf } from '../../engine/model/ids';
import type { Seen } from '../match/trace';
import { cleared, latestOf, notePage, type ListedPage, type TabList } from './list';

/** A fix that is only being tried has not reached the site, so its control counts as it was. */
export function beforeTrials({ controls, trials }: TabList, findings: Finding[]): Seen[] {
  const originals = controls.map(latestOf).filter(({ finding }) => trials[finding.id]);
  if (originals.length === 0) return findings.map((finding) => ({ finding }));
  const byElement = new Map(originals.map(({ finding, details }) => [elementIdOf(finding.id), { finding, details }]));
  const inOrder = findings.map((finding) => byElement.get(elementIdOf(finding.id)) ?? { finding });
  return [...new Set([...inOrder, ...byElement.values()])];
}

/** The list that a scan puts in an earlier one's place. */
export function listOfScan(earlier: TabList, seen: Seen[], page: ListedPage): TabList {
  const { lastKey, trials } = earlier;
  const showings = [{ url: page.url, width: page.width, at: page.scannedAt }];
  const controls = seen.map(({ finding, details }, index) => ({
    key: lastKey + index + 1,
    states: [{ finding, details, showings }],
    presence: 'shown' as const,
  }));
  return { ...notePage(cleared(earlier), page), controls, trials, lastKey: lastKey + seen.length };
}
