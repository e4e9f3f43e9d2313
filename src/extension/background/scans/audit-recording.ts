import { ownTitle, pageAddress } from '../../../audit/page-address';
import { compare, merge, toStored } from '../../../audit/scan-merge';
import type { AuditPage, Status, StoredFinding } from '../../../audit/stored';
import type { Finding } from '../../../engine/model/finding';
import { frameIdOf, TOP_FRAME } from '../../../engine/model/ids';
import type { Report } from '../../../engine/model/report';
import { framesWithoutSecrets } from '../../../engine/model/secrets';
import { describe } from '../../../engine/scan/describe';
import { stepsTo, withFramePath } from '../../../engine/scan/frame-steps';
import type { WatchedPage } from '../../messages/requests';
import { activeAuditId } from '../../storage/library';
import { pageKey } from '../../storage/record-keys';
import type { Records } from '../../storage/records';
import { rulingsFor } from '../../storage/verdicts';
import type { TabFrames } from '../frames/tab-frames';
import { fatesOf } from './retest';

type PageFacts = Pick<Report, 'url' | 'title'> & Partial<Pick<Report, 'unscanned'>>;
/** Whether a record is worth keeping once its control is no longer seen. */
type Matters = (record: StoredFinding) => boolean;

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

async function withDetails(frames: TabFrames, findings: Finding[]): Promise<StoredFinding[]> {
  let passes = 0;
  const details = await describe(
    frames.host,
    findings.filter(({ outcome }) => outcome !== 'pass' || ++passes <= MOST_DESCRIBED_PASSES),
  );
  return findings.map((finding) => toStored(finding, details[finding.id]));
}

/** A fix that is only being tried has not reached the site, so the audit gets the control as it was. */
async function beforeTrials(
  frames: TabFrames,
  seen: StoredFinding[],
  earlier: StoredFinding[],
  areAdvisories: boolean,
): Promise<StoredFinding[]> {
  const frameIds = new Set([TOP_FRAME, ...[...seen, ...earlier].map(({ finding }) => frameIdOf(finding.id))]);
  const tried = await Promise.all(
    [...frameIds].map(async (frameId) => {
      const { findings = [], details = {} } = (await frames.ask(frameId, 'beforeTrials')) ?? {};
      const originals = findings.filter(({ kind }) => !!kind === areAdvisories);
      if (originals.length === 0) return [];
      const placed = withFramePath(details, await stepsTo(frames, frameId));
      return originals.map((finding) => toStored(finding, placed[finding.id]));
    }),
  );
  // Each original replaces the finding with its id, and keeps that one's position.
  return [...new Map([...seen, ...tried.flat()].map((item) => [item.finding.id, item])).values()];
}

const statusWhenSeen = (earlier: StoredFinding | undefined): Status =>
  earlier && earlier.status !== 'fixed' ? 'stillThere' : 'new';

export function recordScan(records: Records, frames: TabFrames, report: Report): Promise<void> {
  return updatePage(records, report, async ({ url, findings, scans }, matters) => {
    const comparison = compare(
      findings,
      await beforeTrials(frames, await withDetails(frames, report.findings), findings, false),
    );
    const fates = await fatesOf(frames, url, comparison);
    const absent = (earlier: StoredFinding): Status | undefined => {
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
    findings: merge(compare(page.findings, watched.findings), {
      present: (earlier, { status }) =>
        earlier && (status === 'notSeen' || earlier.status === 'new') ? earlier.status : statusWhenSeen(earlier),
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
    // A revisit only asks whether the name holds the label, which says nothing about `LABEL_NOT_FIRST`.
    const fates = await fatesOf(frames, url, {
      ...comparison,
      absent: comparison.absent.filter(({ finding }) => finding.kind !== 'LABEL_NOT_FIRST'),
    });
    const absent = (earlier: StoredFinding): Status =>
      fates.get(earlier) === 'mended' || earlier.status === 'fixed' ? 'fixed' : 'notSeen';
    return { advisories: merge(comparison, { present: statusWhenSeen, absent }) };
  });
}
