import browser from 'webextension-polyfill';
import { dataUrlOf } from '../data-url';

// The browser stops the background script when it is idle. What that holds of a tab is therefore copied to session
// storage, which is in memory too. It is compressed, since all of that storage has only 10 MB.

/** The browser stops a script that has not called it for 30 seconds. */
const KEEP_ALIVE_MS = 20_000;
/** After a copy, the next one waits this many times as long as that took. */
const REST_PER_WORKED_MS = 10;

const keyOf = (tabId: number): string => `tab ${tabId}`;

export const tabsWithSnapshots = async (): Promise<number[]> =>
  (await browser.storage.session.getKeys()).flatMap((key) => /^tab (\d+)$/.exec(key)?.slice(1).map(Number) ?? []);

export class Snapshot<Value> {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #keepAlive: ReturnType<typeof setInterval> | undefined;
  #lastSave: Promise<unknown> = Promise.resolve();
  #restUntil = 0;

  constructor(private readonly tabId: number) {}

  async load(): Promise<Value | undefined> {
    const url = (await browser.storage.session.get(keyOf(this.tabId)))[keyOf(this.tabId)];
    if (typeof url !== 'string') return undefined;
    return new Response((await fetch(url)).body?.pipeThrough(new DecompressionStream('gzip'))).json();
  }

  /** `read` is asked when the copy is made. */
  save(read: () => Value, delayMs: number): void {
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        this.#lastSave = this.#lastSave.then(() => this.#write(read()));
      },
      Math.max(delayMs, Math.min(this.#restUntil - Date.now(), KEEP_ALIVE_MS / 2)),
    );
  }

  async remove(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#lastSave;
    clearInterval(this.#keepAlive);
    await browser.storage.session.remove(keyOf(this.tabId));
  }

  async #write(value: Value): Promise<void> {
    const start = Date.now();
    clearInterval(this.#keepAlive);
    try {
      const packed = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('gzip'));
      await browser.storage.session.set({ [keyOf(this.tabId)]: await dataUrlOf(await new Response(packed).blob()) });
    } catch {
      // It does not fit. So the script itself has to last.
      this.#keepAlive = setInterval(() => void browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
    }
    this.#restUntil = Date.now() + (Date.now() - start) * REST_PER_WORKED_MS;
  }
}
