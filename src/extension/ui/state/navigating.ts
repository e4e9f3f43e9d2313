import { batch } from '@preact/signals';
import { pageAddress } from '../../../audit/page-address';
import { frameIdOf, TOP_FRAME } from '../../../engine/model/ids';
import type { Navigation } from '../../messages/requests';
import { markGone } from './collecting';
import { say } from './feedback';
import { scannedPage } from './scanning';
import type { Store } from './store';

/** Clears the results that a page or frame has left behind. A watch keeps them, marked as gone. */
export function leavePage(store: Store, { frameId, url, stage, timeStamp }: Navigation): void {
  const { page, collectedFindings } = store;
  const isNewDocument = stage === 'committed';
  if (frameId !== TOP_FRAME) {
    if (isNewDocument)
      collectedFindings.value = markGone(collectedFindings.value, ({ finding }) => frameIdOf(finding.id) === frameId);
    return;
  }
  const isNewRoute = stage === 'route' && page.value !== undefined && pageAddress(url) !== page.value.url;
  if (!isNewDocument && !isNewRoute) return;
  // A scan that began after the navigation is of the new page.
  const isScanOutdated = store.scanStartedAt <= timeStamp;
  if (isScanOutdated) store.requests.scan++;
  batch(() => {
    const isKept = store.isWatching.value;
    page.value = isKept ? scannedPage({ url, title: '', unscanned: [] }) : undefined;
    collectedFindings.value = isKept ? markGone(collectedFindings.value, () => true) : [];
    if (isScanOutdated) store.progress.value = undefined;
    store.trials.value = new Map();
    say(store, undefined);
  });
  if (isNewRoute) void store.backend.send('leaveRoute', {}).catch(() => undefined);
}
