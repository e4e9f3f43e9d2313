import type { Report } from '../../../engine/model/report';
import { isCancellation } from '../../../engine/scan/frames';
import { advise, scan, SubtreeNotFound } from '../../../engine/scan/scan';
import { notify } from '../../messages/notices';
import { Problem, problemData } from '../../messages/problem';
import type { Payload, Reply } from '../../messages/requests';
import { Records } from '../../storage/records';
import { showBadgeFor } from '../badge';
import type { TabFrames } from '../frames/tab-frames';
import { recordAdvisories, recordScan } from './audit-recording';
import { addManualSteps } from './manual-steps';
import { progressReporter } from './progress';

const isComplete = ({ unreadable, unscanned }: Report): boolean =>
  !unreadable && !unscanned.some(({ reason }) => reason === 'CANCELLED');

/** A report is of use even if storage is full or broken, so such a problem goes out as a notice of its own. */
function reportTrouble(tabId: number, error: unknown): void {
  if (!isCancellation(error)) void notify({ type: 'troubled', tabId, problem: problemData(error) });
}

/** Sets the badge, and gives the report to the active audit. */
async function keep(frames: TabFrames, report: Report): Promise<void> {
  const records = new Records((await frames.host.identifyPage()).incognito);
  await Promise.all([showBadgeFor(records, frames, report), recordScan(records, frames, report)]);
}

/** Scans a tab, and answers once the badge is set and the active audit has the result. So the page can be left at once. */
export async function scanTab(frames: TabFrames, { locale, within, requester }: Payload<'scan'>): Promise<Report> {
  const { host, tabId } = frames;
  const report = await scan(host, { within, onProgress: progressReporter(tabId) }).catch((error: unknown) => {
    throw error instanceof SubtreeNotFound ? new Problem('NO_SELECTION') : error;
  });
  await addManualSteps(report.findings, tabId, locale);
  if (within || !isComplete(report)) return report;
  void notify({ type: 'scanned', tabId, requester });
  await keep(frames, report).catch((error: unknown) => reportTrouble(tabId, error));
  return report;
}

export async function adviseTab(frames: TabFrames, { locale }: Payload<'advise'>): Promise<Reply<'advise'>> {
  const { host, tabId } = frames;
  const report = await advise(host);
  await addManualSteps(report.findings, tabId, locale);
  if (isComplete(report)) {
    await Records.ofTab(tabId)
      .then((records) => recordAdvisories(records, frames, report))
      .catch((error: unknown) => reportTrouble(tabId, error));
  }
  return { advisories: report.findings, unscanned: report.unscanned };
}
