import type browser from 'webextension-polyfill';
import { pageAddress } from '../../engine/model/secrets';
import { areShown, framePathOf, stepsTo } from '../../engine/scan/embeddings';
import { TabFrames } from '../../engine/scan/frames';
import type { FrameEvent } from '../../engine/scan/protocol';
import { notify } from '../messages/notices';
import { clearBadge } from './badge';
import { completeSeen } from './findings';

/** Passes on what a content script reports, and resolves to whether anyone took it. */
export async function relayFrameEvent(
  event: FrameEvent,
  { tab, frameId = 0, url }: browser.Runtime.MessageSender,
): Promise<boolean> {
  const tabId = tab?.id;
  if (tabId === undefined) return false;
  const frames = new TabFrames(tabId);
  switch (event.type) {
    case 'addressChanged':
      if (pageAddress(event.from) === pageAddress(event.to)) return false;
      // A watch goes on counting across routes.
      if (!(await notify({ type: 'routeLeft', tabId }))) await clearBadge(tabId);
      return true;
    case 'boxPicked':
      return notify({ type: 'picked', tabId, id: event.id });
    case 'overlayDismissed':
      void frames.tellAll('clearOverlay');
      return notify({ type: 'dismissed', tabId });
    case 'frameWatched': {
      const steps = await stepsTo(frames, frameId);
      const seen = areShown(steps) ? completeSeen(event.update.seen, framePathOf(steps)) : [];
      return notify({ type: 'watched', tabId, update: { ...event.update, seen }, url: tab?.url ?? url ?? '' });
    }
  }
}
