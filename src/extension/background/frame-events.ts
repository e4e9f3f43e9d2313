import type browser from 'webextension-polyfill';
import { pageAddress } from '../../audit/page-address';
import { areShown, stepsTo, withFramePath } from '../../engine/scan/frame-steps';
import type { FrameEvent } from '../messages/frame-events';
import { notify } from '../messages/notices';
import { clearBadge } from './badge';
import { TabFrames } from './frames/tab-frames';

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
      void frames.askAll('clearOverlay');
      return notify({ type: 'dismissed', tabId });
    case 'frameWatched': {
      const steps = await stepsTo(frames, frameId);
      const { findings, details } = event.update;
      const seen = areShown(steps)
        ? { findings, details: withFramePath(details, steps) }
        : { findings: [], details: {} };
      return notify({ type: 'watched', tabId, update: { ...event.update, ...seen }, url: tab?.url ?? url ?? '' });
    }
  }
}
