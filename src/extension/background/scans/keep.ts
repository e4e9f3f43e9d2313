import { collect, listedOnce, type Changes } from '../../../audit/list/collect';
import { beforeTrials, listOfScan } from '../../../audit/list/from-scan';
import { cleared, latestOf, notePage, type Current, type ListedPage, type TabList } from '../../../audit/list/list';
import { noteShown } from '../../../audit/list/navigate';
import type { DetailsById } from '../../../engine/model/details';
import { isAtIssue, type Finding } from '../../../engine/model/finding';
import { elementIdOf, frameIdOf, TOP_FRAME } from '../../../engine/model/ids';
import { listOf, type Report, type ReportedFinding } from '../../../engine/model/report';
import { describe } from '../../../engine/scan/describe';
import { isCancellation } from '../../../engine/scan/frames';
import { findLookalikes } from '../../../engine/scan/lookalikes';
import { notify } from '../../messages/notices';
import type { TabFrames } from '../frames/tab-frames';
import { showBadge } from '../tabs/badge';
import { arrive, isSameView } from '../tabs/navigation';
import type { Tab } from '../tabs/tab';
import { routeChangeOf } from '../watch/route-change';
import { browserName } from './browser-name';
import { listedPageOf } from './page-facts';
import { addToAudit } from './record-scan';

export interface Keeping {
  /** The audit that takes it in. */
  auditId?: string;
  /** As by `Date.now()`. */
  startedAt: number;
  /** It adds to the list, which then outlasts its page. Otherwise it replaces the list. */
  isCollecting?: boolean;
  /** A watch is about to report every control with its details. */
  isWatchNext?: boolean;
  isPartial?: boolean;
  /** It replaces what the audit has of the page from this round. */
  isAfresh?: boolean;
}

/** Without what only a report has. */
function bare({
  normalized: _n,
  tokenized: _t,
  howToCheck: _h,
  path: _p,
  framePath: _f,
  fixes: _x,
  ...finding
}: ReportedFinding): Finding {
  return finding;
}

/** Which of the list's controls a whole scan has not found, and whether their elements are still there. */
async function endedIn(
  list: TabList,
  frames: TabFrames,
  found: Finding[],
): Promise<Omit<Changes, 'findings' | 'details'>> {
  const ids = new Set(found.map(({ id }) => id));
  const missing = list.controls
    .filter(({ presence }) => presence !== 'removed')
    .map((control) => latestOf(control).finding.id)
    .filter((id) => !ids.has(id));
  if (missing.length === 0) return { hiddenIds: [], removedIds: [] };
  const query = {
    reportedIds: [],
    missingIds: missing.map(elementIdOf),
  };
  const { presentIds, headings } = await findLookalikes(
    frames.host,
    query,
    missing.some((id) => frameIdOf(id) !== TOP_FRAME),
  );
  const present = new Set(presentIds);
  return { hiddenIds: missing, removedIds: query.missingIds.filter((id) => !present.has(id)), headings };
}

async function keepRead(
  tab: Tab,
  frames: TabFrames,
  report: Report,
  current: Current,
  keeping: Keeping,
): Promise<void> {
  const { auditId, startedAt, isPartial, isAfresh } = keeping;
  const isCollecting = keeping.isCollecting || tab.isWatching;
  const isOutdated = (): boolean =>
    tab.navigatedAt > startedAt || (tab.routedAt > startedAt && !isSameView(tab.list.current, current));
  if (!isOutdated()) await tab.inTurn(() => arrive(tab, current));
  const found = beforeTrials(tab.list, listedOnce(listOf(report).map(bare)));
  const findings = found.map(({ finding }) => finding);
  if (auditId) notify({ type: 'recording', tabId: tab.id });
  // What is stored or collected needs its details now, since its control may be gone by the time anyone looks.
  const isAdding = isCollecting && tab.list.isCollected;
  const isListedForLong = isAdding || (isCollecting && !keeping.isWatchNext);
  const wanted = found.filter(
    ({ finding, details }) => !details && (auditId || (isListedForLong && isAtIssue(finding))),
  );
  const [details, facts]: [DetailsById, ListedPage] = await Promise.all([
    describe(
      frames.host,
      wanted.map(({ finding }) => finding),
    ),
    listedPageOf(frames, report, current),
  ]);
  const seen = found.map((state) => ({ finding: state.finding, details: state.details ?? details[state.finding.id] }));
  const page = { ...facts, isPartial, readUrls: isPartial ? [] : facts.readUrls };
  if (auditId) {
    const widths = [current.width];
    const scan = {
      ...page,
      widths,
      browsers: [browserName()],
      isWhole: !isPartial,
      controls: seen.map((state) => [{ ...state, widths }]),
    };
    await addToAudit(tab, auditId, scan, current, isAfresh).catch(
      (error: unknown) => isCancellation(error) || tab.reportTrouble(error),
    );
  }

  const ended = isAdding && !isPartial ? await endedIn(tab.list, frames, findings) : { hiddenIds: [], removedIds: [] };
  await tab.inTurn(() => {
    if (isOutdated() || !isSameView(tab.list.current, current)) return;
    const scans = tab.state.scans + 1;
    const { list, replaced } = tab.state;
    if (!isCollecting || !list.isCollected) {
      const isWorthKeeping = list.isCollected && list.controls.length > 0;
      return tab.change({
        list: { ...listOfScan(list, seen, page), isCollected: isCollecting },
        replaced: isWorthKeeping ? list : replaced,
        scans,
      });
    }
    const showing = { url: current.url, width: current.width, at: page.scannedAt };
    const collected = collect(notePage(list, page), { findings, details, ...ended }, showing);
    // Someone who scans takes what is on screen for this page.
    tab.change({ list: isPartial ? collected : noteShown(collected, showing), scans });
    if (!isPartial) routeChangeOf(tab).end();
  });
}

/** Gives a report to the active audit, and then to the tab's list and badge. So once it shows, the page can be left. */
export async function keep(tab: Tab, frames: TabFrames, report: Report, keeping: Keeping): Promise<void> {
  const { unreadable } = report;
  if (report.unscanned.some(({ reason }) => reason === 'CANCELLED')) return;
  const askTop = async (): Promise<Report['viewing']> =>
    (await frames.call(TOP_FRAME, 'viewing', [], { inject: true })).result;
  const viewing = unreadable ? undefined : (report.viewing ?? (await askTop()));
  if (viewing) await keepRead(tab, frames, report, await tab.currentOf(viewing), keeping);
  else if (tab.navigatedAt <= keeping.startedAt) {
    const list = tab.list.isCollected ? tab.list : cleared(tab.list);
    tab.change({ list: { ...list, unreadable }, scans: tab.state.scans + 1 });
  }
  await showBadge(tab);
}
