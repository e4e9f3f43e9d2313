import browser from 'webextension-polyfill';
import type { UnscannedReason } from '../model/report';
import { FrameError } from './frame-calls';

const EXTENSION_STORE =
  /^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons|addons\.mozilla\.org)/;
const WEB_CONTENT = /^(https?|file|data|blob):|^about:(blank|srcdoc)/;

/** Why a frame could not be read, in terms that tell the user what to do. */
export async function whyUnreadable(
  error: unknown,
  { url, errorOccurred }: { url: string; errorOccurred?: boolean },
  isTop: boolean,
): Promise<UnscannedReason> {
  if (error instanceof FrameError) return error.reason;
  const message = error instanceof Error ? error.message : '';
  if (EXTENSION_STORE.test(url)) return 'EXTENSION_STORE';
  if (!WEB_CONTENT.test(url) || (isTop && /^(about|data):/.test(url)))
    return url || isTop ? 'BROWSER_PAGE' : 'NOT_LOADED';
  if (errorOccurred || /error page/i.test(message)) return 'LOAD_FAILED';
  if (url.startsWith('file:') && !(await browser.extension.isAllowedFileSchemeAccess())) return 'FILE_ACCESS_OFF';
  if (
    url.startsWith('http') &&
    !(await browser.permissions.contains({ origins: [`${new URL(url).protocol}//${new URL(url).hostname}/*`] }))
  ) {
    return 'SITE_ACCESS_WITHHELD';
  }
  if (/\.pdf($|[?#])/i.test(url)) return 'PDF_VIEWER';
  return /no frame|removed|invalid frame|no tab/i.test(message) ? 'FRAME_GONE' : 'NOT_READABLE';
}
