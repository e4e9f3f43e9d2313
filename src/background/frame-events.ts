import type browser from 'webextension-polyfill';
import type { FrameEvent } from '../messages/frame';
import { pageAddress } from '../model/url';
import { clearBadge } from './badge';
import { completeSeen } from './findings';
import { TabFrames } from './frame-calls';
import { areShown, framePathOf, stepsTo } from './frame-places';
import { notify } from './notices';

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
