import browser from 'webextension-polyfill';
import type { Marker } from '../../audit/page-address';
import { SETTINGS, settingKey } from './keys';
import type { Records } from './records';

/** The key for what could be guessed is never on disk. So such a page is another one after the browser has restarted. */
async function fleetingKey(): Promise<string> {
  return navigator.locks.request('markKey', async () => {
    const { markKey = crypto.randomUUID() } = await browser.storage.session.get('markKey');
    await browser.storage.session.set({ markKey });
    return markKey as string;
  });
}

async function lastingKey(records: Records): Promise<string> {
  const known = async (): Promise<string | undefined> => (await records.kept(SETTINGS)).get('markKey');
  return (
    (await known()) ??
    records.inTurn(async (changes) => {
      const key = (await known()) ?? crypto.randomUUID();
      changes.put(settingKey('markKey'), key);
      return key;
    })
  );
}

/** Marks a secret with its HMAC under a random key of this browser's. It may write, so it cannot be used in a turn. */
export function markerOf(records: Records): Marker {
  const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
  return async ({ value, isGuessable }) => {
    // A scan must work without storage too.
    const secret = await (isGuessable ? fleetingKey() : lastingKey(records).catch(fleetingKey));
    const key = await crypto.subtle.importKey('raw', bytesOf(secret), { name: 'HMAC', hash: 'SHA-256' }, false, [
      'sign',
    ]);
    return new DataView(await crypto.subtle.sign('HMAC', key, bytesOf(value)))
      .getUint32(0)
      .toString(16)
      .padStart(8, '0');
  };
}
