import browser from 'webextension-polyfill';
import { TOP_FRAME } from '../../../engine/model/ids';
import type { UnscannedReason } from '../../../engine/model/report';
import { FrameError } from '../../../engine/scan/frames';
import type { ListedFrame } from '../../../engine/scan/host';

const EXTENSION_STORE =
  /^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons|addons\.mozilla\.org)/;
const WEB_CONTENT = /^(https?|file|data|blob):|^about:(blank|srcdoc)/;

async function isWithheld(url: string): Promise<boolean> {
  const address = url.startsWith('http') && !EXTENSION_STORE.test(url) && URL.parse(url);
  return (
    !!address && !(await browser.permissions.contains({ origins: [`${address.protocol}//${address.hostname}/*`] }))
  );
}

/** Why a frame could not be read, in terms that tell the user what to do. */
export async function whyUnreadable(
  error: unknown,
  { frameId, url, errorOccurred }: ListedFrame,
): Promise<UnscannedReason> {
  const isTop = frameId === TOP_FRAME;
  // Chromium holds an injection back for as long as access is withheld, which looks like a frame that does not answer.
  if (await isWithheld(url)) return 'SITE_ACCESS_WITHHELD';
  // On some of its own pages Firefox runs nothing and reports no error, which looks like a frame that is gone.
  if (error instanceof FrameError && (!isTop || WEB_CONTENT.test(url))) return error.reason;
  const message = error instanceof Error ? error.message : '';
  if (EXTENSION_STORE.test(url)) return 'EXTENSION_STORE';
  if (!WEB_CONTENT.test(url) || (isTop && /^(about|data):/.test(url)))
    return url || isTop ? 'BROWSER_PAGE' : 'NOT_LOADED';
  if (errorOccurred || /error page/i.test(message)) return 'LOAD_FAILED';
  if (url.startsWith('file:') && !(await browser.extension.isAllowedFileSchemeAccess())) return 'FILE_ACCESS_OFF';
  if (/\.pdf($|[?#])/i.test(url)) return 'PDF_VIEWER';
  return /no frame|removed|invalid frame|no tab/i.test(message) ? 'FRAME_GONE' : 'NOT_READABLE';
}
