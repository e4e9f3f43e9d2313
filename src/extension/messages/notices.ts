import browser from 'webextension-polyfill';
import type { Notice } from './requests';

/** Having no panel open is no error. */
export function notify(notice: Notice): void {
  browser.runtime.sendMessage(notice).catch(() => undefined);
}
