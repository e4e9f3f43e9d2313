import browser from 'webextension-polyfill';
import { TabFrames } from '../../../engine/scan/frames';
import { problemData } from '../../messages/problem';
import type { Navigation, Refusal } from '../../messages/requests';
import { parseBackup } from '../../storage/backup-file';
import { importBackup } from '../../storage/backup-import';
import { Records } from '../../storage/records';

/** A popup can cover its own highlight, so that stays a moment after the popup has closed. */
const POPUP_HIGHLIGHT_LINGERS_MS = 3000;

/** Listens only while a panel or popup is open, so that other browsing never wakes the worker. */
function relayNavigation(port: browser.Runtime.Port, tabId: number): void {
  const { onCommitted, onDOMContentLoaded, onHistoryStateUpdated, onReferenceFragmentUpdated } = browser.webNavigation;
  const stages = [
    [onCommitted, 'committed'],
    [onDOMContentLoaded, 'loaded'],
    [onHistoryStateUpdated, 'route'],
    [onReferenceFragmentUpdated, 'route'],
  ] as const;
  for (const [event, stage] of stages) {
    const listener = (details: { tabId: number; frameId: number; url: string; documentLifecycle?: string }): void => {
      if (details.tabId !== tabId || details.documentLifecycle === 'prerender') return;
      port.postMessage({ frameId: details.frameId, url: details.url, stage } satisfies Navigation);
    };
    event.addListener(listener);
    port.onDisconnect.addListener(() => event.removeListener(listener));
  }
}

function receiveImport(port: browser.Runtime.Port, tabId: number): void {
  const chunks: string[] = [];
  port.onMessage.addListener(async (message) => {
    const { chunk } = message as { chunk?: string };
    if (chunk !== undefined) return void chunks.push(chunk);
    try {
      const backup = parseBackup(chunks.splice(0).join(''));
      await importBackup(await Records.ofTab(tabId), backup);
      port.postMessage(backup.audit.name);
    } catch (error) {
      port.postMessage({ problem: problemData(error) } satisfies Refusal);
    }
  });
}

export function servePort(port: browser.Runtime.Port): void {
  const [purpose, tab] = port.name.split(' ');
  const frames = new TabFrames(Number(tab));
  if (purpose === 'import') return receiveImport(port, frames.tabId);
  relayNavigation(port, frames.tabId);
  port.onDisconnect.addListener(() => {
    const cleanUp =
      purpose === 'popup'
        ? [frames.tellAll('endHighlight', POPUP_HIGHLIGHT_LINGERS_MS)]
        : [frames.tellAll('stopWatch'), frames.tellAll('clearOverlay'), frames.tellAll('undoAllFixes')];
    // The tab may be what closed.
    void Promise.allSettled(cleanUp);
  });
}
