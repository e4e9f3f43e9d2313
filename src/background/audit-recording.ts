import browser from 'webextension-polyfill';
import type { WatchedPage } from '../messages/requests';
import type { Finding } from '../model/finding';
import type { Report } from '../model/report';
import type { AuditPage, Recorded, Status } from '../model/stored';
import { pageAddress, withoutSecrets } from '../model/url';
import { identityKey, occurrenceCounter, type RulingLookup } from '../model/verdict';
import type { WatchUpdate } from '../model/watch';
import { compare, merge } from './audit-merge';
import { describe } from './describe';
import type { TabFrames } from './frame-calls';
import { framePathOf, stepsTo } from './frame-places';
import { activeAuditId } from './library';
import { pageKey } from './record-keys';
import type { Records } from './records';
import { rulingsFor } from './verdicts';

type PageFacts = Pick<Report, 'url' | 'title'> & Partial<Pick<Report, 'unscanned'>>;

interface Context {
  /** Whether a record is worth keeping once its control is no longer seen. */
  matters(record: Pick<Recorded, 'finding' | 'occurrence'>): boolean;
}

const contextOf = (rulingOf: RulingLookup, url: string): Context => ({
  matters: ({ finding, occurrence }) =>
    finding.outcome !== 'pass' || rulingOf(finding, { url, occurrence }) !== undefined,
});

async function updatePage(
  records: Records,
  { url: rawUrl, title, unscanned }: PageFacts,
  update: (page: AuditPage, context: Context) => Promise<Partial<AuditPage>>,
): Promise<void> {
  const auditId = await activeAuditId(records);
  if (!auditId) return;
  const url = pageAddress(rawUrl);
  const context = contextOf(await rulingsFor(records, url), url);
  const facts = {
    auditId,
    url,
    // A page without a title is given its address by the browser.
    title: withoutSecrets(title),
    scannedAt: new Date().toISOString(),
    ...(unscanned && { unscanned: unscanned.map((frame) => ({ ...frame, url: withoutSecrets(frame.url) })) }),
  };
  await records.change([
    [
      await pageKey(auditId, url),
      async (stored: AuditPage | undefined) => {
        const page = { scans: 0, findings: [], unscanned: [], ...stored, ...facts };
        return { ...page, ...(await update(page, context)) };
      },
    ],
  ]);
}

async function withDetails(frames: TabFrames, findings: Finding[], { matters }: Context): Promise<WatchUpdate['seen']> {
  const occurrenceOf = occurrenceCounter();
  const wanted = findings.filter((finding) => matters({ finding, occurrence: occurrenceOf(identityKey(finding)) }));
  const details = await describe(frames, wanted);
  return findings.map((finding) => ({ finding, details: details[finding.id] }));
}

/** Looks where each absent control was, to tell one that was fixed from one that is merely not on screen. */
async function fatesOf(
  frames: TabFrames,
  url: string,
  absent: Recorded[],
): Promise<Map<Recorded | undefined, 'mended' | 'changed'>> {
  const past = absent.flatMap(({ finding: { role, visibleLabel, accessibleName, outcome }, details }, key) =>
    details && outcome !== 'pass'
      ? { key, role, visibleLabel, accessibleName, path: details.path, frame: details.framePath.join() }
      : [],
  );
  const byFrame = Map.groupBy(past, ({ frame }) => frame);
  const searched =
    past.length === 0
      ? []
      : (await frames.list()).filter(({ frameId }) => frameId === 0 || past.some(({ frame }) => frame));
  const fates = await Promise.all(
    searched.map(async ({ frameId }) => {
      const controls = byFrame.get(framePathOf(await stepsTo(frames, frameId)).join());
      return (controls && (await frames.call(frameId, 'revisit', [controls]).catch(() => undefined)))?.items ?? [];
    }),
  );
  // Another page of the site may have a sound control in the same place.
  const isSamePage = pageAddress((await browser.tabs.get(frames.tabId).catch(() => undefined))?.url ?? '') === url;
  return new Map((isSamePage ? fates.flat() : []).map(([key, fate]) => [absent[key], fate]));
}

const statusWhenSeen = (earlier: Recorded | undefined): Status =>
  earlier && earlier.status !== 'fixed' ? 'stillThere' : 'new';

export function recordScan(records: Records, frames: TabFrames, report: Report): Promise<void> {
  return updatePage(records, report, async (page, context) => {
    const comparison = compare(page.findings, await withDetails(frames, report.findings, context));
    const fates = await fatesOf(frames, page.url, comparison.absent);
    const absent = (earlier: Recorded): Status | undefined => {
      const fate = fates.get(earlier);
      if (fate === 'mended' || earlier.status === 'fixed') return 'fixed';
      return fate === 'changed' || !context.matters(earlier) ? undefined : 'notSeen';
    };
    return { scans: page.scans + 1, findings: merge(comparison, { present: statusWhenSeen, absent }) };
  });
}

/** A watch adds to the last scan. It is no retest, so it calls nothing fixed or missing. */
export function recordWatched(records: Records, watched: WatchedPage): Promise<void> {
  return updatePage(records, watched, async (page, { matters }) => ({
    scans: Math.max(page.scans, 1),
    findings: merge(compare(page.findings, watched.seen), {
      present: (earlier) => (earlier?.status === 'new' ? 'new' : statusWhenSeen(earlier)),
      absent: (earlier) => (matters(earlier) ? earlier.status : undefined),
    }),
  }));
}

export function recordAdvisories(records: Records, frames: TabFrames, { url, title, findings }: Report): Promise<void> {
  return updatePage(records, { url, title }, async (page, context) => {
    const comparison = compare(page.advisories ?? [], await withDetails(frames, findings, context));
    const fates = await fatesOf(
      frames,
      page.url,
      comparison.absent.filter(({ finding }) => finding.kind === 'HIDDEN_TEXT_CHANGES_NAME'),
    );
    const absent = (earlier: Recorded): Status =>
      fates.get(earlier) === 'mended' || earlier.status === 'fixed' ? 'fixed' : 'notSeen';
    return { advisories: merge(comparison, { present: statusWhenSeen, absent }) };
  });
}
