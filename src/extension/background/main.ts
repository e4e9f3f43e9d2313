import browser from 'webextension-polyfill';
import { isExtensionPage } from '../messages/backend';
import type { FrameEvent } from '../messages/frame-events';
import { problemData } from '../messages/problem';
import type { Client, Refusal, RequestType } from '../messages/requests';
import { deleteEverything } from '../storage/library';
import { Records } from '../storage/records';
import { dropSummaries } from '../storage/summaries';
import { takeFrameEvent } from './frame-events';
import { AUDIT_HANDLERS } from './handlers/audit';
import type { Handlers } from './handlers/handler';
import { LIBRARY_HANDLERS } from './handlers/library';
import { PAGE_HANDLERS } from './handlers/page';
import { SCREENSHOT_HANDLERS } from './handlers/screenshots';
import { servePanel } from './ports/panel';
import { serveImport, serveRead } from './ports/transfers';
import { scanTab } from './scans/scan-tab';
import { setBadgeTextColor } from './tabs/badge';
import { Tab } from './tabs/tab';

const HANDLERS: Handlers<RequestType> = {
  ...PAGE_HANDLERS,
  ...LIBRARY_HANDLERS,
  ...AUDIT_HANDLERS,
  ...SCREENSHOT_HANDLERS,
};

void setBadgeTextColor();

browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) => {
  if (!isExtensionPage(sender)) return takeFrameEvent(message as FrameEvent, sender);
  const { type, tabId } = message as { type: RequestType; tabId: number };
  if (!Object.hasOwn(HANDLERS, type)) return undefined;
  return HANDLERS[type](tabId, message as never).then(
    (reply) => reply ?? null,
    (error: unknown): Refusal => ({ problem: problemData(error) }),
  );
});

browser.runtime.onConnect.addListener((port) => {
  if (!port.sender || !isExtensionPage(port.sender)) return;
  const [purpose, tab] = port.name.split(' ') as [Client | 'import' | 'read', string];
  if (purpose === 'import') serveImport(port, Number(tab));
  else if (purpose === 'read') serveRead(port, Number(tab));
  else servePanel(port, purpose, Number(tab));
});

browser.commands.onCommand.addListener((_command, tab) => {
  if (tab?.id !== undefined) void scanTab(tab.id, { advisories: true }, { isCollecting: true });
});

browser.runtime.onInstalled.addListener(
  () => void dropSummaries(Records.of(browser.extension.inIncognitoContext ?? false)).catch(() => undefined),
);

browser.tabs.onRemoved.addListener((tabId) => void Tab.forget(tabId));

// Chromium ends its private windows' background script, database and all, by itself.
browser.windows.onRemoved.addListener(async () => {
  const windows = await browser.windows.getAll();
  if (!windows.some(({ incognito }) => incognito)) await deleteEverything(Records.of(true));
});
