import browser from 'webextension-polyfill';
import { countOutcomes, type Counts, type Report } from '../model/report';
import { pageAddress } from '../model/url';
import { finalOutcome, identityKey, occurrenceCounter } from '../model/verdict';
import type { Records } from './records';
import { rulingsFor } from './verdicts';

const LARGEST_COUNT = 999;

function badgeFor({ fail, cantTell }: Counts): { text: string; color: string } {
  if (fail > 0) return { text: fail > LARGEST_COUNT ? `${LARGEST_COUNT}+` : String(fail), color: '#c5221f' };
  return { text: cantTell > 0 ? '?' : '', color: '#8a5a00' };
}

/** The browser clears it when the tab navigates. */
export async function showBadge(tabId: number, counts: Counts): Promise<void> {
  const { text, color } = badgeFor(counts);
  await Promise.all([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setBadgeTextColor({ tabId, color: '#fff' }),
  ]);
}

export async function showBadgeFor(records: Records, tabId: number, report: Report): Promise<void> {
  const url = pageAddress(report.url);
  const rulingOf = await rulingsFor(records, url);
  const occurrenceOf = occurrenceCounter();
  const counts = countOutcomes(report.findings, (finding) =>
    finalOutcome(finding, rulingOf(finding, { url, occurrence: occurrenceOf(identityKey(finding)) })),
  );
  // The tab may have moved on while the verdicts were read.
  if ((await browser.tabs.get(tabId)).url === report.url) await showBadge(tabId, counts);
}
