import { isWorthKeeping, scanOf } from '../../../audit/list/review';
import { activeAudit } from '../../storage/audits';
import { browserName } from '../scans/browser-name';
import { addToAudit } from '../scans/record-scan';
import type { Tab } from '../tabs/tab';
import { perTab } from './per-tab';

const SHORTEST_REST_MS = 250;
const REST_PER_WORKED_MS = 5;

/** Gives the active audit what a watch collects, a little later. */
class Recording {
  readonly #changedUrls = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #restMs = SHORTEST_REST_MS;
  #lastFlush: Promise<void> = Promise.resolve();

  constructor(private readonly tab: Tab) {}

  note(url: string): void {
    this.#changedUrls.add(url);
    this.#timer ??= setTimeout(() => void this.flush(), this.#restMs);
  }

  /** Resolves once the audit has all that was noted. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const [urls, since] = [[...this.#changedUrls], this.tab.state.watchedSince];
    this.#changedUrls.clear();
    if (urls.length > 0)
      this.#lastFlush = this.#lastFlush
        .then(() => this.#record(urls, since))
        .catch((error: unknown) => this.tab.reportTrouble(error));
    return this.#lastFlush;
  }

  async #record(urls: string[], watchedSince = ''): Promise<void> {
    const start = Date.now();
    const audit = await activeAudit(this.tab.records);
    if (!audit) return;
    const since = [watchedSince, audit.retests.at(-1) ?? ''].toSorted().at(-1);
    for (const url of urls) {
      const { list } = this.tab;
      const page = list.pages.find((listed) => listed.url === url);
      const scan = page && scanOf(list, page, browserName(), since);
      const isOnScreen = url === list.current?.url && !list.controls.some(({ isLeftOver }) => isLeftOver);
      if (scan && isWorthKeeping(scan))
        await addToAudit(this.tab, audit.id, scan, isOnScreen ? list.current : undefined);
    }
    this.#restMs = Math.max(SHORTEST_REST_MS, (Date.now() - start) * REST_PER_WORKED_MS);
  }
}

export const recordingOf = perTab((tab) => new Recording(tab));
