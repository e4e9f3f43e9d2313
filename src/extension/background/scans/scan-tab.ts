import { listOf, type Report } from '../../../engine/model/report';
import { isCancellation } from '../../../engine/scan/frames';
import { scan, SubtreeNotFound, type ScanOptions } from '../../../engine/scan/scan';
import { Problem } from '../../messages/problem';
import type { Payload } from '../../messages/requests';
import { activeAudit } from '../../storage/audits';
import { TabFrames } from '../frames/tab-frames';
import { Tab } from '../tabs/tab';
import { keep, type Keeping } from './keep';
import { addManualSteps } from './manual-steps';
import { progressReporter } from './progress';

function readTab(frames: TabFrames, options: ScanOptions): Promise<Report> {
  return scan(frames.host, { ...options, onProgress: progressReporter(frames.tabId) }).catch((error: unknown) => {
    throw error instanceof SubtreeNotFound ? new Problem('NO_SELECTION') : error;
  });
}

/** Scans a tab, and answers once its list, its badge and the active audit have the result. */
export async function scanTab(
  tabId: number,
  options: ScanOptions,
  keeping: Pick<Keeping, 'isCollecting' | 'isWatchNext' | 'isAfresh'> = {},
): Promise<Report> {
  const startedAt = Date.now();
  const frames = new TabFrames(tabId);
  // One control is only looked at, as in the Elements pane.
  if (options.within?.isSingle) return readTab(frames, options);
  const [report, tab] = await Promise.all([readTab(frames, options), Tab.of(tabId)]);
  // A report is of use even if storage is full or broken.
  const trouble = (error: unknown): undefined => void (isCancellation(error) || tab.reportTrouble(error));
  const audit = await activeAudit(tab.records).catch(trouble);
  // An audit and a watch always have the advisories, since a page without them could never be called clean.
  const needsMore = (audit || tab.isWatching) && !options.advisories && !report.unreadable;
  const whole = needsMore ? await readTab(frames, { within: options.within, advisories: true }) : report;
  await keep(tab, frames, whole, { ...keeping, auditId: audit?.id, startedAt, isPartial: !!options.within }).catch(
    trouble,
  );
  return report;
}

/** The same in answer to a message, with the manual steps. */
export async function reportOn(
  tabId: number,
  { locale, within, advisories, details, isAfresh, isBrief }: Payload<'scan'>,
): Promise<Report> {
  const report = await scanTab(tabId, { within, advisories, details }, { isAfresh });
  if (isBrief) return { ...report, findings: [], advisories: undefined };
  await addManualSteps(listOf(report), tabId, locale);
  return report;
}
