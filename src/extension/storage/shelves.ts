import { openDB, type IDBPDatabase } from 'idb';
import browser from 'webextension-polyfill';
import { Problem } from '../messages/problem';

/** Somewhere to keep values under keys. */
export interface Shelf {
  read(key: string): Promise<unknown>;
  keys(prefix: string): Promise<string[]>;
  /** In the order of their keys. */
  entries(prefix: string): Promise<[string, unknown][]>;
  /** Makes all the changes or none. `undefined` removes a value. */
  write(changes: ReadonlyMap<string, unknown>): Promise<void>;
}

const DATABASE = 'label-in-name';
const DATABASE_VERSION = 2;
const STORE = 'records';

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uFFFF`);

/** `onLost` hears that the database was deleted or closed from outside. */
export function databaseShelf(onLost: () => void): Shelf {
  let opened: Promise<IDBPDatabase> | undefined;
  const forget = (): void => {
    opened = undefined;
    onLost();
  };
  const open = (): Promise<IDBPDatabase> =>
    (opened ??= openDB(DATABASE, DATABASE_VERSION, {
      upgrade: (database) => void database.createObjectStore(STORE),
      blocking(_version, _wanted, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((error: Error) => {
      forget();
      throw error.name === 'VersionError' ? new Problem('STORAGE_NEWER') : error;
    }));
  return {
    read: async (key) => (await open()).get(STORE, key),
    keys: async (prefix) => (await open()).getAllKeys(STORE, startingWith(prefix)) as Promise<string[]>,
    async entries(prefix) {
      const { store } = (await open()).transaction(STORE);
      const [keys, values] = await Promise.all([
        store.getAllKeys(startingWith(prefix)),
        store.getAll(startingWith(prefix)),
      ]);
      return keys.map((key, index) => [key as string, values[index]]);
    },
    async write(changes) {
      const { store, done } = (await open()).transaction(STORE, 'readwrite');
      const requests = [...changes].map(([key, value]) =>
        value === undefined ? store.delete(key) : store.put(value, key),
      );
      await Promise.all([...requests, done]);
    },
  };
}

const PRIVATE = 'private ';

/** In memory. It is for Firefox's private windows, whose background script would write a database to disk. */
export function sessionShelf(): Shelf {
  const { session } = browser.storage;
  const keys = async (prefix: string): Promise<string[]> =>
    (await session.getKeys())
      .filter((key) => key.startsWith(PRIVATE + prefix))
      .map((key) => key.slice(PRIVATE.length))
      .toSorted();
  const read = async (key: string): Promise<unknown> => (await session.get(PRIVATE + key))[PRIVATE + key];
  return {
    read,
    keys,
    entries: async (prefix) =>
      Promise.all((await keys(prefix)).map(async (key): Promise<[string, unknown]> => [key, await read(key)])),
    async write(changes) {
      const all = [...changes].map(([key, value]) => [PRIVATE + key, value] as const);
      await session.set(Object.fromEntries(all.filter(([, value]) => value !== undefined)));
      await session.remove(all.filter(([, value]) => value === undefined).map(([key]) => key));
    },
  };
}
