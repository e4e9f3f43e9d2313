import browser from 'webextension-polyfill';
import { TOP_FRAME } from '../../../engine/model/ids';
import { postText } from '../../messages/long-texts';
import type { Client } from '../../messages/requests';
import { showBadge } from '../tabs/badge';
import { checkPage, followNewDocument } from '../tabs/navigation';
import { Tab } from '../tabs/tab';
import { requestSync, stopWatch } from '../watch/watching';

/** A popup can cover its own highlight, so that stays a moment after the popup has closed. */
const POPUP_HIGHLIGHT_LINGERS_MS = 3000;
/** After the background script was stopped, an open panel connects again well within this. */
const RECONNECT_MS = 2000;

const hasPanel = (tab: Tab): boolean => [...tab.panels.values()].some(({ client }) => client === 'panel');

/** For a panel that closed while the background script was stopped. */
export function endWatchIfUnattended(tab: Tab): void {
  if (!hasPanel(tab)) setTimeout(() => void (hasPanel(tab) || stopWatch(tab)), RECONNECT_MS);
}

/** Takes down what a panel or popup that has closed left in its tab. */
async function cleanUpAfter(tab: Tab, client: Client): Promise<void> {
  const frames = tab.frames();
  const isLast = client === 'panel' && !hasPanel(tab);
  if (isLast && Object.keys(tab.list.trials).length > 0) tab.change({ list: { ...tab.list, trials: {} } });
  // Settled, since the tab may be what closed.
  await Promise.allSettled([
    ...(isLast ? [stopWatch(tab), frames.askAll('clearOverlay'), frames.askAll('undoAllFixes')] : []),
    client === 'popup' && frames.askAll('endHighlight', POPUP_HIGHLIGHT_LINGERS_MS),
    showBadge(tab),
  ]);
}

type NavigationListener = (details: {
  tabId: number;
  frameId: number;
  url: string;
  timeStamp: number;
  documentLifecycle?: string;
}) => void;

/** Listens only while a panel or popup is open, so that other browsing never wakes the worker. Gives the function that ends it. */
function followDocuments(tab: Tab): () => void {
  const { onCommitted, onDOMContentLoaded } = browser.webNavigation;
  const listenerFor =
    (isNew: boolean): NavigationListener =>
    ({ tabId, frameId, url, timeStamp, documentLifecycle }) => {
      if (tabId !== tab.id || documentLifecycle === 'prerender') return;
      if (isNew) void followNewDocument(tab, frameId, url, timeStamp);
      if (tab.isWatching) requestSync(tab, frameId === TOP_FRAME ? 'all' : 'subframes');
    };
  const [committed, loaded] = [listenerFor(true), listenerFor(false)];
  onCommitted.addListener(committed);
  onDOMContentLoaded.addListener(loaded);
  return () => {
    onCommitted.removeListener(committed);
    onDOMContentLoaded.removeListener(loaded);
  };
}

const followed = new Map<Tab, () => void>();

/** Keeps a panel or popup up with its tab's list. Any message from it asks to be told when it is up to date. */
export function servePanel(port: browser.Runtime.Port, client: Client, tabId: number): void {
  const joined = Tab.of(tabId).then((tab) => {
    tab.panels.set(port, { client });
    if (!followed.has(tab)) followed.set(tab, followDocuments(tab));
    return tab;
  });
  const ready = joined.then(async (tab) => {
    await checkPage(tab);
    tab.tell(port);
    // The background script may have been stopped when a new document came.
    if (tab.isWatching) requestSync(tab, 'subframes');
    if (tab.list.pages.length > 0) void showBadge(tab);
  });
  // The tab or the panel may have closed.
  const settled = ready.catch(() => undefined);
  port.onMessage.addListener(() => void settled.then(() => postText(port, '')).catch(() => undefined));
  port.onDisconnect.addListener(async () => {
    const tab = await joined.catch(() => undefined);
    if (!tab) return;
    tab.panels.delete(port);
    if (tab.panels.size === 0) {
      followed.get(tab)?.();
      followed.delete(tab);
    }
    await cleanUpAfter(tab, client);
  });
}
