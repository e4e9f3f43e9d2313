import browser from 'webextension-polyfill';
import { Problem } from '../messages/problem';
import { databaseShelf, sessionShelf, type Shelf } from './shelves';

/** A record's key, or the start that several keys share. It carries the type of their values. */
export type Key<Value> = string & { readonly value?: Value };

/** The changes of one write. */
export class Changes extends Map<string, unknown> {
  put<Value>(key: Key<Value>, value: NoInfer<Value>): void {
    this.set(key, value);
  }

  remove(...keys: string[]): void {
    for (const key of keys) this.set(key, undefined);
  }
}

const byPrivacy = new Map<boolean, Records>();

/** What is stored for ordinary windows, or for private ones. Only the background script reads and writes it. */
export class Records {
  readonly #shelf: Shelf;
  /** By prefix. */
  readonly #kept = new Map<string, Promise<Map<string, unknown>>>();
  /** Counts the writes, for whatever is worked out from the records. */
  writes = 0;
  #lastTurn: Promise<unknown> = Promise.resolve();

  private constructor(readonly isPrivate: boolean) {
    // Chromium runs a second background script for its private windows, and keeps that one's database in memory.
    const wouldReachDisk = isPrivate && !browser.extension.inIncognitoContext;
    this.#shelf = wouldReachDisk ? sessionShelf() : databaseShelf(() => this.#kept.clear());
  }

  static of(isPrivate: boolean): Records {
    const records = byPrivacy.get(isPrivate) ?? new Records(isPrivate);
    byPrivacy.set(isPrivate, records);
    return records;
  }

  read<Value>(key: Key<Value>): Promise<Value | undefined> {
    return this.#shelf.read(key) as Promise<Value | undefined>;
  }

  async readAll<Value>(prefix: Key<Value>): Promise<Value[]> {
    return (await this.#shelf.entries(prefix)).map(([, value]) => value as Value);
  }

  keys<Value>(prefix: Key<Value>): Promise<Key<Value>[]> {
    return this.#shelf.keys(prefix);
  }

  /** For small records that are needed again and again. They are read once, and then follow each write. By the rest of their keys. */
  kept<Value>(prefix: Key<Value>): Promise<ReadonlyMap<string, Value>> {
    let values = this.#kept.get(prefix);
    if (!values) {
      values = this.#shelf
        .entries(prefix)
        .then((entries) => new Map(entries.map(([key, value]) => [key.slice(prefix.length), value])));
      values.catch(() => this.#kept.delete(prefix));
      this.#kept.set(prefix, values);
    }
    return values as Promise<Map<string, Value>>;
  }

  /**
   * Runs `work` after all that was asked for before it, and writes the changes that it notes: all or none. Other work
   * waits meanwhile, so this must never wait for a frame.
   */
  inTurn<Result>(work: (changes: Changes) => Promise<Result> | Result): Promise<Result> {
    const turn = this.#lastTurn.then(async () => {
      const changes = new Changes();
      const result = await work(changes);
      if (changes.size > 0) await this.#write(changes);
      return result;
    });
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  async #write(changes: Changes): Promise<void> {
    await this.#shelf.write(changes).catch((error: Error) => {
      throw /quota|space|disk|IO error/i.test(`${error.name} ${error.message}`)
        ? new Problem('STORAGE_FULL', error.message)
        : error;
    });
    for (const [prefix, loading] of this.#kept) {
      const values = await loading.catch(() => undefined);
      for (const [key, value] of changes) {
        if (!key.startsWith(prefix)) continue;
        if (value === undefined) values?.delete(key.slice(prefix.length));
        else values?.set(key.slice(prefix.length), value);
      }
    }
    this.writes++;
  }
}
