import { compare, merge } from '../../../audit/scan-merge';
import type { AuditPage, Recorded, Status } from '../../../audit/stored';
import { frameIdOf, TOP_FRAME, type Finding } from '../../../engine/model/finding';
import type { Report } from '../../../engine/model/report';
import { framesWithoutSecrets, ownTitle, pageAddress } from '../../../engine/model/secrets';
import { describe } from '../../../engine/scan/describe';
import { framePathOf, stepsTo } from '../../../engine/scan/embeddings';
import type { TabFrames } from '../../../engine/scan/frames';
import type { WatchedPage } from '../../messages/requests';
import type { WatchUpdate } from '../../messages/watch';
import { activeAuditId } from '../../storage/library';
import { pageKey } from '../../storage/record-keys';
import type { Records } from '../../storage/records';
import { rulingsFor } from '../../storage/verdicts';
import { completeSeen } from '../findings';
import { fatesOf } from './retest';

type Seen = WatchUpdate['seen'];
type PageFacts = Pick<Report, 'url' | 'title'> & Partial<Pick<Report, 'unscanned'>>;
/** Whether a record is worth keeping once its control is no longer seen. */
type Matters = (record: Recorded) => boolean;

/** A pass needs details only if it is overruled later. The cap keeps a page's record within what one message can carry. */
const MOST_DESCRIBED_PASSES = 5000;

async function updatePage(
  records: Records,
  { url: rawUrl, title, unscanned }: PageFacts,
  update: (page: AuditPage, matters: Matters) => Promise<Partial<AuditPage>>,
): Promise<void> {
  const auditId = await activeAuditId(records);
  if (!auditId) return;
  const url = pageAddress(rawUrl);
  const rulingOf = await rulingsFor(records, url);
  const matters: Matters = (record) =>
    record.finding.outcome !== 'pass' || !!rulingOf(record.finding, { ...record, url });
  const facts = {
    auditId,
    url,
    title: ownTitle(title, rawUrl),
    scannedAt: new Date().toISOString(),
    ...(unscanned && { unscanned: framesWithoutSecrets(unscanned) }),
  };
  const change = async (stored: AuditPage | undefined): Promise<AuditPage> => {
    const page = { scans: 0, findings: [], unscanned: [], ...stored, ...facts };
    return { ...page, ...(await update(page, matters)) };
  };
  await records.change([[await pageKey(auditId, url), change]]);
}

async function withDetails(frames: TabFrames, findings: Finding[]): Promise<Seen> {
  let passes = 0;
  const details = await describe(
    frames,
    findings.filter(({ outcome }) => outcome !== 'pass' || ++passes <= MOST_DESCRIBED_PASSES),
  );
  return findings.map((finding) => ({ finding, details: details[finding.id] }));
}

/** A fix that is only being tried has not reached the site, so the audit gets the control as it was. */
async function beforeTrials(frames: TabFrames, seen: Seen, earlier: Recorded[], areAdvisories: boolean): Promise<Seen> {
  const frameIds = new Set([TOP_FRAME, ...[...seen, ...earlier].map(({ finding }) => frameIdOf(finding.id))]);
  const tried = await Promise.all(
    [...frameIds].map(async (frameId) => {
      const originals = ((await frames.ask(frameId, 'beforeTrials')) ?? []).filter(
        ({ finding }) => !!finding.kind === areAdvisories,
      );
      return originals.length > 0 ? completeSeen(originals, framePathOf(await stepsTo(frames, frameId))) : [];
    }),
  );
  // A map keeps each in its place.
  return [...new Map([...seen, ...tried.flat()].map((item) => [item.finding.id, item])).values()];
}

const statusWhenSeen = (earlier: Recorded | undefined): Status =>
  earlier && earlier.status !== 'fixed' ? 'stillThere' : 'new';

export function recordScan(records: Records, frames: TabFrames, report: Report): Promise<void> {
  return updatePage(records, report, async ({ url, findings, scans }, matters) => {
    const comparison = compare(
      findings,
      await beforeTrials(frames, await withDetails(frames, report.findings), findings, false),
    );
    const fates = await fatesOf(frames, url, comparison);
    const absent = (earlier: Recorded): Status | undefined => {
      const fate = fates.get(earlier);
      if (fate === 'mended' || earlier.status === 'fixed') return 'fixed';
      return fate === 'changed' || !matters(earlier) ? undefined : 'notSeen';
    };
    return { scans: scans + 1, findings: merge(comparison, { present: statusWhenSeen, absent }) };
  });
}

/** A watch adds to the last scan. It is no retest, so it calls nothing fixed or missing. */
export function recordWatched(records: Records, watched: WatchedPage): Promise<void> {
  return updatePage(records, watched, async (page, matters) => ({
    scans: Math.max(page.scans, 1),
    findings: merge(compare(page.findings, watched.seen), {
      present: (earlier, { isGone }) =>
        earlier && (isGone || earlier.status === 'new') ? earlier.status : statusWhenSeen(earlier),
      absent: (earlier) => (matters(earlier) ? earlier.status : undefined),
    }),
  }));
}

export function recordAdvisories(
  records: Records,
  frames: TabFrames,
  { url: rawUrl, title, findings }: Report,
): Promise<void> {
  return updatePage(records, { url: rawUrl, title }, async ({ url, advisories = [] }) => {
    const comparison = compare(
      advisories,
      await beforeTrials(frames, await withDetails(frames, findings), advisories, true),
    );
    // A name that holds the label is no sign that it now starts with it.
    const fates = await fatesOf(frames, url, {
      ...comparison,
      absent: comparison.absent.filter(({ finding }) => finding.kind !== 'LABEL_NOT_FIRST'),
    });
    const absent = (earlier: Recorded): Status =>
      fates.get(earlier) === 'mended' || earlier.status === 'fixed' ? 'fixed' : 'notSeen';
    return { advisories: merge(comparison, { present: statusWhenSeen, absent }) };
  });
}
