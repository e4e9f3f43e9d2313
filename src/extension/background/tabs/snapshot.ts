import browser from 'webextension-polyfill';
import { dataUrlOf } from '../data-url';

// The browser stops the background script when it is idle. What that holds of a tab is therefore copied to session
// storage, which is in memory too. It is compressed, since all of that storage has only 10 MB.

/** The browser stops a script that has not called it for 30 seconds. */
const KEEP_ALIVE_MS = 20_000;
/** After a copy, the next one waits a millisecond for this many characters. So only a long list is ever behind. */
const CHARACTERS_PER_REST_MS = 2000;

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
    const restMs = Math.min(this.#restUntil - Date.now(), KEEP_ALIVE_MS / 2);
    this.#timer ??= setTimeout(() => void this.saveNow(read), Math.max(delayMs, restMs));
  }

  async saveNow(read: () => Value): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await (this.#lastSave = this.#lastSave.then(() => this.#write(read())));
  }

  async remove(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#lastSave;
    clearInterval(this.#keepAlive);
    await browser.storage.session.remove(keyOf(this.tabId));
  }

  async #write(value: Value): Promise<void> {
    const text = JSON.stringify(value);
    clearInterval(this.#keepAlive);
    try {
      const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'));
      await browser.storage.session.set({ [keyOf(this.tabId)]: await dataUrlOf(await new Response(packed).blob()) });
    } catch {
      // It does not fit. So the script itself has to last.
      this.#keepAlive = setInterval(() => void browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
    }
    this.#restUntil = Date.now() + text.length / CHARACTERS_PER_REST_MS;
  }
}
