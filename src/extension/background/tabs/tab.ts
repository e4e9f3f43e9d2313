import browser from 'webextension-polyfill';
import { EMPTY_LIST, type Current, type ListedControl, type TabList } from '../../../audit/list/list';
import { pageAddress } from '../../../audit/page-address';
import type { Viewing } from '../../../engine/model/report';
import { updateFrom } from '../../messages/list-update';
import { postText } from '../../messages/long-texts';
import { notify } from '../../messages/notices';
import { problemData } from '../../messages/problem';
import type { Client } from '../../messages/requests';
import { markerOf } from '../../storage/marks';
import { migrate } from '../../storage/migration';
import { Records } from '../../storage/records';
import { TabFrames } from '../frames/tab-frames';
import { Snapshot, tabsWithSnapshots } from './snapshot';

export interface TabState {
  list: TabList;
  /** What a scan or Clear took the place of, if Watch or the shortcut had collected it. */
  replaced?: TabList;
  /** Set while Watch is on. The audit gets only what was on screen since then. */
  watchedSince?: string;
  scans: number;
}

/** With no panel open, nobody waits to see a list that was only scanned, so its copy can wait too. */
const IDLE_SNAPSHOT_MS = 300;

const tabs = new Map<number, Promise<Tab>>();
/** Before the first use of the database. A failure is told of where a panel reads the library. */
let migration: Promise<unknown> | undefined;

/** One of the browser's tabs: its list, and the panels that show it. */
export class Tab {
  /** Each panel's port, with the controls that it was last sent. */
  readonly panels = new Map<browser.Runtime.Port, { client: Client; sent?: ListedControl[] }>();
  /** When its last new document came, and its last new route, as far as that is known. */
  navigatedAt = 0;
  routedAt = 0;
  #state: TabState;
  #lastTurn: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly id: number,
    readonly records: Records,
    private readonly snapshot: Snapshot<TabState>,
    state: TabState | undefined,
  ) {
    this.#state = state ?? { list: EMPTY_LIST, scans: 0 };
  }

  static of(id: number): Promise<Tab> {
    const load = async (): Promise<Tab> => {
      const snapshot = new Snapshot<TabState>(id);
      const [{ incognito }, state] = await Promise.all([browser.tabs.get(id), snapshot.load()]);
      if (!incognito) await (migration ??= migrate(Records.of(false)).catch(() => undefined));
      return new Tab(id, Records.of(incognito), snapshot, state);
    };
    if (!tabs.has(id))
      tabs.set(
        id,
        load().catch((error: unknown) => (tabs.delete(id), Promise.reject(error))),
      );
    return tabs.get(id) as Promise<Tab>;
  }

  /** Those that have a list and share these records. */
  static async withLists(records: Records): Promise<Tab[]> {
    const ids = new Set([...tabs.keys(), ...(await tabsWithSnapshots())]);
    const all = await Promise.all([...ids].map((id) => Tab.of(id).catch(() => [])));
    return all.flat().filter((tab) => tab.records === records && tab.list.pages.length > 0);
  }

  static async forget(id: number): Promise<void> {
    const tab = await tabs.get(id)?.catch(() => undefined);
    tabs.delete(id);
    await (tab?.snapshot ?? new Snapshot(id)).remove();
  }

  get state(): TabState {
    return this.#state;
  }

  get list(): TabList {
    return this.#state.list;
  }

  get isWatching(): boolean {
    return this.#state.watchedSince !== undefined;
  }

  /** For one request. */
  frames(): TabFrames {
    return new TabFrames(this.id);
  }

  change(change: Partial<TabState>): void {
    if (Object.entries(change).every(([key, value]) => value === this.#state[key as keyof TabState])) return;
    this.#state = { ...this.#state, ...change };
    for (const [port, { sent }] of this.panels) if (sent) this.tell(port);
    const isUrgent = this.panels.size > 0 || this.list.isCollected;
    if (tabs.has(this.id)) this.snapshot.save(() => this.#state, isUrgent ? 0 : IDLE_SNAPSHOT_MS);
  }

  /** Resolves once the state would outlast the background script. */
  save(): Promise<void> {
    return this.snapshot.saveNow(() => this.#state);
  }

  /** Brings one panel up to date. */
  tell(port: browser.Runtime.Port): void {
    const panel = this.panels.get(port);
    if (!panel) return;
    const { list, replaced, scans } = this.#state;
    const update = updateFrom(panel.sent, { ...list, isWatching: this.isWatching, canRestore: !!replaced, scans });
    panel.sent = list.controls;
    try {
      postText(port, JSON.stringify(update));
    } catch {
      // It has just closed.
    }
  }

  /** Keeps events in their order, although an address takes a moment to lose its secrets. `work` must not wait for a frame. */
  inTurn<Result>(work: () => Promise<Result> | Result): Promise<Result> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  async currentOf({ address, width, documentKey }: Viewing): Promise<Current> {
    return { url: await pageAddress(address, markerOf(this.records)), width, documentKey };
  }

  /** For what goes wrong beside the thing that was asked for, as when a scan works and storage is full. */
  reportTrouble(error: unknown): void {
    notify({ type: 'troubled', tabId: this.id, problem: problemData(error) });
  }
}
