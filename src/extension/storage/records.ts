import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { FORMAT_VERSION, readableVersion, SCHEMAS, type Kind, type Stored } from '../../audit/stored';
import { notify } from '../messages/notices';
import { Problem } from '../messages/problem';

/** One call to the browser's storage carries about this many characters at most. */
const BATCH_LENGTH = 24_000_000;

/** A record's key starts with its kind. */
export type Key<Which extends Kind> = `${Which}:${string}`;

const kindOf = <Which extends Kind>(key: Key<Which>): Which => key.slice(0, key.indexOf(':')) as Which;

function decode<Which extends Kind>(key: Key<Which>, raw: unknown): Stored<Which> | undefined {
  const parsed = v.safeParse(v.object({ version: readableVersion, value: SCHEMAS[kindOf(key)] }), raw);
  return parsed.success ? (parsed.output as { value: Stored<Which> }).value : undefined;
}

function batchesOf(entries: [string, unknown][]): Record<string, unknown>[] {
  const batches: Record<string, unknown>[] = [];
  let room = 0;
  for (const [key, value] of entries) {
    const length = entries.length > 1 ? JSON.stringify(value).length : 1;
    if (length > room) {
      batches.push({});
      room = BATCH_LENGTH;
    }
    Object.assign(batches.at(-1) ?? {}, { [key]: value });
    room -= length;
  }
  return batches;
}

/** The new value of a record, given the old. `undefined` removes it. */
export type Update<Which extends Kind> = (
  stored: Stored<Which> | undefined,
) => Stored<Which> | undefined | Promise<Stored<Which> | undefined>;
export type Change = { [Which in Kind]: [Key<Which>, Update<Which>] }[Kind];

/** Versioned, validated records. Those of private windows are kept apart and in memory. */
export class Records {
  private readonly area: browser.Storage.StorageArea;

  constructor(readonly isPrivate: boolean) {
    this.area = isPrivate ? browser.storage.session : browser.storage.local;
  }

  static async ofTab(tabId: number): Promise<Records> {
    return new Records((await browser.tabs.get(tabId)).incognito);
  }

  async keys<Which extends Kind>(prefix: Key<Which>): Promise<Key<Which>[]> {
    return (await this.area.getKeys()).filter((key): key is Key<Which> => key.startsWith(prefix));
  }

  async read<Which extends Kind>(key: Key<Which>): Promise<Stored<Which> | undefined> {
    return decode(key, (await this.area.get(key))[key]);
  }

  async readAll<Which extends Kind>(prefix: Key<Which>): Promise<{ values: Stored<Which>[]; unreadable: string[] }> {
    const keys = await this.keys(prefix);
    const raw = keys.length > 0 ? await this.area.get(keys) : {};
    const decoded = keys.map((key) => decode(key, raw[key]));
    return {
      values: decoded.filter((value) => value !== undefined),
      unreadable: keys.filter((key, index) => key in raw && !decoded[index]),
    };
  }

  /** Makes all the changes or none. One writer works at a time, so each sees what the last one wrote. */
  async change(changes: Change[]): Promise<void> {
    await navigator.locks.request('records', async () => {
      const before = new Map<string, unknown>();
      const after = new Map<string, unknown>();
      for (const [key, update] of changes as [Key<Kind>, Update<Kind>][]) {
        if (!before.has(key)) before.set(key, (await this.area.get(key))[key]);
        const raw = after.has(key) ? after.get(key) : before.get(key);
        const stored = decode(key, raw);
        if (raw !== undefined && !stored) throw new Problem('RECORD_UNREADABLE', key);
        const value = await update(stored);
        after.set(key, value && { version: FORMAT_VERSION, value });
      }
      await this.write(after).catch(async (error: Error) => {
        await this.write(before).catch(() => undefined);
        throw /quota|space|disk|IO error/i.test(`${error.name} ${error.message}`)
          ? new Problem('STORAGE_FULL', error.message)
          : error;
      });
    });
    void notify({ type: 'libraryChanged', keys: changes.map(([key]) => key) });
  }

  /** Removes records whether or not they can be read: for when the user asks to delete them. */
  async erase(prefixes: string[]): Promise<void> {
    await navigator.locks.request('records', async () => {
      const keys = (await this.area.getKeys()).filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
      await this.area.remove(keys);
      void notify({ type: 'libraryChanged', keys });
    });
  }

  private async write(values: Map<string, unknown>): Promise<void> {
    const removed = [...values.keys()].filter((key) => values.get(key) === undefined);
    for (const batch of batchesOf([...values].filter(([, value]) => value !== undefined))) await this.area.set(batch);
    // Last, so that a record which is being moved is never nowhere.
    if (removed.length > 0) await this.area.remove(removed);
  }
}
