import type browser from 'webextension-polyfill';
import type { FrameEvent } from '../messages/frame-events';
import { notify } from '../messages/notices';
import { endWatchIfUnattended } from './ports/panel';
import { followViewing } from './tabs/navigation';
import { Tab } from './tabs/tab';
import { takeUpdate } from './watch/watching';

/** Acts on what a content script reports, and resolves to whether that was wanted. */
export async function takeFrameEvent(event: FrameEvent, sender: browser.Runtime.MessageSender): Promise<boolean> {
  const tabId = sender.tab?.id;
  if (tabId === undefined) return false;
  const tab = await Tab.of(tabId);
  switch (event.type) {
    case 'addressChanged':
      await followViewing(tab, event.viewing);
      return true;
    case 'boxPicked':
      notify({ type: 'picked', tabId, id: event.id });
      return true;
    case 'overlayDismissed':
      void tab.frames().askAll('clearOverlay');
      notify({ type: 'dismissed', tabId });
      return true;
    case 'frameWatched':
      if (!tab.isWatching) return false;
      endWatchIfUnattended(tab);
      await takeUpdate(tab, sender.frameId ?? 0, event.update);
      return true;
  }
}
