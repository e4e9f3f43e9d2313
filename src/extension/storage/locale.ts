import browser from 'webextension-polyfill';
import { settingKey } from './keys';
import type { Records } from './records';

/** In the one storage area that Chromium's private windows share with the others. */
export const LOCALE_KEY = 'setting:locale';

/** A private window follows the language chosen elsewhere until one is chosen in it. */
export async function chosenLocale(records: Records): Promise<string | null> {
  const own = records.isPrivate ? await records.read(settingKey('locale')) : undefined;
  if (own) return own;
  const stored = (await browser.storage.local.get(LOCALE_KEY))[LOCALE_KEY] as
    | { value?: { value?: string } }
    | undefined;
  return stored?.value?.value ?? null;
}

export function chooseLocale(records: Records, locale: string): Promise<void> {
  if (records.isPrivate) return records.inTurn((changes) => changes.put(settingKey('locale'), locale));
  return browser.storage.local.set({ [LOCALE_KEY]: { version: 1, value: { name: 'locale', value: locale } } });
}
