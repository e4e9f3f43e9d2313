import { frameIdOf, TOP_FRAME } from '../../../engine/model/finding';
import { pageAddress } from '../../../engine/model/secrets';
import type { Backend, Navigation, Payload } from '../../messages/requests';
import type { WatchUpdate } from '../../messages/watch';
import type { Feedback } from './feedback';
import type { LibraryState } from './library';
import { scannedPage, type Results, type ScannedPage } from './results';
import { collect, markGone } from './sightings';

type Restart = Payload<'watch'>['restart'];

const RECORD_EVERY_MS = 500;
/** Frames come in bursts. */
const SYNC_DELAY_MS = 60;

/** Collects what the tab's frames report while "Watch" is on, and keeps every frame watching. */
export class Watching {
  /** Every page that this watch has passed through, by address. */
  readonly pages = new Map<string, ScannedPage>();
  private readonly unrecorded = new Set<string>();
  private pendingSync: Restart | undefined;

  constructor(
    private readonly backend: Backend,
    private readonly results: Results,
    private readonly library: LibraryState,
    private readonly feedback: Feedback,
  ) {
    backend.onNotice((notice) => notice.type === 'watched' && this.take(notice.update, pageAddress(notice.url)));
    backend.onNotice(({ type }) => type === 'routeLeft' && this.results.isWatching.value);
  }

  async start(): Promise<void> {
    this.pages.clear();
    // The scan puts what is there already in page order.
    await this.results.scan();
    this.results.isWatching.value = true;
    await this.sync('all');
  }

  stop(): void {
    this.results.isWatching.value = false;
    this.feedback.say((t) => t('watchEnded'));
    void this.feedback.attempt(() => this.backend.send('stopWatch', {}));
  }

  navigate({ frameId, stage }: Navigation): void {
    if (!this.results.isWatching.value || (stage === 'route' && frameId !== TOP_FRAME)) return;
    const isUnchanged = stage === 'route' && this.results.sightings.value.some(({ isGone }) => !isGone);
    if (!isUnchanged) this.requestSync(frameId === TOP_FRAME ? 'all' : 'subframes');
  }

  private take({ seen, goneIds, framesChanged }: WatchUpdate, url: string): boolean {
    const { isWatching, sightings, trials } = this.results;
    if (!isWatching.value) return false;
    const isOwnDoing = (id: string): boolean => trials.value.has(id);
    const update = {
      seen: seen.filter(({ finding }) => !isOwnDoing(finding.id)),
      goneIds: goneIds.filter((id) => !isOwnDoing(id)),
    };
    sightings.value = collect(sightings.value, update, url);
    if (framesChanged) this.requestSync('subframes');
    if (update.seen.length > 0) this.requestRecord(url);
    return true;
  }

  private requestSync(restart: Restart): void {
    if (!this.pendingSync) setTimeout(() => void this.sync(this.pendingSync ?? restart), SYNC_DELAY_MS);
    if (this.pendingSync !== 'all') this.pendingSync = restart;
  }

  private async sync(restart: Restart): Promise<void> {
    const { isWatching, page, sightings } = this.results;
    this.pendingSync = undefined;
    if (!isWatching.value) return;
    const known = new Set(sightings.value.map(({ finding }) => finding));
    await this.feedback.attempt(async () => {
      const state = await this.backend.send('watch', { restart });
      if (!isWatching.value) return this.backend.send('stopWatch', {});
      const current = scannedPage(state);
      this.pages.set(current.url, current);
      if (page.value?.url === current.url) page.value = current;
      // Only what was known beforehand: a frame that has appeared since is not in the answer.
      sightings.value = markGone(
        sightings.value,
        ({ finding }) => known.has(finding) && !state.shownFrameIds.includes(frameIdOf(finding.id)),
      );
      this.requestRecord(current.url);
    });
  }

  private requestRecord(url: string): void {
    if (!this.library.activeAuditId.value || this.unrecorded.has(url)) return;
    this.unrecorded.add(url);
    setTimeout(() => {
      this.unrecorded.delete(url);
      const { title = '', unscanned = [] } = this.pages.get(url) ?? {};
      const seen = this.results.sightings.value
        .filter((sighting) => sighting.url === url)
        .map(({ finding, details, isGone }) => ({ finding, details, isGone }));
      // A page that only passed by, such as a redirect, is not part of the audit.
      const hasLoaded = this.pages.has(url) && !unscanned.some(({ reason }) => reason === 'STILL_LOADING');
      if (seen.length > 0 || hasLoaded)
        void this.feedback.attempt(() => this.backend.send('recordWatched', { page: { url, title, unscanned, seen } }));
    }, RECORD_EVERY_MS);
  }
}
