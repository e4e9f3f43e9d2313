import browser from 'webextension-polyfill';
import { isExtensionPage } from '../messages/backend';
import type { FrameEvent } from '../messages/frame-events';
import { problemData } from '../messages/problem';
import type { Client, Refusal, RequestType } from '../messages/requests';
import { Records } from '../storage/records';
import { setBadgeTextColor } from './badge';
import { relayFrameEvent } from './frame-events';
import { TabFrames } from './frames/tab-frames';
import { HANDLERS } from './handlers';
import { cleanUpAfter } from './ports/clean-up';
import { receiveImport } from './ports/import';
import { relayNavigation } from './ports/navigation';
import { scanTab } from './scans/scan-tab';

void setBadgeTextColor();

browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) => {
  if (!isExtensionPage(sender)) return relayFrameEvent(message as FrameEvent, sender);
  const { type, tabId } = message as { type: RequestType; tabId: number };
  if (!Object.hasOwn(HANDLERS, type)) return undefined;
  return HANDLERS[type](new TabFrames(tabId), message as never).then(
    (reply) => reply ?? null,
    (error: unknown): Refusal => ({ problem: problemData(error) }),
  );
});

browser.runtime.onConnect.addListener((port) => {
  if (!port.sender || !isExtensionPage(port.sender)) return;
  const [purpose, tab] = port.name.split(' ') as [Client | 'import', string];
  const tabId = Number(tab);
  if (purpose === 'import') return receiveImport(port, tabId);
  relayNavigation(port, tabId);
  port.onDisconnect.addListener(() => void cleanUpAfter(purpose, tabId));
});

browser.commands.onCommand.addListener((_command, tab) => {
  if (tab?.id !== undefined) void scanTab(new TabFrames(tab.id), { advisories: true });
});

browser.windows.onRemoved.addListener(async () => {
  const windows = await browser.windows.getAll();
  if (!windows.some(({ incognito }) => incognito)) await new Records(true).erase(['']);
});
