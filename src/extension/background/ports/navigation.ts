import browser from 'webextension-polyfill';
import type { Navigation } from '../../messages/requests';

/** Listens only while a panel or popup is open, so that other browsing never wakes the worker. */
export function relayNavigation(port: browser.Runtime.Port, tabId: number): void {
  const { onCommitted, onDOMContentLoaded, onHistoryStateUpdated, onReferenceFragmentUpdated } = browser.webNavigation;
  const stages = [
    [onCommitted, 'committed'],
    [onDOMContentLoaded, 'loaded'],
    [onHistoryStateUpdated, 'route'],
    [onReferenceFragmentUpdated, 'route'],
  ] as const;
  for (const [event, stage] of stages) {
    const listener = (details: Omit<Navigation, 'stage'> & { tabId: number; documentLifecycle?: string }): void => {
      if (details.tabId !== tabId || details.documentLifecycle === 'prerender') return;
      const { frameId, url, timeStamp } = details;
      port.postMessage({ frameId, url, stage, timeStamp } satisfies Navigation);
    };
    event.addListener(listener);
    port.onDisconnect.addListener(() => event.removeListener(listener));
  }
}
