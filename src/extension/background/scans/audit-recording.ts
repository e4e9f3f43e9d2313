import { ownTitle, pageAddress } from '../../../audit/page-address';
import { compare, merge, recordsOf, splitRecords, toStored } from '../../../audit/scan-merge';
import type { AuditPage, Status, StoredFinding } from '../../../audit/stored';
import { isAtIssue, type Finding } from '../../../engine/model/finding';
import { frameIdOf, TOP_FRAME } from '../../../engine/model/ids';
import { listOf, type Report } from '../../../engine/model/report';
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

type PageFacts = Pick<Report, 'url' | 'title' | 'unscanned'>;
/** Whether a person has said anything of a record's control. */
type IsRuled = (record: StoredFinding) => boolean;
/** What a scan has looked for. Records of anything else are left as they are. */
export type Coverage = 'findings' | 'advisories' | 'both';

/** A pass needs details only if it is overruled later. The cap keeps a page's record within what one message can carry. */
const MOST_DESCRIBED_PASSES = 5000;

async function updatePage(
  records: Records,
  { url: rawUrl, title, unscanned }: PageFacts,
  update: (page: AuditPage, isRuled: IsRuled) => Promise<Partial<AuditPage>>,
): Promise<void> {
  const auditId = await activeAuditId(records);
  if (!auditId) return;
  const url = pageAddress(rawUrl);
  const rulingOf = await rulingsFor(records, url);
  const isRuled: IsRuled = (record) => !!rulingOf(record.finding, { ...record, url });
  const facts = {
    auditId,
    url,
    title: ownTitle(title, rawUrl),
    scannedAt: new Date().toISOString(),
    unscanned: framesWithoutSecrets(unscanned),
  };
  const change = async (stored: AuditPage | undefined): Promise<AuditPage> => {
    const page = { scans: 0, findings: [], ...stored, ...facts };
    return { ...page, ...(await update(page, isRuled)) };
  };
  await records.change([[await pageKey(auditId, url), change]]);
}

async function withDetails(frames: TabFrames, findings: Finding[]): Promise<StoredFinding[]> {
  let passes = 0;
  const details = await describe(
    frames.host,
    findings.filter(
      (finding) => isAtIssue(finding) || (finding.outcome === 'pass' && ++passes <= MOST_DESCRIBED_PASSES),
    ),
  );
  return findings.map((finding) => toStored(finding, details[finding.id]));
}

/** A fix that is only being tried has not reached the site, so the audit gets the control as it was. */
async function beforeTrials(
  frames: TabFrames,
  seen: StoredFinding[],
  earlier: StoredFinding[],
  isCovered: (finding: Finding) => boolean,
): Promise<StoredFinding[]> {
  const frameIds = new Set([TOP_FRAME, ...[...seen, ...earlier].map(({ finding }) => frameIdOf(finding.id))]);
  const tried = await Promise.all(
    [...frameIds].map(async (frameId) => {
      const { findings = [], details = {} } = (await frames.ask(frameId, 'beforeTrials')) ?? {};
      const originals = findings.filter(isCovered);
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

export function recordScan(records: Records, frames: TabFrames, report: Report, coverage: Coverage): Promise<void> {
  const isCovered = ({ kind }: Finding): boolean => coverage !== (kind ? 'findings' : 'advisories');
  return updatePage(records, report, async (page, isRuled) => {
    const earlier = recordsOf(page).filter(({ finding }) => isCovered(finding));
    const seen = await withDetails(frames, listOf(report).filter(isCovered));
    const comparison = compare(earlier, await beforeTrials(frames, seen, earlier, isCovered));
    const fates = await fatesOf(frames, page.url, comparison);
    const absent = (record: StoredFinding): Status | undefined => {
      const fate = fates.get(record);
      if (fate === 'mended' || record.status === 'fixed') return 'fixed';
      const matters = isRuled(record) || (isAtIssue(record.finding) && fate !== 'cleared');
      return matters && fate !== 'changed' ? 'notSeen' : undefined;
    };
    const { findings, advisories } = splitRecords(merge(comparison, { present: statusWhenSeen, absent }));
    return {
      ...(coverage !== 'advisories' && { findings, scans: page.scans + 1 }),
      ...(coverage !== 'findings' && { advisories }),
    };
  });
}

/** A watch adds to the last scan. It is no retest, so it calls nothing fixed or missing. */
export function recordWatched(records: Records, watched: WatchedPage): Promise<void> {
  return updatePage(records, watched, async (page, isRuled) => ({
    scans: Math.max(page.scans, 1),
    ...splitRecords(
      merge(compare(recordsOf(page), watched.findings), {
        present: (earlier, { status }) =>
          earlier && (status === 'notSeen' || earlier.status === 'new') ? earlier.status : statusWhenSeen(earlier),
        absent: (earlier) => (isAtIssue(earlier.finding) || isRuled(earlier) ? earlier.status : undefined),
      }),
    ),
  }));
}
