import { listOf, type Report } from '../../../engine/model/report';
import { isCancellation } from '../../../engine/scan/frames';
import { scan, SubtreeNotFound } from '../../../engine/scan/scan';
import { notify } from '../../messages/notices';
import { Problem, problemData } from '../../messages/problem';
import type { Payload, Reply } from '../../messages/requests';
import { Records } from '../../storage/records';
import { showBadgeFor } from '../badge';
import type { TabFrames } from '../frames/tab-frames';
import { recordScan, type Coverage } from './audit-recording';
import { addManualSteps } from './manual-steps';
import { progressReporter } from './progress';

const isComplete = ({ unreadable, unscanned }: Report): boolean =>
  !unreadable && !unscanned.some(({ reason }) => reason === 'CANCELLED');

/** A report is of use even if storage is full or broken, so such a problem goes out as a notice of its own. */
function reportTrouble(tabId: number, error: unknown): void {
  if (!isCancellation(error)) void notify({ type: 'troubled', tabId, problem: problemData(error) });
}

/** Sets the badge, and gives the report to the active audit. Neither is given up for the other's failure. */
async function keep(frames: TabFrames, report: Report, coverage: Coverage): Promise<void> {
  const records = new Records((await frames.host.identifyPage()).incognito);
  const steps = [recordScan(records, frames, report, coverage)];
  if (coverage !== 'advisories') steps.push(showBadgeFor(records, frames, report));
  await Promise.all(steps.map((step) => step.catch((error: unknown) => reportTrouble(frames.tabId, error))));
}

async function readTab(frames: TabFrames, { locale, within, advisories, details }: Payload<'scan'>): Promise<Report> {
  const { host, tabId } = frames;
  const options = { within, advisories, details, onProgress: progressReporter(tabId) };
  const report = await scan(host, options).catch((error: unknown) => {
    throw error instanceof SubtreeNotFound ? new Problem('NO_SELECTION') : error;
  });
  await addManualSteps(listOf(report), tabId, locale);
  return report;
}

/** Scans a tab, and answers once the badge is set and the active audit has the result. So the page can be left at once. */
export async function scanTab(frames: TabFrames, request: Payload<'scan'>): Promise<Report> {
  const report = await readTab(frames, request);
  if (request.within || !isComplete(report)) return report;
  void notify({ type: 'scanned', tabId: frames.tabId, requester: request.requester });
  await keep(frames, report, request.advisories ? 'both' : 'findings');
  return report;
}

export async function adviseTab(frames: TabFrames, { locale, details }: Payload<'advise'>): Promise<Reply<'advise'>> {
  const report = await readTab(frames, { locale, details, advisories: true });
  if (isComplete(report)) await keep(frames, report, 'advisories');
  return { advisories: report.advisories ?? [], unscanned: report.unscanned };
}
