import { collect } from '../../../audit/list/collect';
import { changeControls, latestOf, noteCurrentPage, notePage, withPresence } from '../../../audit/list/list';
import { noteShown } from '../../../audit/list/navigate';
import { ownTitle } from '../../../audit/page-address';
import { frameIdOf, TOP_FRAME } from '../../../engine/model/ids';
import { areShown, stepsTo, withFramePath } from '../../../engine/scan/frame-steps';
import { gatherReport } from '../../../engine/scan/gather';
import type { WatchUpdate } from '../../messages/watch';
import { listedPageOf } from '../scans/page-facts';
import { scanTab } from '../scans/scan-tab';
import { showBadge } from '../tabs/badge';
import { arrive } from '../tabs/navigation';
import type { Tab } from '../tabs/tab';
import { perTab } from './per-tab';
import { recordingOf } from './recording';
import { routeChangeOf } from './route-change';
import { hookShadowRoots } from './shadow-root-hook';

/** The frames that report all their controls anew. */
type Restart = 'all' | 'subframes';

/** Frames come in bursts. */
const SYNC_DELAY_MS = 60;

/** Has every frame watch, and learns which frames show and which cannot be read. */
async function syncFrames(tab: Tab, restart: Restart): Promise<void> {
  if (!tab.isWatching) return;
  const [frames, startedAt] = [tab.frames(), Date.now()];
  const known = new Set(tab.list.controls);
  const report = await gatherReport(frames, async (frameId) => {
    const answer = await frames.call(frameId, 'startWatch', [restart === 'all' || frameId !== TOP_FRAME], {
      inject: true,
    });
    hookShadowRoots(tab.id, frameId);
    return answer;
  });
  if (!tab.isWatching) return frames.askAll('stopWatch');
  if (!report.viewing || report.unreadable) return;
  const listed = (await frames.host.listFrames()).map(({ frameId }) => frameId);
  const areVisible = await Promise.all(listed.map(async (frameId) => areShown(await stepsTo(frames, frameId))));
  const current = await tab.currentOf(report.viewing);
  // Frames come and go under a watch, which then asks again.
  const unscanned = report.unscanned.filter(({ url, reason }) => url && reason !== 'FRAME_GONE');
  const page = await listedPageOf(frames, { ...report, unscanned }, current);
  await tab.inTurn(() => {
    const isOvertaken = tab.list.current?.documentKey === current.documentKey && tab.list.current.url !== current.url;
    if (tab.navigatedAt > startedAt || isOvertaken) return;
    arrive(tab, current);
    // Only what was known beforehand: a frame that has appeared since is not among those listed.
    const list = changeControls(tab.list, (control) => {
      const frame = listed.indexOf(frameIdOf(latestOf(control).finding.id));
      return known.has(control) && !areVisible[frame]
        ? withPresence(control, frame < 0 ? 'removed' : 'hidden')
        : control;
    });
    // A route that has yet to render still has the last one's title and frames.
    const isPending = routeChangeOf(tab).isPending;
    tab.change({ list: isPending ? list : notePage(list, page) });
    if (!isPending) recordingOf(tab).note(page.url);
  });
}

const pendingSyncOf = perTab((): { restart?: Restart } => ({}));

export function requestSync(tab: Tab, restart: Restart): void {
  const pending = pendingSyncOf(tab);
  const sync = (): void => {
    syncFrames(tab, pending.restart ?? restart).catch(() => undefined);
    pending.restart = undefined;
  };
  if (!pending.restart) setTimeout(sync, SYNC_DELAY_MS);
  if (pending.restart !== 'all') pending.restart = restart;
}

export const restartWatch = (tab: Tab): Promise<void> => syncFrames(tab, 'all');

export async function startWatch(tab: Tab): Promise<void> {
  const watchedSince = new Date().toISOString();
  // The scan puts what is there already in page order.
  const { unscanned } = await scanTab(tab.id, { advisories: true }, { isCollecting: true, isWatchNext: true });
  if (unscanned.some(({ reason }) => reason === 'CANCELLED')) return;
  tab.change({ watchedSince, list: { ...tab.list, isCollected: true } });
  // A script that woke up without knowing of the watch would turn its updates away.
  await tab.save();
  await restartWatch(tab);
}

/** Gives the list and the audit all that a watch has seen so far. */
export async function catchUpWithWatch(tab: Tab): Promise<void> {
  await tab.inTurn(() => routeChangeOf(tab).takeStock());
  await recordingOf(tab).flush();
}

export async function stopWatch(tab: Tab): Promise<void> {
  if (!tab.isWatching) return;
  routeChangeOf(tab).end();
  const recorded = recordingOf(tab).flush();
  const list = changeControls(tab.list, (control) => (control.isLeftOver ? withPresence(control, 'hidden') : control));
  tab.change({ watchedSince: undefined, list });
  await Promise.allSettled([recorded, tab.frames().askAll('stopWatch')]);
}

async function placedUpdate(tab: Tab, frameId: number, update: WatchUpdate): Promise<WatchUpdate> {
  const steps = await stepsTo(tab.frames(), frameId);
  return areShown(steps) ? { ...update, details: withFramePath(update.details, steps) } : { ...update, findings: [] };
}

export async function takeUpdate(tab: Tab, frameId: number, sent: WatchUpdate): Promise<void> {
  const update = frameId === TOP_FRAME ? sent : await placedUpdate(tab, frameId, sent);
  const { viewing, findings, hasNewContent, isResized } = update;
  await tab.inTurn(async () => {
    if (update.sentAt < tab.navigatedAt) return;
    if (viewing) arrive(tab, await tab.currentOf(viewing));
    if (!tab.list.current?.width) return;
    const { url, width } = tab.list.current;
    const showing = { url, width, at: new Date().toISOString() };
    const routeChange = routeChangeOf(tab);
    routeChange.onSettled = () => requestSync(tab, 'subframes');
    routeChange.noteChanges(update);
    const isNews = findings.length > 0 || hasNewContent || isResized;
    const title = viewing ? ownTitle(update.title, viewing.address) : '';
    let list = collect(isNews ? noteCurrentPage(tab.list, title, showing.at) : tab.list, update, showing);
    if (isResized && viewing) list = noteShown(list, showing, ({ isLeftOver }) => !isLeftOver);
    tab.change({ list });
    if (isNews) recordingOf(tab).note(url);
  });
  if (update.framesChanged) requestSync(tab, 'subframes');
  await showBadge(tab);
}
