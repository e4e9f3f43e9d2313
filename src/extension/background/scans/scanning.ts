import browser from 'webextension-polyfill';
import { questionOf, TOP_FRAME, type Finding, type Found } from '../../../engine/model/finding';
import type { Report } from '../../../engine/model/report';
import type { Scope } from '../../../engine/model/subtree';
import { areShown, stepsTo } from '../../../engine/scan/embeddings';
import type { TabFrames } from '../../../engine/scan/frames';
import { gatherReport, type ReadFrame } from '../../../engine/scan/gather';
import { loadCatalogue, matchLocale } from '../../../i18n/catalogue';
import { howToCheck } from '../../../i18n/how-to-check';
import { notify } from '../../messages/notices';
import { Problem, problemData } from '../../messages/problem';
import type { FrameState, Payload, Reply } from '../../messages/requests';
import { chosenLocale } from '../../storage/library';
import { Records } from '../../storage/records';
import { showBadgeFor } from '../badge';
import { hookShadowRoots } from '../watch/shadow-root-hook';
import { recordAdvisories, recordScan } from './audit-recording';

const PROGRESS_EVERY_MS = 200;

async function addManualSteps(findings: Finding[], tabId: number, requestedLocale: string | undefined): Promise<void> {
  const open = findings.filter(({ outcome }) => outcome === 'cantTell');
  if (open.length === 0) return;
  const locale = requestedLocale ?? (await chosenLocale(await Records.ofTab(tabId))) ?? browser.i18n.getUILanguage();
  const catalogue = await loadCatalogue(matchLocale(locale));
  for (const finding of open) {
    const question = questionOf(finding);
    finding.howToCheck = question && howToCheck(question, (key) => catalogue[key].message);
  }
}

function progressReporter(tabId: number): (newControls: number) => void {
  let controls = 0;
  let reportedAt = Date.now();
  return (newControls) => {
    controls += newControls;
    if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = Date.now();
    void notify({ type: 'progress', tabId, controls });
  };
}

/** The report is of use even if storage is full or broken, so that problem goes out as a notice of its own. */
async function tryWithRecords(tabId: number, work: (records: Records) => Promise<unknown>): Promise<void> {
  await Records.ofTab(tabId)
    .then(work)
    .catch((error: unknown) => notify({ type: 'troubled', tabId, problem: problemData(error) }));
}

const isComplete = ({ unreadable, unscanned }: Report): boolean =>
  !unreadable && !unscanned.some(({ reason }) => reason === 'CANCELLED');

async function scanScope(frames: TabFrames, scope: Scope): Promise<Report> {
  // The first frame to claim it settles the matter, so that a busy one holds nothing up.
  const claims = (await frames.list()).map(async ({ frameId }) => {
    if ((await frames.call(frameId, 'holdsScope', [scope], { inject: true })).result) return frameId;
    throw new Problem('NO_SELECTION');
  });
  const holderId = await Promise.any(claims).catch(() => Promise.reject(new Problem('NO_SELECTION')));
  const read: ReadFrame = async (frameId, onItems) => {
    if (frameId === holderId) return frames.call(frameId, 'scanScope', [scope], { onItems });
    return scope.isSingle ? { result: undefined } : frames.call(frameId, 'scan', [], { inject: true, onItems });
  };
  return gatherReport(frames, read, holderId);
}

function scanWhole(frames: TabFrames): Promise<Report> {
  const reportProgress = progressReporter(frames.tabId);
  return gatherReport(frames, (frameId, take) => {
    const onItems = (found: Found[]): void => {
      take(found);
      reportProgress(found.length);
    };
    return frames.call(frameId, 'scan', [], { inject: true, onItems });
  });
}

export async function scan(frames: TabFrames, { locale, scope, requester }: Payload<'scan'>): Promise<Report> {
  const { tabId } = frames;
  const report = await (scope ? scanScope(frames, scope) : scanWhole(frames));
  await addManualSteps(report.findings, tabId, locale);
  if (scope || !isComplete(report)) return report;
  await tryWithRecords(tabId, async (records) => {
    void notify({ type: 'scanned', tabId, requester });
    await showBadgeFor(records, frames, report);
    await recordScan(records, frames, report);
  });
  return report;
}

export async function advise(frames: TabFrames, { locale }: Payload<'advise'>): Promise<Reply<'advise'>> {
  const report = await gatherReport(frames, (frameId, onItems) =>
    frames.call(frameId, 'advise', [], { inject: true, onItems }),
  );
  await addManualSteps(report.findings, frames.tabId, locale);
  if (isComplete(report)) await tryWithRecords(frames.tabId, (records) => recordAdvisories(records, frames, report));
  return { advisories: report.findings, unscanned: report.unscanned };
}

export async function watch(frames: TabFrames, { restart }: Payload<'watch'>): Promise<FrameState> {
  const { url, title, unscanned } = await gatherReport(frames, async (frameId) => {
    const answer = await frames.call(frameId, 'startWatch', [restart === 'all' || frameId !== TOP_FRAME], {
      inject: true,
    });
    hookShadowRoots(frames.tabId, frameId);
    return answer;
  });
  const shown = await Promise.all(
    (await frames.list()).map(async ({ frameId }) => (areShown(await stepsTo(frames, frameId)) ? [frameId] : [])),
  );
  return { url, title, unscanned, shownFrameIds: shown.flat() };
}
