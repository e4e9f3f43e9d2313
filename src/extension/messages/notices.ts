import browser from 'webextension-polyfill';
import type { Notice } from './requests';

/** Resolves to whether a panel took the notice. Having none open is no error. */
export async function notify(notice: Notice): Promise<boolean> {
  return (await browser.runtime.sendMessage(notice).catch(() => false)) === true;
}
