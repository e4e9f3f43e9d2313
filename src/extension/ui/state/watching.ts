import { pageAddress } from '../../../audit/page-address';
import { toStored } from '../../../audit/scan-merge';
import type { StoredFinding } from '../../../audit/stored';
import { frameIdOf, TOP_FRAME } from '../../../engine/model/ids';
import type { Navigation, Payload } from '../../messages/requests';
import type { WatchUpdate } from '../../messages/watch';
import { collect, markGone } from './collecting';
import { attempt, say } from './feedback';
import { scannedPage, scanPage } from './scanning';
import type { Store } from './store';

type Restart = Payload<'watch'>['restart'];

const RECORD_EVERY_MS = 500;
/** Frames come in bursts. */
const SYNC_DELAY_MS = 60;

function requestRecord(store: Store, url: string): void {
  const { unrecordedUrls, watchedPages } = store;
  if (!store.activeAuditId.value || unrecordedUrls.has(url)) return;
  unrecordedUrls.add(url);
  setTimeout(() => {
    unrecordedUrls.delete(url);
    const { title = '', unscanned = [] } = watchedPages.get(url) ?? {};
    const findings = store.collectedFindings.value
      .filter((collected) => collected.url === url)
      .map(({ finding, details, isGone }): StoredFinding => ({
        ...toStored(finding, details),
        status: isGone ? 'notSeen' : 'new',
      }));
    // A page that only passed by, such as a redirect, is not part of the audit.
    const hasLoaded = watchedPages.has(url) && !unscanned.some(({ reason }) => reason === 'STILL_LOADING');
    if (findings.length > 0 || hasLoaded)
      void attempt(store, () => store.backend.send('recordWatched', { page: { url, title, unscanned, findings } }));
  }, RECORD_EVERY_MS);
}

/** Has every frame watch, and learns which frames show. */
async function syncFrames(store: Store, restart: Restart): Promise<void> {
  const { isWatching, page, collectedFindings, backend } = store;
  if (!isWatching.value) return;
  const known = new Set(collectedFindings.value.map(({ finding }) => finding));
  await attempt(store, async () => {
    const watched = await backend.send('watch', { restart });
    if (!isWatching.value) return backend.send('stopWatch', {});
    const current = scannedPage(watched);
    store.watchedPages.set(current.url, current);
    if (page.value?.url === current.url) page.value = current;
    // Only what was known beforehand: a frame that has appeared since is not in the answer.
    collectedFindings.value = markGone(
      collectedFindings.value,
      ({ finding }) => known.has(finding) && !watched.shownFrameIds.includes(frameIdOf(finding.id)),
    );
    requestRecord(store, current.url);
  });
}

export async function startWatching(store: Store): Promise<void> {
  store.watchedPages.clear();
  // The scan puts what is there already in page order.
  await scanPage(store);
  store.isWatching.value = true;
  await syncFrames(store, 'all');
}

export function stopWatching(store: Store): void {
  store.isWatching.value = false;
  say(store, (t) => t('watchEnded'));
  void attempt(store, () => store.backend.send('stopWatch', {}));
}

function takeUpdate(store: Store, { findings, details, goneIds }: WatchUpdate, url: string): void {
  const { collectedFindings, trials } = store;
  const isPagesDoing = (id: string): boolean => !trials.value.has(id);
  const update = {
    findings: findings.filter(({ id }) => isPagesDoing(id)),
    details,
    goneIds: goneIds.filter(isPagesDoing),
  };
  collectedFindings.value = collect(collectedFindings.value, update, url);
  if (update.findings.length > 0) requestRecord(store, url);
}

/** Collects what the frames report while "Watch" is on. Gives the function that keeps them watching after a navigation. */
export function followWatch(store: Store): (navigation: Navigation) => void {
  const { isWatching, backend } = store;
  let pendingRestart: Restart | undefined;

  const requestSync = (restart: Restart): void => {
    if (!pendingRestart) {
      setTimeout(() => {
        void syncFrames(store, pendingRestart ?? restart);
        pendingRestart = undefined;
      }, SYNC_DELAY_MS);
    }
    if (pendingRestart !== 'all') pendingRestart = restart;
  };

  backend.onNotice((notice) => {
    if (notice.type === 'routeLeft') return isWatching.value;
    if (notice.type !== 'watched' || !isWatching.value) return false;
    takeUpdate(store, notice.update, pageAddress(notice.url));
    if (notice.update.framesChanged) requestSync('subframes');
    return true;
  });

  return ({ frameId, stage }) => {
    if (!isWatching.value || (stage === 'route' && frameId !== TOP_FRAME)) return;
    const isUnchanged = stage === 'route' && store.collectedFindings.value.some(({ isGone }) => !isGone);
    if (!isUnchanged) requestSync(frameId === TOP_FRAME ? 'all' : 'subframes');
  };
}
