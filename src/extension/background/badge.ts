import browser from 'webextension-polyfill';
import { originOf, pageAddress } from '../../audit/page-address';
import { positionsOf, type Position } from '../../audit/place';
import { finalOutcome } from '../../audit/verdict';
import { identityKey } from '../../engine/model/identity';
import { TOP_FRAME } from '../../engine/model/ids';
import { countOutcomes, type Counts, type Report } from '../../engine/model/report';
import { describe } from '../../engine/scan/describe';
import type { Records } from '../storage/records';
import { rulingsFor } from '../storage/verdicts';
import { TabFrames } from './frames/tab-frames';
import { recall } from './scans/recall';

const LARGEST_COUNT = 999;

function badgeFor({ fail, cantTell }: Counts): { text: string; color: string } {
  if (fail > 0) return { text: fail > LARGEST_COUNT ? `${LARGEST_COUNT}+` : String(fail), color: '#c5221f' };
  return { text: cantTell > 0 ? '?' : '', color: '#8a5a00' };
}

export async function showBadge(tabId: number, counts: Counts): Promise<void> {
  const { text, color } = badgeFor(counts);
  await Promise.all([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setBadgeTextColor({ tabId, color: '#fff' }),
  ]);
  if (text) void new TabFrames(tabId).ask(TOP_FRAME, 'reportRouteChanges');
}

export const clearBadge = (tabId: number): Promise<void> => browser.action.setBadgeText({ tabId, text: '' });

export async function showBadgeFor(records: Records, frames: TabFrames, report: Report): Promise<void> {
  const { tabId } = frames;
  const url = pageAddress(report.url);
  const rulingOf = await rulingsFor(records, url);
  const positions = positionsOf(report.findings.map(identityKey));
  const placed = report.findings.map((finding, index) => ({ finding, url, ...(positions[index] as Position) }));
  // An exception may have to be found by its selector.
  const details = await describe(
    frames.host,
    placed.filter((item) => rulingOf(item.finding, item)?.hasExceptions).map(({ finding }) => finding),
  );
  const counts = countOutcomes(placed, (item) =>
    finalOutcome(item.finding, rulingOf(item.finding, { ...item, details: details[item.finding.id] })),
  );
  // The tab may have moved on while the verdicts were read.
  if ((await browser.tabs.get(tabId)).url === report.url) await showBadge(tabId, counts);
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
