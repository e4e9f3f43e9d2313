import { isSiteWide } from '../../../audit/list/collect';
import {
  currentPageOf,
  latestOf,
  noteCurrentPage,
  notePage,
  type ListedControl,
  type ListedPage,
} from '../../../audit/list/list';
import { noteShown } from '../../../audit/list/navigate';
import type { WatchChanges } from '../../messages/watch';
import { showBadge } from '../tabs/badge';
import type { Tab } from '../tabs/tab';
import { perTab } from './per-tab';
import { recordingOf } from './recording';

/** A new view is taken to be complete this long after its last change. */
const QUIET_MS = 1200;
/** A route that has changed nothing for this long shows what the last one did. */
const LONGEST_MS = 5000;
/** A route that is left sooner, and has shown nothing, was a redirect. */
const SHORTEST_STAY_MS = 1000;

/**
 * A router may take its time to replace a view after the address has changed. Until it has, what is left on screen
 * belongs to the last page only.
 */
class RouteChange {
  #begunAt: number | undefined;
  #hasRendered = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Hears that the new view is complete. */
  onSettled: (() => void) | undefined;

  constructor(private readonly tab: Tab) {}

  /** The address has changed, and nothing else yet. */
  get isPending(): boolean {
    return this.#begunAt !== undefined && !this.#hasRendered;
  }

  begin(): void {
    this.#begunAt = Date.now();
    this.#hasRendered = false;
    this.#settleIn(LONGEST_MS);
  }

  noteChanges({ findings, hasNewContent }: WatchChanges): void {
    if (this.#begunAt === undefined || (findings.length === 0 && !hasNewContent)) return;
    this.#hasRendered = true;
    this.#settleIn(Math.min(QUIET_MS, this.#begunAt + LONGEST_MS - Date.now()));
  }

  /** Gives the page what can be said so far to belong to it, as when it is left or exported early. */
  takeStock(): void {
    if (this.#begunAt === undefined) return;
    if (this.#hasRendered) this.#takeOver(() => true);
    else if (currentPageOf(this.tab.list) || Date.now() - this.#begunAt >= SHORTEST_STAY_MS)
      this.#takeOver((control) => isSiteWide(latestOf(control)));
  }

  end(): void {
    this.takeStock();
    clearTimeout(this.#timer);
    this.#begunAt = undefined;
  }

  #settleIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#hasRendered = true;
      this.end();
      this.onSettled?.();
      void showBadge(this.tab);
    }, ms);
  }

  #takeOver(belongs: (control: ListedControl) => boolean): void {
    const { list } = this.tab;
    if (!list.current) return;
    const { url, width } = list.current;
    const at = new Date().toISOString();
    const taken = noteShown(noteCurrentPage(list, '', at), { url, width, at }, belongs);
    // While controls are on screen that may or may not be its own, the page cannot be called clean.
    const isOpen = taken.controls.some(({ isLeftOver }) => isLeftOver);
    const { unscanned, readUrls, ...page } = currentPageOf(taken) as ListedPage;
    const others = unscanned.filter((frame) => frame.url !== url || frame.reason !== 'STILL_LOADING');
    const facts = isOpen
      ? {
          unscanned: [...others, { url, reason: 'STILL_LOADING' as const }],
          readUrls: readUrls.filter((read) => read !== url),
        }
      : { unscanned: others, readUrls: [...new Set([...readUrls, url])] };
    this.tab.change({ list: notePage(taken, { ...page, ...facts }) });
    recordingOf(this.tab).note(url);
  }
}

export const routeChangeOf = perTab((tab) => new RouteChange(tab));
