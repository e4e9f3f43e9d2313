import browser from 'webextension-polyfill';
import { originOf, pageAddress } from '../../audit/page-address';
import { positionsOf, type Position } from '../../audit/place';
import { finalOutcome } from '../../audit/verdict';
import { isBestPractice } from '../../engine/model/finding';
import { identityKey } from '../../engine/model/identity';
import { TOP_FRAME } from '../../engine/model/ids';
import { countOutcomes, listOf, type Counts, type Report } from '../../engine/model/report';
import { describe } from '../../engine/scan/describe';
import type { Records } from '../storage/records';
import { rulingsFor } from '../storage/verdicts';
import { TabFrames } from './frames/tab-frames';
import { recall } from './scans/recall';

const LARGEST_COUNT = 999;

/** For all tabs. Left alone, the browser would choose the colour. */
export const setBadgeTextColor = (): Promise<void> =>
  Promise.resolve(browser.action.setBadgeTextColor({ color: '#fff' }));

export const clearBadge = (tabId: number): Promise<void> => browser.action.setBadgeText({ tabId, text: '' });

const isAllClear = ({ fail, cantTell }: Counts): boolean => fail + cantTell === 0;

export async function showBadge(tabId: number, counts: Counts): Promise<void> {
  if (isAllClear(counts)) return clearBadge(tabId);
  const { fail } = counts;
  const failures = fail > LARGEST_COUNT ? `${LARGEST_COUNT}+` : String(fail);
  await Promise.all([
    browser.action.setBadgeText({ tabId, text: fail > 0 ? failures : '?' }),
    browser.action.setBadgeBackgroundColor({ tabId, color: fail > 0 ? '#c5221f' : '#8a5a00' }),
  ]);
  void new TabFrames(tabId).ask(TOP_FRAME, 'reportRouteChanges');
}

/** A report's counts after the verdicts. */
async function countRuled(records: Records, { host }: TabFrames, report: Report): Promise<Counts> {
  const findings = listOf(report).filter((finding) => !isBestPractice(finding));
  const counts = countOutcomes(findings, ({ outcome }) => outcome);
  if (findings.length === 0) return counts;
  const url = pageAddress(report.url);
  const rulingOf = await rulingsFor(records, url);
  const anywhere = { url, occurrence: 0, total: 0 };
  const ruled = findings.filter((finding) => rulingOf(finding, anywhere));
  // An exception may have to be found by its selector.
  const details = await describe(
    host,
    ruled.filter((finding) => rulingOf(finding, anywhere)?.hasExceptions),
  );
  const positions = positionsOf(ruled.map(identityKey));
  for (const [index, finding] of ruled.entries()) {
    const where = { url, ...(positions[index] as Position), details: details[finding.id] };
    counts[finding.outcome]--;
    counts[finalOutcome(finding, rulingOf(finding, where))]++;
  }
  return counts;
}

export async function showBadgeFor(records: Records, frames: TabFrames, report: Report): Promise<void> {
  const counts = await countRuled(records, frames, report);
  const { tabId } = frames;
  if (isAllClear(counts)) return clearBadge(tabId);
  const [, { url }] = await Promise.all([showBadge(tabId, counts), browser.tabs.get(tabId)]);
  // The tab may have gone to another address since the scan, which must not keep this count.
  if (url !== report.url) await clearBadge(tabId);
}

/** A verdict applies across an origin, so the badges of its other scanned tabs follow it too. */
export async function refreshBadges(records: Records, url: string, exceptTabId: number): Promise<void> {
  const tabs = (await browser.tabs.query({})).filter(
    (tab) =>
      tab.id !== exceptTabId &&
      tab.incognito === records.isPrivate &&
      !tab.discarded &&
      originOf(tab.url ?? '') === originOf(url),
  );
  await Promise.allSettled(
    tabs.map(async ({ id = 0 }) => {
      const frames = new TabFrames(id);
      const report = await recall(frames);
      if (report) await showBadgeFor(records, frames, report);
    }),
  );
}
